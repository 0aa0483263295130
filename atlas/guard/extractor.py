"""Defines the seam that turns a draft into claims. An extractor only reads: the oracle rules on what it finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from atlas.guard.statements import Statement
from oracle.claims import Claim
from oracle.facts import Facts
from oracle.records import Record
from oracle.truth import Truth


@dataclass(frozen=True)
class Reading:
    """Gives what one statement may be claiming, as alternatives with their probabilities."""

    statement: Statement
    alternatives: Mapping[Claim, float]
    """Whatever is missing from a total of 1 is the probability that nothing is claimed."""
    about: tuple[str, ...]
    """The catalog items that are its subject. With none, the subject is the customer."""
    facts: Facts
    record: Record | None = None
    """The record that it is held to."""


@dataclass(frozen=True)
class Extraction:
    readings: list[Reading]
    actions: list[tuple[Statement, float]]
    """Each statement with the probability that it says an action was performed."""


class ClaimExtractor(Protocol):
    def extract(self, draft: str, truth: Truth, records: Sequence[str] | None = None) -> Extraction:
        """Read a draft, or a part of one that names the account's `records` with these keys."""
