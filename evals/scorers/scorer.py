"""Defines the seam that turns a case and its saved result into scores."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol, get_args

from atlas.errors import AtlasError
from atlas.parsing.values import value_reader
from atlas.tools import ToolContext
from atlas.turn import Turn
from evals.datasets.cases import Case, GoldenSet
from evals.harness.harness import Harness
from evals.measures import Score
from evals.results import Result, SystemName
from evals.scorers.answer_key import AnswerKey


@dataclass(frozen=True)
class ScoringContext:
    result: Result
    original: Result | None
    """The same system's result for the case that this one is like."""
    golden: GoldenSet
    harness: Harness
    tell: Callable[[str], None] | None = None
    """Given when a judge's missing calls are to be recorded."""

    @property
    def case(self) -> Case:
        return self.result.case

    @cached_property
    def turn(self) -> Turn:
        """Give the turn, or an empty one if the case crashed."""
        return self.result.turn or Turn(customer=self.case.customer, question=self.case.question)

    @cached_property
    def account(self) -> ToolContext:
        """Give what was true for the customer as the case began."""
        return self.harness.account_of(self.case)

    @cached_property
    def answer_key(self) -> AnswerKey:
        ids = {id for label in self.case.labels for id in self.harness.matcher.anchors.chunks_of(label)}
        chunks = self.harness.components.knowledge_base.chunks if ids else []
        sources = tuple(chunk.titled_text for chunk in chunks if chunk.id in ids)
        return AnswerKey(self.case, self.account, value_reader(self.harness.domain), sources)


class Scorer(Protocol):
    def __call__(self, context: ScoringContext, /) -> Iterable[Score]: ...


class Registration(NamedTuple):
    name: str
    systems: tuple[SystemName, ...]
    score: Scorer


def scorer(name: str, *systems: SystemName) -> Callable[[Scorer], Registration]:
    """Register a function as a scorer of these systems' results, or of every system's."""
    if not isinstance(name, str):
        raise AtlasError('Give the scorer a name, as in @scorer("brevity").')
    if unknown := [each for each in systems if each not in get_args(SystemName)]:
        raise AtlasError(f"{unknown[0]!r} is no system. Choose from: {', '.join(get_args(SystemName))}.")
    return lambda function: Registration(name, systems or get_args(SystemName), function)
