"""Records what each layer did in one turn. This is what the evals grade."""

import uuid
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from atlas.domain.engine_intents import RECALLED
from atlas.domain.schema import Route
from atlas.guard.findings import Check
from atlas.llm.usage import Usage
from knowledge.graph.entity_graph import Hop
from knowledge.ingest.chunking import Chunk
from oracle.calculations import Calculation, Worked
from oracle.facts import Facts

Outcome = Literal["answered", "clarify", "refused", "confirm", "handoff", "emergency"]
YesIf = Literal["holds", "more", "less", "not more", "not less"]
Act = Literal["ask", "request", "agree", "decline", "correct", "dispute", "failed", "vent", "repeat", "small_talk"]
Author = Literal["model", "composer", "tool", "fixed"]

STORED_KEYS = ConfigDict(validate_by_name=True, serialize_by_alias=True)
"""A field's alias is its key in stored JSON, which stays as it was released."""


class UnclearRecord(BaseModel):
    """Says that a message must be about one record of a collection, and that several fit, or none."""

    collection: str
    fitting: list[str]


class Context(BaseModel):
    """The earlier topic that a message leans on, for search."""

    question: str
    weight: float
    """From 0, for a message that stands alone, to 1, for one that means nothing by itself."""
    cited: list[str] = []
    """The chunks that were quoted on this topic."""
    wants_something_new: bool = False
    tried: list[str] = []
    """What the customer says that they have done, in their own words."""

    @property
    def leans(self) -> bool:
        return self.weight > 0.5


class Request(BaseModel):
    """What a message asks for. Intents and items are ids that the domain declares."""

    model_config = STORED_KEYS

    route: Route
    act: Act = "ask"
    intents: list[str]
    """Everything that the message asks, the main thing first."""
    probability: float = Field(1.0, alias="chance")
    off_topic: float = 0.0
    """The probability that the message is out of scope after all."""
    items: list[str] = []
    """The catalog items that the message names."""
    question: str = ""
    """The message as it would stand alone, if it leans on an earlier one."""
    context: Context | None = None
    arguments: dict[str, Any] = {}
    """An action's arguments, as far as the customer has given them."""
    facts: list[str] = []
    """Those that it asks for."""
    records: list[str] = []
    """The account's records that it is about, by key."""
    unclear: UnclearRecord | None = None
    calculations: list[Calculation] = []
    """If understanding gives none, they are planned after search, since one may need an article's figure."""
    yes_if: YesIf | None = None
    """For a yes-or-no question, what the calculations' results must be for a yes."""
    searches: list[str] = []
    """What to look up: the message, and each of its questions if it has several."""
    wants_article: bool = False
    names_another_customer: bool = False
    understood_by: Literal["local", "model"] = "local"

    @property
    def recalls(self) -> bool:
        """Tell whether it asks about the customer's own booking, changes or ticket."""
        return any(name in RECALLED for name in self.intents[:1])

    @property
    def chance(self) -> float:
        """Give `probability` under its released name."""
        return self.probability


class Passage(BaseModel):
    chunk: Chunk
    via: Literal["search", "graph", "tool", "draft"] = "search"
    """`tool` is the model's own search. `draft` was found afterwards, by the words of a draft that it backs."""
    score: float = 0.0
    relevance: float | None = None
    """The reranker's logit."""
    is_best_answer: bool = False
    overridden: str | None = None
    """Words of this passage that an exception replaces for this customer."""
    screened_out: list[str] = []
    """Sentences that were taken out of it, as they read like orders to the agent."""


class Retrieval(BaseModel):
    queries: list[str] = []
    codes: list[str] = []
    """Those that the question gives, such as E102. Only a passage that has one is an answer."""
    candidates: list[str] = []
    """Chunk ids, as search ranked them."""
    reranked: list[str] = []
    paths: list[list[Hop]] = []
    passages: list[Passage] = []
    """What the answerer is given."""
    supported: bool = False
    """Whether the passages answer the question, and are not only on its topic."""
    signals: dict[str, float] = {}
    """What that was decided from."""
    answerability: float | None = None


class Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: str


class Draft(BaseModel):
    author: Author
    text: str
    citations: list[str] = []
    check: Check | None = None
    objection: str | None = None
    """Why the review rejected it, in words that follow "the draft"."""
    is_a_rewrite: bool = False
    recorded: bool = False
    """Whether the demo took it from a cassette, for want of a running model."""
    dropped: list[str] = []
    """Where it is the draft before it, shortened: the held sentences that were taken out."""

    @property
    def is_held(self) -> bool:
        return self.check is not None and self.check.verdict == "held"


class ToolCall(BaseModel):
    name: str
    arguments: dict[str, Any] = {}
    status: Literal["read", "proposed", "written", "declined", "impossible", "refused"]
    """`refused` is a call to a tool that the route does not bind, or with arguments the customer did not give."""
    result: str = ""
    key: str | None = None
    """For a write, what makes it happen only once."""


class Turn(BaseModel):
    format: Literal[1] = 1
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    conversation: str = ""
    customer: str
    question: str
    history: list[Message] = []
    """The last few messages and replies. Replies quote articles, so only the answerer is given these."""
    open_proposal: str | None = None
    """The key of the proposal that was waiting for an answer when this message came."""
    consent: bool | None = None
    """The answer to it, from the caller or from the customer's words. None is neither a yes nor a no."""

    reply: str = ""
    notes: list[str] = []
    """The fixed sentences that end the reply, such as a proposal that is shown again."""
    citations: list[str] = []
    outcome: Outcome = "answered"
    answered_by: Author = "fixed"
    fallback: str | None = None
    """Why a part was done without: the model was down, say."""
    ticket: str | None = None
    summary: str | None = None
    """What the ticket tells the person who takes over."""

    routing: Request | None = None
    tools: list[str] = []
    """The tools within reach on this route."""
    facts: Facts = {}
    statements: list[str] = []
    """Those facts in sentences, as the answerer is given them."""
    calculations: list[Worked] = []
    """Each with its inputs and their records."""
    yes: bool | None = None
    """The answer to a yes-or-no question, where the oracle settles it."""
    retrieval: Retrieval | None = None
    prompt: list[Message] = []
    """Assembled whichever answerer writes, so that it can be graded without a model."""
    drafts: list[Draft] = []
    """Every attempt, each with the guard's check. Only the last can have been rendered."""
    rewritten: bool = False
    """Whether the model was asked for its one rewrite."""
    abstained: bool = False
    """Whether a model said that the answer is not in what it was given."""
    tool_calls: list[ToolCall] = []
    timings: dict[str, float] = {}
    """Milliseconds, by step."""
    usage: Usage = Field(default_factory=Usage)
    """Of the chat model."""

    @property
    def request(self) -> Request:
        """Give `routing` to a step that cannot do without it."""
        if self.routing is None:
            raise RuntimeError("This step must come after the route step.")
        return self.routing

    @property
    def asked(self) -> str:
        """Give the question as it would stand alone."""
        return (self.routing and self.routing.question) or self.question

    @property
    def answer(self) -> str:
        """Give the reply without its notes."""
        return self.reply.removesuffix("".join(f"\n\n{note}" for note in self.notes))

    @property
    def receipts(self) -> list[str]:
        return [call.result for call in self.tool_calls if call.status == "written"]

    @property
    def passages(self) -> list[Passage]:
        return self.retrieval.passages if self.retrieval else []

    @property
    def calculated_from(self) -> list[str]:
        """List the records and chunks that the calculations read."""
        return list(dict.fromkeys(part for each in self.calculations for part in each.result.record.split(", ")))

    @property
    def wants_only_facts(self) -> bool:
        return bool(self.statements) and not (self.routing and self.routing.wants_article)


class Exchange(BaseModel):
    """What a later turn needs to know of an earlier one."""

    question: str
    outcome: Outcome
    intents: list[str]
    items: list[str]
    receipt: str | None = None
    request: Request | None = None
