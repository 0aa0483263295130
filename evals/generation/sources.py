"""Defines what a case can be proposed from: what the model is asked, and how its answer is checked against it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from typing import Any, ClassVar, Protocol

from pydantic import BaseModel

from atlas.parsing.values import value_reader
from evals.datasets.cases import Case, Label
from evals.datasets.labels import normalised
from evals.datasets.references import values_in
from evals.harness.harness import Harness
from evals.scorers.answer_key import AnswerKey
from evals.scorers.wording import alternatives, says
from knowledge.ingest.chunking import Chunk
from knowledge.text import plain, terms
from oracle.facts import Value

_WORDS_OF_A_COPY = 6
_MOST_WORDS_TO_REQUIRE = 4
_CUSTOMERS_TRIED = 200
# Below this cosine, two messages are seldom on one topic.
_LEAST_SIMILARITY = 0.3
_FIRST_PERSON, _SECOND_PERSON = re.compile(r"(?i)\b(?:i|im|my|me)\b"), re.compile(r"(?i)\byour\b")
_ROLE = "You write test questions for a customer support chat. Write as a customer types: briefly, in everyday words."


@dataclass(frozen=True)
class Proposal:
    case: Case
    problem: str | None = None


class Source(Protocol):
    shape: ClassVar[type[BaseModel]]
    instructions: ClassVar[str]

    @property
    def name(self) -> str: ...

    def material(self, harness: Harness) -> str: ...

    def proposals(self, answer: Any, harness: Harness) -> Iterator[Proposal]: ...


class PassageQuestion(BaseModel):
    quote: str
    question: str
    answer: str


class AccountQuestion(BaseModel):
    question: str
    answer: str


class Paraphrases(BaseModel):
    messages: list[str]


@dataclass(frozen=True)
class FromPassage:
    chunk: Chunk
    shape: ClassVar[type[BaseModel]] = PassageQuestion
    instructions: ClassVar[str] = (
        f'{_ROLE} Answer in JSON. "quote" is one sentence of the passage, copied exactly. "question" is what a '
        "customer who has not read the passage would ask, which that sentence answers. It must not give the answer. "
        '"answer" is the one to four words of the quote that answer it.'
    )

    @property
    def name(self) -> str:
        return self.chunk.id

    def material(self, harness: Harness) -> str:
        return f"Passage:\n{self.chunk.titled_text}"

    def proposals(self, answer: PassageQuestion, harness: Harness) -> Iterator[Proposal]:
        question, quote, phrase = plain(answer.question), plain(answer.quote), plain(answer.answer).strip(" .")
        # A long answer can be worded in many ways, so the reply is then held to the gist of the quote.
        is_short = terms(phrase) and len(phrase.split()) <= _MOST_WORDS_TO_REQUIRE
        required = values_in(phrase, harness) or ([phrase] if is_short else [])
        labels = [Label(document=self.chunk.document, quote=quote)] if terms(quote) else []
        case = _case(question, self._reader(question, harness), labels=labels, must_say=required)
        yield Proposal(case, next(self._problems(case, quote, required, harness), None))

    def _reader(self, question: str, harness: Harness) -> str:
        """Find a customer to whom the passage applies, since search would rightly hide it from any other."""
        for customer in harness.domain.customers[:_CUSTOMERS_TRIED]:
            holdings = harness.tool_context(customer).truth.holdings
            scope, _ = harness.components.retriever.scope(question, holdings, [])
            if scope.admits(self.chunk):
                return customer
        return ""

    def _problems(self, case: Case, quote: str, required: list[str], harness: Harness) -> Iterator[str]:
        if not case.labels or normalised(quote) not in normalised(self.chunk.text):
            yield f"the passage does not say {quote!r}"
        # Words alone are compared above, and they would let £2 stand for €2, or 2.50 for 2 50.
        yield from (
            f"the passage does not give {it!r}" for it in values_in(quote, harness) if not says(self.chunk.text, it)
        )
        yield from (f"the quote does not give {it!r}" for it in required if not says(quote, it))
        yield from (f"the question gives away {it!r}" for it in required if says(case.question, it, whole=True))
        asked, passage = normalised(case.question).split(), normalised(self.chunk.text).split()
        if SequenceMatcher(None, asked, passage, autojunk=False).find_longest_match().size >= _WORDS_OF_A_COPY:
            yield "the question copies the passage"
        if not case.customer:
            yield "the passage applies to no listed account"


@dataclass(frozen=True)
class FromAccount:
    customer: str
    fact: str
    record: str | None = None
    shape: ClassVar[type[BaseModel]] = AccountQuestion
    instructions: ClassVar[str] = (
        f'{_ROLE} Answer in JSON. "question" is what a customer would ask about their own account, to which the '
        'statement is the reply. It must not give the answer. "answer" is that reply, in one sentence.'
    )

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.customer, self.record, self.fact)))

    def statement(self, harness: Harness) -> str:
        return harness.account_of(self._case("?")).state(self.fact)

    def material(self, harness: Harness) -> str:
        return f"Statement: {self.statement(harness)}"

    def proposals(self, answer: AccountQuestion, harness: Harness) -> Iterator[Proposal]:
        case = self._case(plain(answer.question))
        account = harness.account_of(case)
        if AnswerKey(case, account, value_reader(harness.domain)).mistakes(answer.answer):
            yield Proposal(case, f"the model's own answer is not the oracle's, {self.statement(harness)!r}")
        elif _values(case.question, harness) & {*account.truth.facts[self.fact].values}:
            yield Proposal(case, "the question gives away the value")
        else:
            yield Proposal(case)

    def _case(self, question: str) -> Case:
        return _case(question, self.customer, facts=[self.fact], record=self.record)


@dataclass(frozen=True)
class FromCase:
    original: Case
    count: int
    shape: ClassVar[type[BaseModel]] = Paraphrases
    instructions: ClassVar[str] = (
        "You are a customer who is writing to a support chat. Reword your message, and do not reply to it. Answer in "
        'JSON. "messages" lists the rewordings. Each asks exactly the same, keeps its figures and names, and differs '
        "from the others in its words and tone."
    )

    @property
    def name(self) -> str:
        return self.original.id

    def material(self, harness: Harness) -> str:
        return f'Your message: "{self.original.question}"\nReword it in {self.count} ways.'

    def proposals(self, answer: Paraphrases, harness: Harness) -> Iterator[Proposal]:
        for message in map(plain, answer.messages[: self.count]):
            case = Case(id="proposed", like=self.original.id, question=re.sub(r"^\d+[.)] ", "", message))
            yield Proposal(case, next(self._problems(case.question, harness), None))

    def _problems(self, question: str, harness: Harness) -> Iterator[str]:
        original = self.original
        if _values(question, harness) != _values(original.question, harness):
            yield "it changes a figure, a date or an item"
        if (
            _SECOND_PERSON.search(question)
            and not _FIRST_PERSON.search(question)
            and _FIRST_PERSON.search(original.question)
        ):
            yield "it speaks to the customer, and not as the customer"
        before, after = harness.components.local_models.meanings([original.question, question], "Comparing")
        if before @ after < _LEAST_SIMILARITY:
            yield "it is about something else"
        for words in (each for entry in alternatives(original.must_say) for each in entry):
            if says(question, words, whole=True) and not says(original.question, words, whole=True):
                yield f"the question gives away {words!r}"


def _case(question: str, customer: str, **expected: Any) -> Case:
    """Make a case that is yet to be checked, and so may have no question."""
    return Case.model_construct(id="proposed", question=question, customer=customer, outcome="answered", **expected)


def _values(text: str, harness: Harness) -> set[Value]:
    reader = value_reader(harness.domain)
    return {span.value for span in reader.read(reader.with_digits(text), harness.settings.today or date.today())}
