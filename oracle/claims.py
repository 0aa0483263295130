"""Rules on one claim: confirmed, contradicted or unverifiable, with the deciding record."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict

from oracle.facts import Amount, Day, Facts, Value

Verdict = Literal["confirmed", "contradicted", "unverifiable"]
Comparison = Literal["exactly", "about", "above", "below", "at least", "at most"]

_ABOUT = Decimal("0.1")


class Claim(BaseModel):
    """Says that a fact holds or does not; with a value, that it has that value or does not."""

    model_config = ConfigDict(frozen=True)

    fact: str
    holds: bool = True
    value: Value | None = None
    comparison: Comparison = "exactly"
    rounding: Decimal = Decimal(0)
    """How far the stated figure may be off by the way it was written: "1.2 TB" covers 1,240 GB."""


class Ruling(BaseModel):
    verdict: Verdict
    record: str | None = None


def rule(claim: Claim, facts: Facts) -> Ruling:
    fact = facts.get(claim.fact)
    if fact is None:
        return Ruling(verdict="unverifiable")
    if claim.value is None:
        is_so = fact.holds
    elif isinstance(claim.value, Amount) and claim.value.number == 0 and claim.comparison == "exactly":
        is_so = not fact.holds
    else:
        is_so = any(_agrees(claim, claim.value, actual) for actual in fact.values)
    return Ruling(verdict="confirmed" if is_so == claim.holds else "contradicted", record=fact.record)


def _agrees(claim: Claim, stated: Value, actual: Value) -> bool:
    if isinstance(stated, Amount) and isinstance(actual, Amount):
        return stated.quantity == actual.quantity and _same_amount(claim, stated.number, actual.number)
    if isinstance(stated, Day) and isinstance(actual, Day):
        return _same_day(claim, stated, actual)
    return stated == actual


def _same_day(claim: Claim, stated: Day, actual: Day) -> bool:
    if any(said not in (None, real) for said, real in ((stated.year, actual.year), (stated.month, actual.month))):
        return False
    return stated.day is None or abs(stated.day - (actual.day or 0)) <= claim.rounding


def _same_amount(claim: Claim, stated: Decimal, actual: Decimal) -> bool:
    gap = actual - stated
    match claim.comparison:
        case "above":
            return gap > 0
        case "below":
            return gap < 0
        case "at least":
            return gap >= 0
        case "at most":
            return gap <= 0
        case "about":
            return abs(gap) <= max(stated * _ABOUT, claim.rounding)
        case "exactly":
            return abs(gap) <= claim.rounding
