"""Reads a figure as worked out from facts: a difference, a multiple, a share, a sum or a wait.

Each function gives the meanings that the figure has if it is of that operation, and none if it cannot be.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from atlas.classifier import normalised
from atlas.guard.draft_values import DAYS_IN, TIMES, length_in
from atlas.guard.extractor import Meaning
from atlas.guard.roles import dimensions_of
from atlas.guard.standards import Pairs, pairs_of
from atlas.guard.stated import StatedFigure
from oracle.arithmetic import PERCENT
from oracle.calculations import Difference, FactOf, Ratio, Sum, TimeUntil
from oracle.facts import Amount
from oracle.predicates import Predicate

_DAYS = {"day": Decimal(1), "week": Decimal(7), "month": Decimal("30.4"), "year": Decimal(365)}
# People round weeks and months either way, and a multiple to a digit or two.
_ROUNDING_OF_A_WAIT = Decimal("0.8")
_ROUNDING_OF_A_MULTIPLE = Decimal("0.06")


def differences(stated: StatedFigure, directions: Sequence[int]) -> Iterator[Meaning]:
    """Read by how much the subject is above its standard, for a direction of 1, or below it, for -1."""
    dimensions = dimensions_of(stated.analysis)
    # With two things to compare, a difference is surely in some fact.
    pairings = {name: found for name in stated.roles if (found := _pairs(stated, name))}
    weights = {name: stated.roles[name] + dimensions.get(name, 0) + 0.02 for name in pairings}
    for fact, probability in normalised(weights).items():
        for pairs, part in pairings[fact].items():
            for direction in directions:
                gaps = [Difference(left=left, right=right) for left, right in (each[::direction] for each in pairs)]
                yield from stated.over_its_period(gaps, probability * part / len(directions))


def multiples(stated: StatedFigure, number: Decimal) -> Iterator[Meaning]:
    is_inverse = number > 1 and re.match(r"(?i) (?:less|slower|cheaper|smaller|lower|shorter)", stated.after)
    return _ratios(
        stated,
        lambda one, other: Ratio(part=other, whole=one) if is_inverse else Ratio(part=one, whole=other),
        Amount(number=number, quantity=TIMES),
        number * _ROUNDING_OF_A_MULTIPLE,
    )


def changes_in_percent(stated: StatedFigure, number: Decimal, is_more: bool) -> Iterator[Meaning]:
    def change(one: FactOf, other: FactOf) -> Ratio:
        left, right = (one, other) if is_more else (other, one)
        return Ratio(part=Difference(left=left, right=right), whole=other, unit=PERCENT)

    return _ratios(stated, change, Amount(number=number, quantity=PERCENT), Decimal(1))


def shares(stated: StatedFigure, percent: Decimal, rounding: Decimal) -> Iterator[Meaning]:
    """Read the likes of "86% of your allowance". The whole is a limit or a rate that the words name."""
    analysis, terms = stated.analysis, stated.analysis.scene.terms
    facts, subject = terms.declared.facts, analysis.subject
    if "you" not in analysis.statement.sentence.lower() and not subject.records:
        return
    named = dimensions_of(analysis, is_a_share=True)
    for whole, probability in normalised(
        {n: it for n, it in named.items() if facts[n].per or facts[n].is_limit}
    ).items():
        parts = {name: each + 0.05 for name, each in stated.roles_as(facts[whole].type).items() if name != whole}
        for part, share in normalised(parts).items():
            sides = zip(terms.ways(subject, part)[0].terms, terms.ways(subject, whole)[0].terms, strict=False)
            ratios = [Ratio(part=one, whole=other, unit=PERCENT) for one, other in sides]
            value = Amount(number=percent, quantity=PERCENT)
            yield stated.said_of(ratios, probability * share, value=value, rounding=rounding)


def sums(stated: StatedFigure) -> Iterator[Meaning]:
    """Read one fact added up over the subjects, or else over every record, or over those that the draft has named."""
    subject, terms = stated.analysis.subject, stated.analysis.scene.terms
    named = tuple(key for each in stated.analysis.context.earlier for key in each.records)
    subjects = [subject] if subject.is_several else [replace(subject, records=(), quantifier="every")]
    subjects += [replace(subject, records=named)] * (len(named) > 1 and not subject.is_several)
    weights = {
        added: probability + 0.05
        for each in subjects
        for fact, probability in stated.roles.items()
        if len(added := terms.ways(each, fact)[0].terms) > 1
        and (subject.is_several or len(named) > 1 or probability > 0.5)
    }
    for added, probability in normalised(weights).items():
        yield from stated.over_its_period([Sum(terms=added)], probability)


def waits(stated: StatedFigure, is_past: bool) -> Iterator[Meaning]:
    """Read the time until a date, or since it. Which date is read as if it stood in the figure's place."""
    analysis = stated.analysis
    if not (length := length_in(analysis.statement.whole.words[stated.number])):
        return
    count, unit = length
    value = Amount(number=count * _DAYS[unit] * (-1 if is_past else 1), quantity="day")
    turned = {"above": "below", "below": "above", "about": "exactly"} if is_past else {}
    comparison = turned.get(stated.predicate.comparison, stated.predicate.comparison)
    said = {"value": value, "comparison": comparison, "rounding": _ROUNDING_OF_A_WAIT * (DAYS_IN[unit] - 1)}
    for fact, probability in _dates(stated).items():
        for way, part in normalised(
            {way: way.weight for way in analysis.scene.terms.ways(analysis.subject, fact)}
        ).items():
            yield stated.said_of([TimeUntil(day=term) for term in way.terms], probability * part, way.of_any, **said)


def _dates(stated: StatedFigure) -> dict[str, float]:
    """Weigh the dates that a wait may be for. It is likely one that its own sentence gives."""
    terms, roles = stated.analysis.scene.terms, stated.roles_as("date")
    given = [Predicate(value=span.value) for span in stated.analysis.statement.whole.spans if span.type == "date"]
    results = {name: terms.result(terms.ways(stated.analysis.subject, name)[0].terms[0]) for name in roles}
    named = {name for name, fact in results.items() if fact and any(each.is_true_of(fact) for each in given)}
    weights = normalised({name: each + (name in named) for name, each in roles.items()})
    return {name: each * sum(roles.values()) for name, each in weights.items()}


def _pairs(stated: StatedFigure, fact: str) -> dict[Pairs, float]:
    context = replace(stated.analysis.context, subject=stated.apart_from(stated.analysis.subject))
    return pairs_of(context, fact, stated.analysis.scene.terms)


def _ratios(
    stated: StatedFigure, ratio: Callable[[FactOf, FactOf], Ratio], value: Amount, rounding: Decimal
) -> Iterator[Meaning]:
    for fact, probability in dimensions_of(stated.analysis, is_a_share=True).items():
        for pairs, part in _pairs(stated, fact).items():
            yield stated.said_of([ratio(*pair) for pair in pairs], probability * part, value=value, rounding=rounding)
