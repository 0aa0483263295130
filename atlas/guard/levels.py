"""Reads a figure as the value of a fact, as it is or as it would be."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from atlas.classifier import normalised
from atlas.guard.extractor import NEGLIGIBLE, Meaning
from atlas.guard.stated import StatedFigure, figure
from atlas.guard.subjects import Subject
from atlas.guard.terms import Terms, Way, amended
from oracle.calculations import Calculation, Difference, FactOf, Sum, Total
from oracle.facts import Amount

_Weighed = tuple[Sequence[Calculation], float, bool]

_LEADS_TO = re.compile(r"(?i)\b(?:(?:bring|tak|push|rais|reduc)\w*(?: \w+){1,4} to|mak\w+ (?:it|that|the total)) $")


def levels(stated: StatedFigure) -> Iterator[Meaning]:
    for subject, part in _subjects(stated):
        for fact, probability in _facts(stated, subject).items():
            ways = list(_ways(stated, subject, fact))
            total = sum(weight for _, weight, _ in ways)
            for calculations, weight, of_any in ways:
                yield from stated.over_its_period(calculations, part * probability * weight / total, of_any)


def _subjects(stated: StatedFigure) -> list[tuple[Subject, float]]:
    """Find whose figure it is. The first in "from £22 to £27" is not the subject's, but its standard's."""
    context, subject = stated.analysis.context, stated.apart_from(stated.analysis.subject)
    if context.standard and stated.number in context.compared:
        return [(context.standard, 1)]
    extras, part = stated.analysis.scene.terms.held_extras(subject.items), stated.use.get("other", 0)
    other = context.standard or replace(subject.as_it_is, dropping=extras)
    return [(subject, 1 - part), (other, part)] if part > NEGLIGIBLE else [(subject, 1)]


def _facts(stated: StatedFigure, subject: Subject) -> dict[str, float]:
    """Weigh the facts that the figure may give. One that an item or a supposition has no bearing on is unlikely."""
    terms, roles = stated.analysis.scene.terms, stated.roles
    is_an_item = subject.items and not (terms.is_held(subject) and (subject.is_addressed or subject.is_a_guess))
    if (is_an_item or subject.dropping or subject.figures) and (
        own := {n for n in roles if terms.bears_on(subject, n)}
    ):
        others = 0.6 if subject.is_a_guess else 0.2
        weights = {name: each + 0.03 if name in own else each * others for name, each in roles.items()}
        roles = {name: each * sum(roles.values()) for name, each in normalised(weights).items()}
    return {name: each for name, each in roles.items() if each > NEGLIGIBLE}


def _ways(stated: StatedFigure, subject: Subject, fact: str) -> Iterator[_Weighed]:
    terms = stated.analysis.scene.terms
    ways = terms.ways(subject, fact)
    at_a_usage = [
        way
        for way in terms.with_usage(subject, ways)
        if any(terms.result(term) != terms.result(amended(term, usage=None)) for term in way.terms)
    ]
    causes = _causes(stated, subject)
    # What a change leads to is never the value as it stands.
    if not causes:
        yield from (way._replace(weight=way.weight * (0.4 if at_a_usage else 1)) for way in ways)
    yield from at_a_usage
    if subject.is_supposed and not at_a_usage:
        for change in dict.fromkeys([*causes, *_changes(subject, fact, terms)]):
            yield [Sum(terms=(term, change)) for term in ways[0].terms], 1, ways[0].of_any
            yield [Difference(left=term, right=change) for term in ways[0].terms], 1, ways[0].of_any
    yield from _for_a_count(stated, subject, ways[0])


def _causes(stated: StatedFigure, subject: Subject) -> list[Calculation]:
    """Find the £5 of "a £5 fee would bring it to £27". The catalog, and not the draft, says what an item changes."""
    whole, context = stated.analysis.statement.whole, stated.analysis.context
    before = whole.text.partition(f"⟦{stated.number}⟧")[0]
    if not (subject.is_supposed and _LEADS_TO.search(before)) or subject.items or subject.dropping or context.standard:
        return []
    values = (span.value for span in whole.spans_in(before).values() if span.type == stated.span.type)
    amounts = [each for each in values if isinstance(each, Amount) and each.number]
    return [figure(each) for each in amounts[-1:]]


def _changes(subject: Subject, fact: str, terms: Terms) -> list[Calculation]:
    """List what may be put on a fact or taken off it: an amount that is supposed, or one record's part of a total."""
    facts = terms.declared.facts
    parts = [
        FactOf(fact=name, record=key)
        for key in subject.records[:1]
        for name, shape in facts.items()
        if shape.type == facts[fact].type and key.startswith(f"{shape.of}/") and not (facts[fact].of or subject.items)
    ]
    return [*(figure(each) for each in subject.figures if each.quantity == facts[fact].type), *parts[:1]]


def _for_a_count(stated: StatedFigure, subject: Subject, way: Way) -> Iterator[_Weighed]:
    """Multiply a price for each unit by an amount in that unit, as in "2 GB would cost $10"."""
    scene = stated.analysis.scene
    per = scene.terms.declared.facts[way.terms[0].fact].per
    if not per or re.match(r"(?i) ?(?:(?:per|an?|each) |/)", stated.after):
        return
    given = (*(span.value for span in stated.analysis.statement.whole.spans), *subject.figures)
    for count in dict.fromkeys(each for each in given if isinstance(each, Amount)):
        quantity = scene.values.declared.quantities.get(count.quantity)
        if quantity and per in quantity.units and count.quantity != scene.values.duration:
            size = quantity.units[per]
            yield [Total(each=term, count=figure(count), unit=per, size=size) for term in way.terms], 1, way.of_any
