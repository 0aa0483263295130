"""Puts worked calculations into sentences: the result first, and then how it was reached."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from dateutil.relativedelta import relativedelta

from atlas.answering.figures import Figures, leaf, leaves
from atlas.answering.mood import conditional
from atlas.domain.phrasing import Phrasing, capitalised
from atlas.turn import YesIf
from oracle.arithmetic import PERCENT
from oracle.calculations import Best, CanTake, Difference, FactOf, Figure, Ratio, TimeUntil, Worked
from oracle.facts import Name
from oracle.supposition import supposing
from oracle.truth import Truth

_TESTS: dict[YesIf, Callable[[Worked], bool]] = {
    "holds": lambda worked: worked.result.holds,
    "more": lambda worked: worked.number > 0,
    "less": lambda worked: worked.number < 0,
    "not more": lambda worked: worked.number <= 0,
    "not less": lambda worked: worked.number >= 0,
}
_ONE = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}


def is_yes(results: Sequence[Worked], yes_if: YesIf | None) -> bool | None:
    """Answer a yes-or-no question from its calculations."""
    answers = {_TESTS[yes_if](each) for each in results if yes_if}
    return answers.pop() if len(answers) == 1 else None


class Working:
    def __init__(self, phrasing: Phrasing, truth: Truth) -> None:
        self._phrasing, self._truth, self._facts = phrasing, truth, phrasing.declared.facts
        self._figures, self._money = Figures(phrasing, truth), phrasing.declared.money

    def sentences(self, results: Sequence[Worked]) -> list[str]:
        said = (self._said(each, results[:position]) for position, each in enumerate(results))
        return [capitalised(sentence) for sentences in said for sentence in sentences]

    def _said(self, worked: Worked, earlier: Sequence[Worked]) -> Iterator[str]:
        match worked.calculation:
            case FactOf() as fact:
                yield self._fact(worked, fact)
            case Difference() if self._is_room(worked):
                yield self._room(worked)
            case Difference(is_a_remainder=True):
                yield f"That leaves {self._figures.size(worked)}: {self._figures.steps(worked)}."
            case Difference():
                yield self._difference(worked, worked.inputs[0] in earlier)
            case Ratio() as ratio:
                yield self._ratio(worked, ratio)
            case TimeUntil() as wait:
                yield from self._time_until(worked, wait)
            case Best() as best:
                yield from self._best(worked, best)
            case CanTake() as taking:
                yield from self._can_take(worked, taking)
            case _:
                figures = self._figures
                # The steps name each record, and the span of a total.
                case = figures.case(worked) if len({(it.record, it.items) for it in leaves(worked)}) == 1 else ""
                span = figures.span(worked) if figures.span(worked).startswith(" a") else ""
                yield _in_case(case, f"that comes to {figures.size(worked)}{span}: {figures.steps(worked)}.")

    def _fact(self, worked: Worked, fact: FactOf) -> str:
        figures, about = self._figures, self._truth.about(fact.record)
        facts = about.of_items(fact.items) if fact.items else supposing(about, fact.supposing).facts
        sentence = replace(self._phrasing, record=about.record).sentence(fact.fact, facts, next(iter(fact.items), None))
        sentence = sentence or f"The {figures.noun(fact.fact)} is {figures.size(worked)}."
        return f"{figures.supposed(fact.supposing)}, {conditional(sentence)}" if fact.supposing else sentence

    def _is_room(self, worked: Worked) -> bool:
        """Tell whether a difference is that between a limit and its usage."""
        limit, used = (each.calculation for each in worked.inputs)
        if not isinstance(limit, FactOf) or not isinstance(used, FactOf) or self._is_money(worked):
            return False
        return bool(self._facts[limit.fact].per or self._facts[limit.fact].is_limit) and limit.fact != used.fact

    def _room(self, worked: Worked) -> str:
        figures, (limit, used) = self._figures, worked.inputs
        case = figures.case(limit)
        supposed = bool(leaf(limit).supposing or leaf(used).supposing)
        if worked.number < 0:
            result = f"{'you would be' if supposed else 'you are'} {figures.size(worked)} over"
        else:
            result = f"{'you would' if supposed else 'you'} have {figures.size(worked)} left"
        against = f"{figures.size(used)} used, against a {figures.noun(leaf(limit).fact)} of {figures.size(limit)}"
        return _in_case(case, f"{result}: that is {against}.")

    def _difference(self, worked: Worked, left_was_said: bool) -> str:
        figures, (left, right) = self._figures, worked.inputs
        size, span, less = figures.size(worked), figures.span(worked), worked.number < 0
        gap = f"{size} {'less' if less else 'more'}{span}"
        if left_was_said:
            than = f"{gap} than" if worked.number else "the same as"
            return f"That is {than} the {figures.size(right)} {self._label(right, left)}."
        both = f"{self._side(left, right)}, against {self._side(right, left)}"
        if not worked.number:
            return f"There is no difference: {both}."
        is_a_change = (
            self._is_money(worked) and self._label(right, left) == "now" and leaf(left).fact == leaf(right).fact
        )
        if is_a_change:
            return f"You'd save {size}{span}: {both}." if less else f"You'd pay {gap}: {both}."
        if self._is_money(worked) and figures.case(left) and figures.case(right) and not leaf(left).record:
            cheaper, dearer = (left, right) if less else (right, left)
            return f"It is {size} cheaper{span} {self._label(cheaper, dearer)}: {both}."
        return f"That is {gap}: {both}."

    def _side(self, worked: Worked, other: Worked) -> str:
        figures = self._figures
        steps = figures.steps(worked) and f"({figures.steps(worked)})"
        return " ".join(filter(None, [figures.size(worked), self._label(worked, other), steps]))

    def _label(self, worked: Worked, other: Worked) -> str:
        """Say what sets one side of a comparison apart from the other."""
        figures, mine, theirs = self._figures, leaf(worked), leaf(other)
        if isinstance(worked.calculation, Figure):
            return f"for {worked.calculation.words}" if worked.calculation.words else "as you gave it"
        if not mine.fact:
            return ""
        if isinstance(worked.calculation, Difference):
            return f"left {figures.case(worked)}".strip()
        if mine.supposing.usage and mine.supposing.usage == theirs.supposing.usage:
            return figures.supposed(mine.supposing.model_copy(update={"usage": None})) or "as you are"
        is_another_fact = theirs.fact not in ("", mine.fact) and not (mine.items or theirs.items)
        return figures.case(worked) or (f"for the {figures.noun(mine.fact)}" if is_another_fact else "now")

    def _ratio(self, worked: Worked, ratio: Ratio) -> str:
        figures, (part, whole) = self._figures, worked.inputs
        if ratio.each:
            per = f"a {ratio.unit}" if ratio.unit in ("day", "week", "month", "year") else f"per {ratio.unit}"
            return f"That is {figures.size(worked)} {per}: {figures.steps(worked)}."
        if ratio.unit == PERCENT and isinstance(part.calculation, Difference) and not self._is_room(part):
            sides = f"{self._side(*part.inputs)}, against {self._side(*part.inputs[::-1])}"
            return f"That is {figures.size(worked)} {'less' if worked.number < 0 else 'more'}: {sides}."
        if ratio.unit == PERCENT:
            over = " over" * (worked.number < 0)
            return f"That is {figures.size(worked)}{over}: {figures.size(part)} out of {figures.size(whole)}."
        if ratio.unit == "times" and leaves(whole):
            return (
                f"That is {figures.size(worked)} as much: {self._side(part, whole)}, against {self._side(whole, part)}."
            )
        return f"That is {figures.size(worked).removesuffix(' times')}: {figures.size(part)} at {figures.rate(whole)}."

    def _time_until(self, worked: Worked, wait: TimeUntil) -> Iterator[str]:
        figures, days = self._figures, worked.result.values[1].model_dump()["number"]
        in_days = figures.amount(abs(days), "day")
        whole = _ONE[wait.unit] * int(worked.number)
        is_exact = (self._truth.today + whole - self._truth.today).days == days
        length = f"{figures.size(worked)}{'' if is_exact else ' and a bit'} ({in_days})"
        length = in_days if wait.unit == "day" or not worked.number else length
        yield "That is today." if not days else f"That is {length} away." if days > 0 else f"That was {length} ago."
        yield self._fact(worked.inputs[0], wait.day)

    def _best(self, worked: Worked, best: Best) -> Iterator[str]:
        kind, fitting = best.kind.replace("_", "-"), [it.item for it in worked.result.values if isinstance(it, Name)]
        if not fitting:
            yield f"There is no {kind} on offer that fits that."
            return
        is_a_price = self._facts[best.by].type == self._money
        superlative = (
            ("dearest" if best.highest else "cheapest") if is_a_price else "best" if best.highest else "lowest"
        )
        that_fits = " that fits" if best.constraints or best.going_with else " on offer"
        yield f"{self._figures.names((fitting[0],))} is the {superlative if fitting[1:] else 'only'} {kind}{that_fits}."
        names = [leaf(each).fact for each in worked.inputs]
        subject = self._figures.names((fitting[0],))
        for sentence in self._phrasing.sentences(names, self._truth.of_items(fitting[:1]), fitting[0]):
            yield sentence.replace(subject, "It", 1) if sentence.startswith(subject) else sentence

    def _can_take(self, worked: Worked, taking: CanTake) -> Iterator[str]:
        figures, name = self._figures, self._figures.names((taking.item,))
        plan = figures.names(taking.supposing.taking) or "your plan"
        if worked.result.holds:
            yield f"{name} can go with {plan}."
            facts = self._truth.of_items([taking.item])
            yield from self._phrasing.sentences(
                [n for n in facts if self._facts[n].type == self._money][:1], facts, taking.item
            )
        elif needs := tuple(value.item for value in worked.result.values if isinstance(value, Name)):
            yield f"{name} isn't available with {plan}: it is only for {figures.names(needs)}."
        else:
            yield f"{name} isn't on offer."

    def _is_money(self, worked: Worked) -> bool:
        return self._figures.quantity(worked) == self._money


def _in_case(case: str, sentence: str) -> str:
    return f"{case}, {sentence}" if case else sentence
