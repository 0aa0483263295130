"""Says what the oracle holds in place of a claim that it could not confirm."""

from atlas.answering.working import Working
from atlas.domain.phrasing import Phrasing
from atlas.domain.schema import DomainFile
from atlas.guard.doubt import Ruled
from atlas.guard.findings import CheckedClaim
from atlas.guard.statements import Statement
from oracle.arithmetic import attempt
from oracle.calculations import Calculation, FactOf, facts_in
from oracle.truth import Truth


def checked_claim(found: Ruled, statement: Statement, draft: str, declared: DomainFile, truth: Truth) -> CheckedClaim:
    claim, actual = found.claim, found.ruling.actual
    term = next(facts_in(claim.calculation), None)
    differs = actual is not None and not found.is_confirmed
    return CheckedClaim(
        text=statement.text,
        span=statement.span_in(draft),
        fact=claim.fact,
        holds=claim.holds,
        value=claim.value,
        about=term.items or term.supposing.taking if term else (),
        calculation=claim.calculation,
        verdict=found.ruling.verdict,
        record=actual.record if actual else None,
        truth=_in_words(claim.calculation, declared, truth) if differs else None,
        true_value=next(iter(actual.values), None) if actual and differs else None,
    )


def _in_words(calculation: Calculation, declared: DomainFile, truth: Truth) -> str | None:
    if isinstance(calculation, FactOf) and not calculation.supposing:
        about, items = truth.about(calculation.record), calculation.items
        facts = truth.of_items(items) if items else about.facts
        return Phrasing(declared, truth.catalog, about.record).sentence(
            calculation.fact, facts, next(iter(items), None)
        )
    if worked := attempt(calculation, truth):
        return " ".join(Working(Phrasing(declared, truth.catalog), truth).sentences([worked]))
    # An allowance with no end differs from another by no figure, so each is stated.
    return " ".join(filter(None, (_in_words(each, declared, truth) for each in facts_in(calculation)))) or None
