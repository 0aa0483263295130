"""Rules on one claim: confirmed, contradicted or unverifiable, with the deciding record.

A claim is a predicate on a calculation, so it can say whatever a question can ask: its subject, its supposition or
date, and its operation are the calculation's.
"""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from oracle.arithmetic import attempt, size_of
from oracle.calculations import Best, Calculation, Difference, FactOf, facts_in
from oracle.facts import Amount, Fact, Name
from oracle.predicates import Predicate
from oracle.truth import Truth

Verdict = Literal["confirmed", "contradicted", "unverifiable"]


class Claim(Predicate):
    calculation: Calculation

    @property
    def fact(self) -> str:
        """Name the fact that it is chiefly about."""
        if isinstance(self.calculation, Best):
            return self.calculation.by
        return next((each.fact for each in facts_in(self.calculation)), "")


class Ruling(BaseModel):
    verdict: Verdict
    actual: Fact | None = None


def rule(claim: Claim, truth: Truth) -> Ruling:
    worked = attempt(claim.calculation, truth)
    actual = worked.result if worked else _endless_difference(claim, truth)
    if actual is None:
        return Ruling(verdict="unverifiable")
    if isinstance(claim.calculation, Best):
        actual = _joint_first(claim.calculation, actual, truth)
    return Ruling(verdict="confirmed" if claim.is_true_of(actual) else "contradicted", actual=actual)


def _joint_first(best: Best, ranked: Fact, truth: Truth) -> Fact:
    ids = [value.item for value in ranked.values if isinstance(value, Name)]
    sizes = {id: size_of(best.by, truth.of_items([id]), truth) for id in ids}
    return Fact.names([id for id in ids if sizes[id] == sizes[ids[0]]], ranked.record)


def _endless_difference(claim: Claim, truth: Truth) -> Fact | None:
    """Order two limits of which one has no end. That is by no figure, so only "more" or "less" can be true of it."""
    match claim:
        case Claim(calculation=Difference(left=FactOf() as left, right=FactOf() as right), value=Amount() as value):
            sides = [attempt(side, truth) for side in (left, right)]
        case _:
            return None
    if value.number or left.fact != right.fact or not (sides[0] and sides[1]):
        return None
    one, other = (size_of(left.fact, {left.fact: side.result}, truth) for side in sides if side)
    return Fact.amount(Decimal((one > other) - (one < other)), value.quantity, sides[0].result.record)
