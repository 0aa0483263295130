"""Multiplies a term by the counts and the lengths of time that a question gives."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import cast, get_args

from atlas.parsing.values import BARE_NUMBER
from atlas.planning.question import Question
from atlas.planning.suppositions import MOST_FIGURES
from atlas.planning.terms import Support, Term, given, in_context, support
from atlas.understanding.mentions import Period
from oracle.arithmetic import attempt, converted
from oracle.calculations import Calculation, FactOf, TimeUnit, TimeUntil, Total
from oracle.errors import UndefinedError

_MOST_PERIODS = 3
_SMALLEST_COUNT = Decimal("0.25")
_THE_REST = r"rest|remain\w+|until|till?|left|see (?:it )?out|(?:stay|ride|wait)\w* (?:it )?out|between now"


def over_periods(term: Term, question: Question) -> Iterator[Term]:
    """Total a rate over each length of time that fits it."""
    periods = question.mentions.periods[:_MOST_PERIODS]
    for period in periods:
        if not (once := _over(term, period, question)):
            continue
        yield once
        # In "2 hours a day for 10 days", the total is itself a rate.
        for each in (each for each in periods if each.start >= period.end and not each.is_counted):
            rate = replace(once, per=each.unit).with_support(support("repeats", uses=[each.start]))
            others = (other for other in periods if other not in (period, each))
            yield from filter(None, (_over(rate, other, question) for other in others))
    if term.per in get_args(TimeUnit) and term.quantity == question.lexicon.money and term.kind != "article":
        yield from _over_the_term(term, cast(TimeUnit, term.per), question)


def times_counts(term: Term, question: Question) -> Iterator[Term]:
    """Multiply by each number that may count something, as in "3 friends"."""
    for span, count in question.mentions.amounts(BARE_NUMBER)[:MOST_FIGURES]:
        if count.number > 1 and span.start not in term.support.uses:
            how = in_context("count", span, question) + _nearness("count", span.start, term, question)
            yield _total(
                term, given(count.number, "times"), count.number, "times", how + support(f"count of {term.kind}")
            )
    if question.mentions.says("twice|double|two of|both"):
        yield _total(term, given(Decimal(2), "times"), Decimal(2), "times", support(tags=[f"twice {term.kind}"]))


def _over(term: Term, period: Period, question: Question) -> Term | None:
    try:
        count = converted(period.count, period.unit, term.per or "")
    except UndefinedError:
        return None
    if count < _SMALLEST_COUNT or (count == 1 and not period.is_counted) or (period.unit, term.per) == ("day", "hour"):
        return None
    how = in_context("period", period, question) + _nearness("period", period.start, term, question)
    how += support(f"period of a {period.unit} for a rate a {term.per}", f"period counted {period.is_counted}")
    if count != round(count, 2):
        size = converted(Decimal(1), term.per or "", period.unit)
        return _total(term, given(period.count, period.unit), period.count, period.unit, how, size)
    return _total(term, given(count, term.per or ""), count, term.per or "", how)


def _over_the_term(term: Term, per: TimeUnit, question: Question) -> Iterator[Term]:
    """Total a price over a minimum term, or over what is left until a date."""
    mentions = question.mentions
    for name in filter(question.lexicon.is_a_length, mentions.facts):
        named = support(uses=[each.start for each in mentions.named_facts if name in each.facts])
        size = question.domain.declared.quantities[question.declared[name].type].units.get(per)
        plans = tuple(item for item in mentions.items if not question.is_an_extra(item))
        length = FactOf(fact=name, items=plans[-1:]) if plans else question.own(name)
        if size and (worked := attempt(length, question.truth)) and worked.number:
            yield _total(term, length, worked.number, per, named + support(tags=["whole term"]), size)
    dates = (
        name if question.declared[name].type == "date" else question.declared[name].ends for name in mentions.facts
    )
    for name in dict.fromkeys(filter(None, dates)) if mentions.says(_THE_REST) else ():
        rest = TimeUntil(day=question.own(name), unit=per)
        if (worked := attempt(rest, question.truth)) and worked.number > 0:
            yield _total(term, rest, worked.number, per, support(tags=["rest of term"]))


def _nearness(label: str, place: int, term: Term, question: Question) -> Support:
    if term.place is None:
        return Support()
    between = question.mentions.stretch(*sorted((place, term.place)))
    return support(
        f"{label} for {term.kind == 'article'} in another part {bool(between.says('and|plus|or|than|then'))}"
    )


def _total(
    term: Term, count: Calculation, number: Decimal, unit: str, how: Support, size: Decimal = Decimal(1)
) -> Term:
    total = Total(each=term.calculation, count=count, unit=unit, size=size)
    per = term.per if unit == "times" else None
    how += support(tags=["multiplied" if unit == "times" else "totalled"])
    return replace(term.with_support(how), calculation=total, number=term.number * number / size, per=per)
