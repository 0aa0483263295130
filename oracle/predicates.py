"""Defines what can be said of a fact: that it holds, or how it compares with a value."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict

from oracle.facts import Amount, Day, Fact, Value

Comparison = Literal["exactly", "about", "above", "below", "at least", "at most"]

_ABOUT = Decimal("0.1")


class Predicate(BaseModel):
    """Says that a fact holds or does not; with a value, that it has that value or does not."""

    model_config = ConfigDict(frozen=True)

    holds: bool = True
    value: Value | None = None
    comparison: Comparison = "exactly"
    rounding: Decimal = Decimal(0)
    """How far the stated figure may be off by the way it was written: "1.2 TB" covers 1,240 GB. For a date, in days."""

    def is_true_of(self, fact: Fact) -> bool:
        if self.value is None:
            is_so = fact.holds
        elif isinstance(self.value, Amount) and self.value.number == 0 and self.comparison == "exactly":
            is_so = not fact.holds
        else:
            is_so = any(_agrees(self, self.value, actual) for actual in fact.values)
        return is_so == self.holds


class Constraint(Predicate):
    """What one of an item's facts must be, for the item to be chosen."""

    fact: str


def _agrees(predicate: Predicate, stated: Value, actual: Value) -> bool:
    if isinstance(stated, Amount) and isinstance(actual, Amount):
        return stated.quantity == actual.quantity and _same_amount(predicate, stated.number, actual.number)
    if isinstance(stated, Day) and isinstance(actual, Day):
        return _same_day(predicate, stated, actual)
    return stated == actual


def _same_day(predicate: Predicate, stated: Day, actual: Day) -> bool:
    if stated.in_full and actual.in_full:
        return abs((stated.in_full - actual.in_full).days) <= predicate.rounding
    if any(said not in (None, real) for said, real in ((stated.year, actual.year), (stated.month, actual.month))):
        return False
    return stated.day is None or abs(stated.day - (actual.day or 0)) <= predicate.rounding


def _same_amount(predicate: Predicate, stated: Decimal, actual: Decimal) -> bool:
    gap = actual - stated
    match predicate.comparison:
        case "above":
            return gap > 0
        case "below":
            return gap < 0
        case "at least":
            return gap >= 0
        case "at most":
            return gap <= 0
        case "about":
            return abs(gap) <= max(stated * _ABOUT, predicate.rounding)
        case "exactly":
            return abs(gap) <= predicate.rounding
