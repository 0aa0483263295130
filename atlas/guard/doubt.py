"""Weighs the oracle's rulings on a reading's meanings into one verdict.

The guard fails closed. It does not act on its best guess at what a statement means: it adds up the probabilities
of every meaning that the oracle cannot confirm, and holds the draft when that doubt is more than slight.
"""

from collections.abc import Collection
from typing import NamedTuple

from atlas.guard.extractor import Meaning, Reading
from oracle.claims import Claim, Ruling, Verdict, rule
from oracle.facts import Amount, Day
from oracle.truth import Truth

MOST_DOUBT = 0.22
# The provider's own words mostly speak of customers in general, so they are held only when plainly wrong.
MOST_DOUBT_OF_A_QUOTE = 0.85

# A wrong figure is seldom right for another likely meaning, so a meaning that a figure fits is far likelier for it.
# A wrong yes, or a zero, fits every second meaning.
_WEIGHT_OF_A_FITTING_FIGURE = 16
_WEIGHT_OF_ANOTHER_FIT = 3


class Ruled(NamedTuple):
    """A meaning's probability, with the claim that decides it."""

    probability: float
    claim: Claim
    ruling: Ruling

    @property
    def is_confirmed(self) -> bool:
        return self.ruling.verdict == "confirmed"


def ruled(meaning: Meaning, truth: Truth) -> Ruled:
    for claim in meaning.claims:
        found = Ruled(meaning.probability, claim, rule(claim, truth))
        if found.is_confirmed == meaning.of_any:
            break
    return found


def decided(reading: Reading, truth: Truth, most_doubt: float) -> Ruled | None:
    """Give the likeliest meaning in doubt, or else the likeliest that is confirmed, or None if nothing is claimed."""
    every = sorted((ruled(each, truth) for each in reading.meanings), key=lambda each: -each.probability)
    support = sum(each.probability for each in every if each.is_confirmed)
    doubt = sum(each.probability for each in every) - support
    is_exact = isinstance(reading.value, Day) or (isinstance(reading.value, Amount) and reading.value.number)
    weight = _WEIGHT_OF_A_FITTING_FIGURE if is_exact else _WEIGHT_OF_ANOTHER_FIT
    if doubt / (1 + (weight - 1) * support) > most_doubt:
        return next(each for each in every if not each.is_confirmed)
    is_claimed = support and weight * support > 1 - doubt - support and support + doubt > MOST_DOUBT
    return next(each for each in every if each.is_confirmed) if is_claimed else None


def plain_verdict(reading: Reading, truth: Truth, facts: Collection[str]) -> Verdict | None:
    """Give the verdict on a reading that is about these facts, and whose meanings leave little doubt either way."""
    every = [each for meaning in reading.meanings if (each := ruled(meaning, truth)).claim.fact in facts]
    # Whoever asks has said that it is a claim, so only its other meanings count against it.
    total = max(0.5, sum(each.probability for each in reading.meanings))
    for verdict in ("confirmed", "contradicted"):
        if sum(each.probability for each in every if each.ruling.verdict == verdict) >= (1 - MOST_DOUBT) * total:
            return verdict
    return None
