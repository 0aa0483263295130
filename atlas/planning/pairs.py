"""Joins two terms by each operation that makes sense of them."""

from collections.abc import Iterator
from dataclasses import replace

from atlas.planning.question import Question
from atlas.planning.terms import Term, support
from oracle.arithmetic import PERCENT
from oracle.calculations import Calculation, Difference, Ratio, Sum

_JOINTS = r"than|or|vs|versus|compared|and|plus|of|with|to|off|after|instead"
_COMPARES = r"than|or|vs|versus|compar\w+|cheaper|dearer|differ\w+|gap"
_A_SHARE = r"percent\w*|per ?cent|pct|share|fraction|proportion|half|quarters?|third"


def go_together(one: Term, other: Term) -> bool:
    is_same_source = (one.fact, one.number) == (other.fact, other.number) and one.kind == other.kind == "article"
    return one.quantity == other.quantity and one.calculation != other.calculation and not is_same_source


def pairs_of(one: Term, other: Term, question: Question) -> Iterator[Term]:
    kinds = sorted((one.kind, other.kind))
    if not go_together(one, other) or kinds == ["room", "room"] or (one.support.chosen_by and other.support.chosen_by):
        return
    left, right = _in_order(one, other, question)
    shared, places = left.support.uses & right.support.uses, sorted(each.place or 0 for each in (left, right))
    joint = question.mentions.stretch(*places).says(_JOINTS) if None not in (left.place, right.place) else None
    fewer, more = sorted((left.support.explains.keys(), right.support.explains.keys()), key=len)
    same_words = bool(fewer) and fewer <= more
    features = [
        " and ".join(kinds),
        f"same fact {left.fact == right.fact}",
        f"same period {left.per == right.per}",
        f"joined by {joint and joint[0].lower()}",
        *["same words"] * same_words,
        *["equal"] * (left.number == right.number),
        *["same place"] * (left.place == right.place and left.place is not None),
        *["same article"] * (left.fact.partition("#")[0] == right.fact.partition("#")[0] and kinds[1] == "article"),
        *(f"both use a {kind}" for place, kind in question.mentions.kinds.items() if place in shared),
        *(
            f"{tag} on one side"
            for tag in ("totalled", "multiplied")
            if (tag in one.support.tags) != (tag in other.support.tags)
        ),
        *(tag for tag in (*left.support.tags, *right.support.tags) if tag.startswith("article ")),
    ]
    both, measure = left.support + right.support, "money" if left.quantity == question.lexicon.money else "another"
    for operation, calculation in _operations(left, right, question):
        how = support(*features[1:3], *(f"{operation}: {each}" for each in features))
        yield Term(calculation, operation, both + replace(how, tags=(operation, f"{operation} of {measure}")))


def _in_order(one: Term, other: Term, question: Question) -> tuple[Term, Term]:
    """Put first what the question is about, and second what that is measured against."""
    if "article" in (one.kind, other.kind) and "room" in (one.kind, other.kind):
        return (one, other) if one.kind == "article" else (other, one)
    than = question.mentions.says("than|compared|vs|versus|instead of")

    def place(term: Term) -> tuple[bool, bool, int]:
        is_after = bool(than and term.place is not None and term.place > than.start())
        return is_after, term.kind.startswith("own") or term.place is None, term.place or 0

    first, second = sorted((one, other), key=place)
    return first, second


def _operations(left: Term, right: Term, question: Question) -> Iterator[tuple[str, Calculation]]:
    small, large = sorted((left, right), key=lambda each: abs(each.number))
    is_money, kinds = left.quantity == question.lexicon.money, {left.kind.split()[-1], right.kind.split()[-1]}
    is_room = "usage" in kinds and bool(kinds & {"limit", "allowance"})
    difference = Difference(left=left.calculation, right=right.calculation)
    if is_money and kinds & {"article", "given"} and not question.mentions.says(_COMPARES) and _takes_off(question):
        yield "difference", Difference(left=large.calculation, right=small.calculation, is_a_remainder=True)
    elif not is_room:
        yield "difference", difference
    if (is_money or kinds == {"article"}) and small.number:
        own_first = sorted((left, right), key=lambda each: each.kind == "article")
        yield "sum", Sum(terms=tuple(each.calculation for each in own_first))
    if not small.number:
        return
    rate, supply = (left, right) if left.kind == "article" else (right, left)
    if rate.kind == "article" and supply.number > 0:
        yield "how many fit", Ratio(part=supply.calculation, whole=rate.calculation, unit=rate.per or "times")
    elif not is_room:
        yield "times", Ratio(part=large.calculation, whole=small.calculation)
    if "%" in question.mentions.text or question.mentions.says(_A_SHARE):
        part, whole = (
            sorted((left, right), key=lambda each: not each.kind.endswith("usage")) if is_room else (small, large)
        )
        yield "share", Ratio(part=part.calculation, whole=whole.calculation, unit=PERCENT)
        if not is_room and "room" not in kinds:
            yield "change in percent", Ratio(part=difference, whole=right.calculation, unit=PERCENT)


def _takes_off(question: Question) -> bool:
    return bool(question.mentions.says(r"off|left|after|minus|remain\w*|knock\w*|discount|deduct\w*"))
