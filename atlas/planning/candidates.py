"""Builds every calculation that a question's terms allow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from typing import cast, get_args

from atlas.parsing.values import BARE_NUMBER
from atlas.planning.account_terms import account_terms
from atlas.planning.choices import best_items, can_take
from atlas.planning.counts import over_periods, times_counts
from atlas.planning.pairs import go_together, pairs_of
from atlas.planning.question import Question
from atlas.planning.suppositions import MOST_FIGURES, cases_in
from atlas.planning.terms import Term, given, in_context, support
from atlas.understanding.mentions import UNIT_OF_TIME, unit_of_time
from oracle.arithmetic import attempt
from oracle.calculations import FactOf, Figure, Ratio, Sum, TimeUnit, TimeUntil

_COUNTED_IN = rf"(?<!\d )(?=\w+s\b){UNIT_OF_TIME}"
_LONG_IN_DAYS = 70
_MOST_TERMS = 90
_MOST_TERMS_OF_THREE = 9


def candidates_for(question: Question, from_articles: Sequence[Term]) -> list[Term]:
    choices = list(best_items(question))
    own = account_terms(question, cases_in(question, choices), {each.quantity for each in from_articles})
    # Where an article repeats a figure that the oracle holds, the oracle's is used.
    known = {
        (each.number, each.quantity, each.per)
        for each in own
        if isinstance(each.calculation, FactOf) and not each.kind.startswith("supposed")
    }
    plain = [*own, *(each for each in from_articles if (each.number, each.quantity, each.per) not in known)]
    terms = [each for term in plain for each in _counted(term, question)]
    terms = [each.with_support(support(tags=[each.kind])) for each in terms]
    # A long message could give thousands of pairs. The terms that account for the most of it are kept.
    paired = sorted(terms, key=lambda each: (each.support.uses != frozenset(), -len(each.support.uses)))[:_MOST_TERMS]
    return [
        *(each.with_support(support(tags=[each.kind])) for each in (*choices, *can_take(question))),
        *_waits(question),
        *(each.with_support(support(f"only {each.kind}", tags=["one term"])) for each in terms if _is_worked(each)),
        *(pair for one, other in combinations(paired, 2) for pair in pairs_of(one, other, question)),
        *_sums_of_three(paired, question),
        *(share for each in terms for share in _shared_out(each, question)),
    ]


def _counted(term: Term, question: Question) -> Iterator[Term]:
    is_a_rate = term.kind in ("article", "given") or term.quantity == question.lexicon.money
    for each in (term, *(over_periods(term, question) if is_a_rate and term.per else ())):
        yield each
        if term.kind in ("article", "given") or (each is term and term.kind.endswith("price")):
            yield from times_counts(each, question)


def _is_worked(term: Term) -> bool:
    """Leave out what is only looked up, since that needs no calculation."""
    calculation = term.calculation
    if isinstance(calculation, FactOf):
        is_an_items_own = {*term.support.tags} & {"add", "drop", "on a date"} == set() and term.kind != "charge"
        return term.kind == "supposed price" or not (is_an_items_own or term.kind.endswith("usage"))
    return not isinstance(calculation, Figure)


def _waits(question: Question) -> Iterator[Term]:
    mentions, declared = question.mentions, question.declared
    counted = mentions.says(_COUNTED_IN)
    unit = unit_of_time(counted["unit"]) if counted else None
    for name in (name for name, fact in declared.items() if fact.type == "date" and fact.says):
        days = attempt(TimeUntil(day=question.own(name)), question.truth)
        # Any question could be taken for a wait, so one that is for the articles or about another item is not.
        is_about_theirs = question.request.route == "account" and question.held >= {*mentions.items}
        if not days or unit not in (None, *get_args(TimeUnit)) or not is_about_theirs:
            continue
        ending = {name, *(other for other, fact in declared.items() if fact.ends == name)}
        how = support(
            f"date named {name in mentions.facts}",
            f"date ends what is named {bool(ending & {*mentions.facts})}",
            f"date likely {bool(ending & {*question.likely})}",
            f"date first likely {bool(ending & {*question.likely[:1]})}",
            f"date in a unit {unit is not None}",
            f"date ends something {len(ending) > 1}",
            uses=[each.start for each in mentions.named_facts if ending & {*each.facts}],
            tags=["time until", f"time until, ends a usage {question.usage in ending}"],
        )
        whole = unit or ("month" if abs(days.number) > _LONG_IN_DAYS else "day")
        yield Term(TimeUntil(day=question.own(name), unit=cast(TimeUnit, whole)), "time until", how)


def _sums_of_three(terms: Sequence[Term], question: Question) -> Iterator[Term]:
    of_money = [each for each in terms if each.quantity == question.lexicon.money and each.number]
    fees = [each for each in of_money if each.kind.startswith("own") or "rank 1" in each.support.features]
    for three in combinations(fees[:_MOST_TERMS_OF_THREE], 3):
        if all(go_together(*pair) and pair[0].number != pair[1].number for pair in combinations(three, 2)):
            how = sum((each.support for each in three), support("three terms", tags=["sum", "sum of money"]))
            total = Sum(terms=tuple(each.calculation for each in three))
            yield Term(total, "sum", how, sum((each.number for each in three), Decimal(0)))


def _shared_out(term: Term, question: Question) -> Iterator[Term]:
    """Divide a term among some people, or over the days until it ends."""
    mentions, ends = question.mentions, question.usage and question.declared[question.usage].ends
    if term.quantity == question.lexicon.money and term.kind != "article":
        for span, count in mentions.amounts(BARE_NUMBER)[:MOST_FIGURES]:
            if count.number > 1 and span.start not in term.support.uses:
                each = Ratio(part=term.calculation, whole=given(count.number, "person"), unit="person", each=True)
                how = in_context("among", span, question) + support(tags=["each person"])
                yield replace(term.with_support(how), calculation=each)
    if term.kind == "room" and ends:
        each = Ratio(part=term.calculation, whole=TimeUntil(day=question.own(ends)), unit="day", each=True)
        daily = [period.start for period in mentions.periods if period.unit == "day" and not period.is_counted]
        yield replace(term.with_support(support(uses=daily, tags=["each day"])), calculation=each)
