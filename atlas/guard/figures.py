"""Reads what a figure claims, by sharing its probability out among the operations that its wording points to.

A calculation is a meaning only as far as the wording points to it, so no figure passes because some sum gives it.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from atlas.guard import operations
from atlas.guard.analysis import Analysis
from atlas.guard.draft_values import TIMES
from atlas.guard.extractor import NEGLIGIBLE, Meaning
from atlas.guard.grammar import share
from atlas.guard.levels import levels
from atlas.guard.stated import StatedFigure
from oracle.calculations import Calculation, Difference, FactOf, TimeUntil, facts_in
from oracle.claims import Claim
from oracle.facts import Amount

DIFFERENCES = {"more": (1,), "longer": (1,), "less": (-1,), "shorter": (-1,), "gap": (1, -1)}

_GIVES_A_BARE_NUMBER = re.compile(r"(?i)(?:\b(?:is|are|be|of|to|at|used|pay|owe|have|get|costs|leaves|leaving)|:) $")


def figure_meanings(stated: StatedFigure) -> list[Meaning]:
    meanings, left = [], 1 - idleness(stated)
    for probability, of_the_operation in _operations(stated):
        if (part := min(probability, left)) > NEGLIGIBLE and (found := _scaled(of_the_operation, part)):
            meanings += found
            left -= part
    # What is left, and whatever is worded as an operation that has nothing to work on, is a fact's own value.
    meanings += [*_scaled(levels(stated), left), *_results(stated)]
    return [each for each in meanings if each.probability > NEGLIGIBLE]


def idleness(stated: StatedFigure) -> float:
    """Give the probability that a figure is only supposed or quoted, or is the period of a total."""
    subject, use = stated.analysis.subject, stated.use
    # A question can take "your £22 bill" for granted, but not a bound such as "under £30".
    if stated.analysis.statement.whole.is_a_question and stated.span.comparison not in ("exactly", "about"):
        return 1
    has_a_total = any(span.type != stated.span.type for span in stated.analysis.statement.whole.figures)
    idle = share(use, "supposed", "quoted", "mentioned") + share(use, "period") * (1 if has_a_total else 0.4)
    idle *= 1 if subject.is_supposed or "period" in use else 0.3 if subject.is_actual else 0.8
    # "Once you pass 500 GB" supposes a usage, but it also gives the limit.
    facts = stated.analysis.scene.terms.declared.facts
    idle *= (
        1 - 0.7 * subject.is_supposed * sum(each for name, each in stated.roles.items() if facts[name].is_limit) ** 2
    )
    if stated.apart_from(subject).figures and "you" not in stated.analysis.statement.sentence.lower():
        # It follows from a figure that was only supposed, as in a worked example.
        idle = 1 - 0.3 * (1 - idle)
    return idle + (0.95 if subject.is_supposed else 0.7) * share(use, "when", "after", "before")


def bare_number_meanings(analysis: Analysis, number: int) -> list[Meaning]:
    """Read the likes of "your exit fee is 120" and "a zero balance" as the topic's value, in the domain's own unit."""
    statement, terms = analysis.statement, analysis.scene.terms
    span, (name, probability) = statement.values[number], next(iter(analysis.topic.items()))
    fact = terms.declared.facts.get(name)
    if not (fact and fact.type in terms.declared.quantities and isinstance(span.value, Amount)):
        return []
    is_given = not span.value.number or _GIVES_A_BARE_NUMBER.search(statement.clause.text.partition(f"⟦{number}⟧")[0])
    is_labelled = ":" in statement.text and name in analysis.scene.classifiers.words.named_in(analysis.clause.text)
    if not (is_given and (is_labelled or re.search(r"(?i)you|\bit\b", statement.clause.in_full))):
        return []
    value = Amount(number=span.value.number * terms.declared.quantities[fact.type].written_size, quantity=fact.type)
    way = terms.ways(analysis.subject, name)[0]
    claims = (
        Claim(calculation=it, value=value, holds=not span.negated, comparison=span.comparison) for it in way.terms
    )
    return [Meaning(tuple(claims), probability, way.of_any)]


def _operations(stated: StatedFigure) -> Iterator[tuple[float, Iterable[Meaning]]]:
    """Give each operation that the wording may mean, with its probability."""
    value, use = stated.span.value, stated.use
    if not isinstance(value, Amount):
        return
    if value.quantity == TIMES:
        yield 1, operations.multiples(stated, value.number)
        yield 1, operations.shares(stated, 100 * value.number, Decimal(5))
    elif value.quantity == stated.analysis.scene.values.percent:
        is_more = share(use, "more") > share(use, "less")
        yield share(use, "more", "less"), operations.changes_in_percent(stated, value.number, is_more)
        yield 1 - sum(stated.roles.values()), operations.shares(stated, value.number, Decimal(1))
    else:
        for tag, directions in DIFFERENCES.items():
            yield 0.85 * share(use, tag), operations.differences(stated, directions)
        is_several = stated.analysis.subject.is_several
        yield 0.6 * share(use, "sum") + 0.5 * is_several * share(use, "level"), operations.sums(stated)
        # A domain may have a fact of its own for the time that is left.
        is_no_fact = 0.85 * (1 - sum(stated.roles.values()) ** 2)
        yield is_no_fact * share(use, "until"), operations.waits(stated, is_past=False)
        yield 0.85 * share(use, "ago"), operations.waits(stated, is_past=True)


def _results(stated: StatedFigure) -> Iterator[Meaning]:
    """Take the figure for a result that its writer was given, as far as it is worded as that kind of result."""
    for result in stated.analysis.scene.evidence.calculations:
        for calculation, probability in _as_worded(result, stated):
            meaning = stated.said_of([calculation], probability / 2)
            if any(facts_in(calculation)) and stated.analysis.scene.terms.bears_out(meaning.claims[0]):
                yield meaning


def _as_worded(result: Calculation, stated: StatedFigure) -> Iterator[tuple[Calculation, float]]:
    subject, use = stated.analysis.subject, stated.use
    if isinstance(result, Difference) and not result.is_a_remainder:
        yield result, share(use, "more", "gap")
        yield Difference(left=result.right, right=result.left), share(use, "less", "gap")
    elif isinstance(result, FactOf):
        if subject.is_supposed or not (result.supposing or result.items):
            yield result, share(use, "level") * stated.roles.get(result.fact, 0)
    elif not (subject.is_actual or isinstance(result, TimeUntil)):
        yield result, share(use, "level", "sum")


def _scaled(meanings: Iterable[Meaning], part: float) -> list[Meaning]:
    return [replace(each, probability=each.probability * part) for each in meanings if each.probability]
