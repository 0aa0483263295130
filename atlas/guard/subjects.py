"""Defines whom or what a statement is about, and what it supposes."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from oracle.facts import Amount


@dataclass(frozen=True)
class Subject:
    """With neither items nor records, it is the customer's account."""

    items: tuple[str, ...] = ()
    records: tuple[str, ...] = ()
    """Their keys. One that the account does not have is its collection's name and a slash."""
    dropping: tuple[str, ...] = ()
    on: date | None = None
    figures: tuple[Amount, ...] = ()
    """The amounts that are supposed, as in "if you used 600 GB"."""
    is_more: bool = False
    """Whether they come on top, as in "another 10 GB"."""
    is_supposed: bool = False
    is_actual: bool = False
    """Whether it is put as how things stand, as in "your cap is"."""
    is_addressed: bool = False
    is_combined: bool = False
    """Whether an item is put with what the customer has, as in "your plan with Data Boost"."""
    is_a_guess: bool = False
    """Whether its items are only the last that were named, so that the customer may be meant."""
    quantifier: Literal["every", "any"] | None = None
    fact: str | None = None
    """For a standard of comparison, the fact that its own words name, as in "half of your download speed"."""

    @property
    def collections(self) -> set[str]:
        return {key.partition("/")[0] for key in self.records}

    @property
    def is_several(self) -> bool:
        return len(self.records) > 1 or len(self.items) > 1 or self.quantifier == "every"

    @property
    def as_it_is(self) -> "Subject":
        return Subject(records=self.records, is_addressed=True)
