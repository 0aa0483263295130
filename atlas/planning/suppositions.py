"""Lists what a question may be supposing: items taken or dropped, a usage, or a date."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, product
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from atlas.parsing.dates import next_such
from atlas.parsing.values import BARE_NUMBER, Span
from atlas.planning.question import Question
from atlas.planning.terms import Support, Term, if_guessed, in_context, support
from oracle.arithmetic import attempt, converted
from oracle.calculations import Best, TimeUntil
from oracle.facts import Name
from oracle.supposition import Supposition

_DROPS = (
    r"(?:without|minus|no|not|drop\w*|remov\w+|cancel\w*|ditch\w*|rid of|off|los\w+|stop\w*|scrap\w*|swap\w*|n'?t have)"
    r"(?: the| my| having)?"
)
_TIMES = {"twice": 2, "double": 2, "triple": 3}
_LONGEST_WAIT_IN_DAYS = 36500
MOST_ITEMS = 4
MOST_FIGURES = 2


class Case(NamedTuple):
    supposition: Supposition
    support: Support
    place: int | None = None


def cases_in(question: Question, choices: Sequence[Term]) -> list[Case]:
    """Combine each reading of the items with each of the usage and of the date. The first supposes nothing."""
    nothing = Case(Supposition(), Support())
    of_items = [*_items(question), *_described(question, choices)]
    readings = product(*([nothing, *each] for each in (of_items, _usages(question), _days(question))))
    return [
        Case(
            items.supposition.model_copy(update={"usage": usage.supposition.usage, "on": day.supposition.on}),
            items.support + usage.support + day.support,
            next((each.place for each in (items, day, usage) if each.place is not None), None),
        )
        for items, usage, day in readings
        if nothing in (usage, day)
    ]


def has(question: Question, item: str) -> bool:
    return any(Name(item=item) in fact.values for fact in question.truth.facts.values())


def places_of(question: Question, *items: str) -> list[int]:
    return [span.start for span, item in question.mentions.item_spans if item in items]


def _items(question: Question) -> Iterator[Case]:
    """Change any of the named items together: take one that the customer lacks, and drop an extra that they have."""
    kinds = {fact.type for name, fact in question.declared.items() if name in question.truth.facts}
    spans = {item: span for span, item in reversed(question.mentions.item_spans) if span.type in kinds}
    changeable = [item for item in reversed(spans) if question.is_an_extra(item) or not has(question, item)]
    del changeable[MOST_ITEMS:]
    for chosen in (each for size in range(len(changeable)) for each in combinations(changeable, size + 1)):
        replacing = [spans[item].type for item in chosen if not question.is_an_extra(item)]
        if len(replacing) > len(set(replacing)):
            continue
        places = sorted(spans[item].start for item in chosen)
        between = question.mentions.stretch(places[0], places[-1])
        joined = ["items across a choice"] if between.says("or|than|vs|versus|instead|compared") else []
        supposed = Supposition(
            taking=tuple(item for item in chosen if not has(question, item)),
            dropping=tuple(item for item in chosen if has(question, item)),
        )
        every = support(*joined, uses=places_of(question, *chosen))
        yield Case(supposed, sum((_change(question, item, spans[item]) for item in chosen), every), places[0])


def _change(question: Question, item: str, span: Span) -> Support:
    change = "drop" if has(question, item) else "add" if question.is_an_extra(item) else "switch"
    mentions = question.mentions
    is_denied = mentions.precedes(span, _DROPS) or mentions.follows(span, "off|removed|gone")
    return (
        in_context(change, span, question)
        + support(f"{change}, denied {is_denied}", tags=[change])
        + if_guessed(span, question)
    )


def _described(question: Question, choices: Sequence[Term]) -> Iterator[Case]:
    """Take the item that a description picks out, as in "how much more is the fastest one?"."""
    for choice in choices:
        worked = attempt(choice.calculation, question.truth)
        first = next(iter(worked.result.values), None) if worked else None
        if isinstance(choice.calculation, Best) and isinstance(first, Name) and not has(question, first.item):
            described = Support(tags=("described",), chosen_by=choice.calculation)
            yield Case(Supposition(taking=(first.item,)), choice.support + described, choice.place)


def _usages(question: Question) -> Iterator[Case]:
    if (used := question.usage) is None:
        return
    mentions, facts, declared = question.mentions, question.truth.facts, question.declared[used]
    limit = next((facts[name].number for name in question.limits if name in facts and facts[name].holds), None)
    days = attempt(TimeUntil(day=question.own(declared.ends)), question.truth) if declared.ends else None
    amounts = mentions.amounts(declared.type) or mentions.amounts(BARE_NUMBER)
    for span, amount in amounts[:MOST_FIGURES]:
        daily = next(
            (each for each in mentions.periods if 0 <= each.start - span.end <= 1 and each.unit == "day"), None
        )
        totals = {"in all": amount.number, "on top": facts[used].number + amount.number}
        totals |= {"over": limit + amount.number} if limit else {}
        totals |= {"a day": facts[used].number + amount.number * days.number} if days and daily else {}
        for reading, total in totals.items():
            label, bare = f"usage {reading}", ["bare usage"] * (span.type == BARE_NUMBER)
            is_known = any(fact.number == amount.number for fact in facts.values())
            uses = [daily.start] if daily and reading == "a day" else []
            read = in_context(label, span, question) + support(
                f"usage, known {is_known}", *bare, uses=uses, tags=[label]
            )
            yield Case(Supposition(usage=(used, total)), read, span.start)
    if times := mentions.says("|".join(_TIMES)):
        total = facts[used].number * _TIMES[times[0].lower()]
        yield Case(Supposition(usage=(used, total)), support("usage multiplied", tags=["usage in all"]), times.start())


def _days(question: Question) -> Iterator[Case]:
    mentions, today = question.mentions, question.truth.today
    for span, day in mentions.days[:MOST_FIGURES]:
        if when := next_such(day, today):
            when += relativedelta(days=mentions.precedes(span, "after") - mentions.precedes(span, "before"))
            yield Case(Supposition(on=when), support(uses=[span.start], tags=["on a date"]), span.start)
    for period in mentions.periods[:MOST_FIGURES]:
        if mentions.precedes(period, r"in|after|wait\w*(?: another)?") and (later := _after(period.count, period.unit)):
            yield Case(
                Supposition(on=today + later), support("wait", uses=[period.start], tags=["on a date"]), period.start
            )


def _after(count: Decimal, unit: str) -> relativedelta | None:
    if unit not in ("day", "week", "month", "year") or (days := converted(count, unit, "day")) > _LONGEST_WAIT_IN_DAYS:
        return None
    months = int(converted(count, unit, "month")) if unit in ("month", "year") else 0
    return relativedelta(months=months) if months else relativedelta(days=int(days))
