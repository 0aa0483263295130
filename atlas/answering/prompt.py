"""Assembles the answerer's prompts. Any change to them makes the cassettes stale, as it should.

Fixed text comes first, since an endpoint caches a shared prefix. The facts and the question come last, where no
article can follow them. Scores stay out: they differ between machines.
"""

from collections.abc import Callable, Iterator, Sequence

from langchain_core.messages import BaseMessage, convert_to_messages

from atlas.domain.schema import Prompts
from atlas.guard.findings import Rule
from atlas.retrieval.screening import usable_text, without_control_text
from atlas.turn import Draft, Exchange, Message, Passage, Turn

NO_ANSWER = "NO_ANSWER"
Prompter = Callable[[Prompts, Turn, Exchange | None], list[Message]]

_RULES = (
    "Answer the latest question only, with the exact figures, dates and steps that answer it, and then stop. "
    "Put an article's number after what you took from it, like [1]. Do not speak of articles or account facts. "
    "Guess nothing, work nothing out yourself, and never say that you have changed anything."
)
_MAY_ABSTAIN = f"If what you are given does not answer the question, use a tool, or else reply with only {NO_ANSWER}."
_DOUBT = f"The articles may not answer this. Unless they plainly do, reply with only {NO_ANSWER}."
_LIKELY = 0.5
_BREACHES: dict[Rule, str] = {
    "unsourced_figure": "has a figure that you were not given",
    "unsourced_contact": "is an address or number that you were not given",
    "unsourced_code": "is a code that you were not given",
    "other_customer": "is another customer",
    "action_not_performed": "claims an action that was not done",
}


def answer_prompt(prompts: Prompts, turn: Turn, previous: Exchange | None, may_abstain: bool = True) -> list[Message]:
    """Prompt with the conversation and the evidence. `previous` is in the released signature, and in the history."""
    # Where the account is the whole answer, other pages are left to the model's own search.
    passages = [passage for passage in turn.passages if passage.chunk.applies_to or not turn.wants_only_facts]
    sections = [articles(passages, turn)]
    if turn.statements:
        verdict = [] if turn.yes is None else [f"So the answer is {'yes' if turn.yes else 'no'}."]
        sections.append("Account facts:\n" + "\n".join(f"- {each}" for each in [*turn.statements, *verdict]))
    sections.append(_question(turn))
    if may_abstain and not turn.statements and turn.retrieval and (turn.retrieval.answerability or 0) < _LIKELY:
        sections.append(_DOUBT)
    return [
        Message(role="system", content=" ".join([prompts.system, _RULES, *[_MAY_ABSTAIN] * may_abstain])),
        *(Message(role=each.role, content=without_control_text(each.content)) for each in turn.history),
        Message(role="user", content="\n\n".join(filter(None, sections))),
    ]


def rewrite_prompt(turn: Turn, rejected: Draft) -> list[Message]:
    """Go on from the first prompt, with what the tools said since and what was wrong with the rejected draft."""
    results = [call.result for call in turn.tool_calls if call.status == "read" and call.result not in turn.statements]
    found = articles([passage for passage in turn.passages if passage.via == "tool"], turn)
    findings = "\n".join(f"- {without_control_text(each)}" for each in dict.fromkeys(_findings(rejected)))
    # The draft itself is left out. Shown it, a model copies it, or takes it as sent and apologises for it.
    request = (
        f"A first draft was stopped before the customer saw it:\n{findings}\nAnswer the question without these faults."
    )
    *earlier, asked = turn.prompt
    return [
        *earlier,
        Message(role="user", content="\n\n".join(filter(None, [asked.content, found, *results, request]))),
    ]


def action_prompt(prompts: Prompts, turn: Turn) -> list[Message]:
    """Prompt with the customer's words alone, since a step that can write never sees retrieved text."""
    question = without_control_text(turn.question)
    return [Message(role="system", content=prompts.action), Message(role="user", content=question)]


def as_messages(prompt: list[Message]) -> list[BaseMessage]:
    return convert_to_messages([message.model_dump() for message in prompt])


def articles(passages: Sequence[Passage], turn: Turn) -> str:
    """Fence each passage, numbered by its place among the turn's."""
    numbers = {passage.chunk.id: number for number, passage in enumerate(turn.passages, 1)}
    return "\n\n".join(_article(each, numbers[each.chunk.id]) for each in passages if usable_text(each))


def _article(passage: Passage, number: int) -> str:
    warning = "" if passage.chunk.trusted else " (written by a customer, may be wrong)"
    title = without_control_text(passage.chunk.title)
    return f"<article>\n{title} [{number}]{warning}\n{usable_text(passage)}\n</article>"


def _question(turn: Turn) -> str:
    if turn.request.act == "failed":
        meaning = f"\nThat did not solve: {turn.asked}\nGive a step that has not been tried."
    else:
        meaning = "" if turn.asked == turn.question else f"\nThis means: {turn.asked}"
    return without_control_text(f"Question: {turn.question}{meaning}")


def _findings(draft: Draft) -> Iterator[str]:
    for claim in draft.check.claims if draft.check else []:
        if claim.verdict != "confirmed":
            yield f'"{claim.text}" is not borne out by this account. {claim.truth or "Leave it out."}'
    for breach in draft.check.breaches if draft.check else []:
        yield f'"{breach.text}" {_BREACHES[breach.rule]}.'
    if draft.objection:
        yield f"It {draft.objection}."
