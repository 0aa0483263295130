"""Pairs a subject's fact with that of its standard of comparison, which is often left unsaid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from atlas.classifier import normalised
from atlas.guard.discourse import Context
from atlas.guard.subjects import Subject
from atlas.guard.terms import Terms
from oracle.calculations import FactOf

Pairs = tuple[tuple[FactOf, FactOf], ...]


def pairs_of(context: Context, fact: str, terms: Terms) -> dict[Pairs, float]:
    """Give the probability of each way to pair them, likeliest first."""
    found: dict[Pairs, float] = {}
    for subject, standard, weight in _parties(context, terms):
        if _lacks(subject, fact, terms) or (not standard.fact and _lacks(standard, fact, terms)):
            continue
        ways = terms.ways(subject, fact)
        others = terms.ways(standard, _fact_of(standard, subject, fact, terms))[:2]
        for one, other in product((*ways, *terms.with_usage(subject, ways)), others):
            pairs = tuple(pair for pair in product(one.terms, other.terms) if not terms.is_idle(*pair))
            if not (one.of_any or other.of_any) and _are_worth_comparing(pairs, terms):
                found.setdefault(pairs, weight * one.weight * other.weight)
    return normalised(found)


def _fact_of(standard: Subject, subject: Subject, fact: str, terms: Terms) -> str:
    """Let the customer be their own standard in another fact, as in "your upload is half your download"."""
    facts = terms.declared.facts
    is_another_party = subject.items or standard.items or (standard.records != subject.records and facts[fact].of)
    is_alike = standard.fact and facts[standard.fact].type == facts[fact].type
    return standard.fact if standard.fact and is_alike and not is_another_party else fact


def _are_worth_comparing(pairs: Pairs, terms: Terms) -> bool:
    results = {term: terms.result(term) for pair in pairs for term in pair}
    facts = terms.declared.facts
    return all(results.values()) and any(it and (it.holds or facts[term.fact].is_limit) for term, it in results.items())


def _lacks(subject: Subject, fact: str, terms: Terms) -> bool:
    if subject.items:
        return not terms.is_held(subject) and not terms.bears_on(subject, fact)
    return bool(subject.records) and terms.declared.facts[fact].of not in subject.collections


def _parties(context: Context, terms: Terms) -> Iterator[tuple[Subject, Subject, float]]:
    subject = context.subject
    if context.standard:
        yield subject, context.standard, 1
    elif len(subject.items) == 2 and terms.kind(subject.items[0]) == terms.kind(subject.items[1]):
        yield Subject(subject.items[:1]), Subject(subject.items[1:]), 1
    elif len(subject.records) == 2 and not subject.items:
        yield Subject(records=subject.records[:1]), Subject(records=subject.records[1:]), 1
    else:
        is_held = bool(subject.items) and terms.is_held(subject)
        if is_held and (extras := terms.held_extras(subject.items)):
            yield subject.as_it_is, replace(subject.as_it_is, dropping=extras), 1
        elif (subject.items and not is_held) or subject.dropping or subject.figures:
            yield subject, subject.as_it_is, 1
        if rival := next((each for each in context.earlier if _is_a_rival(each, subject, terms)), None):
            yield subject, rival, 0.8


def _is_a_rival(other: Subject, subject: Subject, terms: Terms) -> bool:
    if {*other.items, *other.records} & {*subject.items, *subject.records}:
        return False
    if other.records or subject.records:
        return bool(other.collections & subject.collections)
    return all(terms.kind(id) == terms.kind(other.items[0]) for id in subject.items)
