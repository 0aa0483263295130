"""Defines the seam that turns a draft into claims. An extractor only reads: the oracle rules on what it finds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self

from atlas.guard.evidence import Evidence
from atlas.guard.examples import UNVERIFIABLE
from atlas.guard.statements import Statement
from oracle.calculations import FactOf
from oracle.claims import Claim
from oracle.facts import Value
from oracle.truth import Truth

NEGLIGIBLE = 0.01


@dataclass(frozen=True)
class Meaning:
    """One thing that some words may mean, with a claim for each of its subjects."""

    claims: tuple[Claim, ...]
    probability: float
    of_any: bool = False
    """Whether one true claim is enough, as in "one of your lines is suspended"."""

    @classmethod
    def unverifiable(cls, probability: float) -> Self:
        """Make the meaning of words that speak of the account in a way that no fact can bear out."""
        return cls((Claim(calculation=FactOf(fact=UNVERIFIABLE)),), probability)


@dataclass(frozen=True)
class Reading:
    """Gives what one figure or clause may be claiming."""

    statement: Statement
    meanings: Sequence[Meaning]
    """Whatever is missing from a total probability of 1 is that of claiming nothing."""
    value: Value | None = None
    """The figure or name that is read, if it is one."""

    @property
    def likeliest(self) -> Meaning:
        return max(self.meanings, key=lambda each: each.probability)


@dataclass(frozen=True)
class Extraction:
    readings: list[Reading]
    actions: list[Statement]
    """Those that say that an action was performed."""
    unclaimed: set[Value] = field(default_factory=set)
    """The figures that are only supposed or quoted."""


class ClaimExtractor(Protocol):
    def extract(self, draft: str, truth: Truth, evidence: Evidence | None = None) -> Extraction: ...
