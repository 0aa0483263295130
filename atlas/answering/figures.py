"""Writes a calculation's figures as phrases, such as "£27 a month on this plan"."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from atlas.domain.locale import written_number
from atlas.domain.phrasing import Phrasing, listed
from oracle.arithmetic import PERCENT
from oracle.calculations import Difference, FactOf, Figure, Ratio, Sum, TimeUntil, Total, Worked, facts_in
from oracle.facts import Amount, Day
from oracle.supposition import Supposition, can_hold_several
from oracle.truth import Truth

_PERIODS = ("minute", "hour", "day", "week", "month", "year")


@dataclass(frozen=True)
class Figures:
    phrasing: Phrasing
    truth: Truth

    def amount(self, number: Decimal, quantity: str) -> str:
        """Write an amount, and say "about" if that rounds it."""
        declared = self.phrasing.declared.quantities.get(quantity)
        size, decimals = (declared.written_size, declared.decimals or 1) if declared else (Decimal(1), 1)
        rounded = (number / size).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP).normalize() * size
        if declared:
            written = self.phrasing.value(Amount(number=rounded, quantity=quantity))
        else:
            unit = quantity if quantity == PERCENT else f" {_plural(quantity, rounded)}"
            written = written_number(rounded, self.phrasing.declared.locale) + unit
        return written if abs(rounded - number) < Decimal("1e-9") else f"about {written}"

    def size(self, worked: Worked) -> str:
        """Write a result without its sign."""
        return self.amount(abs(worked.number), self.quantity(worked))

    def quantity(self, worked: Worked) -> str:
        amounts = (value.quantity for value in worked.result.values if isinstance(value, Amount))
        return next(amounts, None) or self.phrasing.declared.facts[leaf(worked).fact].type

    def span(self, worked: Worked) -> str:
        """Say what a figure is for, as in " a month" or " over 12 months"."""
        match worked.calculation:
            case Total(unit=unit) if unit in _PERIODS:
                is_one = worked.inputs[1].number == 1 and self.quantity(worked.inputs[1]) == unit
                return f" {_per(unit)}" if is_one else f" over {self.size(worked.inputs[1])}"
            case Total(unit=unit) if unit != "times":
                return f" for {self.size(worked.inputs[1])}"
            case FactOf(fact=fact) if per := self.phrasing.declared.facts[fact].per:
                return f" {_per(per)}"
            case Figure(per=per) if per:
                return f" {_per(per)}"
            case Sum() | Difference() if len(spans := {self.span(each) for each in worked.inputs}) == 1:
                return spans.pop()
        return ""

    def case(self, worked: Worked) -> str:
        """Say what a figure is of, as in "on this plan" or "with that add-on". The customer's own today gives ""."""
        cases = [each for each in leaves(worked) if each.items or each.supposing or each.record]
        if not cases:
            return ""
        if cases[0].items:
            return self._with(tuple(item for each in cases for item in each.items), "for")
        record = self.truth.records.get(cases[0].record or "")
        other = record and record != self.truth.record and not cases[0].supposing
        return f"for {self.phrasing.name_of(record)}" if record and other else self.supposed(cases[0].supposing)

    def supposed(self, supposition: Supposition) -> str:
        parts = [self._with(supposition.taking, "with")]
        if supposition.dropping:
            parts.append(f"without {self.names(supposition.dropping)}")
        if supposition.usage:
            fact, number = supposition.usage
            parts.append(f"at {self.amount(number, self.phrasing.declared.facts[fact].type)}")
        if supposition.on:
            parts.append(f"on {self.phrasing.value(Day.of(supposition.on))}")
        return " ".join(filter(None, parts))

    def names(self, items: tuple[str, ...], conjunction: str = "and") -> str:
        return listed((self.truth.catalog[item].name for item in items), conjunction)

    def noun(self, fact: str) -> str:
        return next(iter(self.phrasing.declared.facts[fact].called), fact.replace("_", " "))

    def steps(self, worked: Worked) -> str:
        """Show how a figure was reached, as in "12 months at £22 a month". A plain fact has no steps."""
        match worked.calculation:
            case Total():
                each, count = worked.inputs
                if worked.calculation.unit == "times":
                    return f"{count.number} × {self.steps(each) or self.rate(each)}"
                whole = "whole " * isinstance(count.calculation, TimeUntil)
                return f"{self.size(count).replace(' ', f' {whole}', 1)} at {self.rate(each)}"
            case Sum():
                return " plus ".join(self._term(each) for each in worked.inputs)
            case Difference(is_a_remainder=True):
                return " less ".join(self._term(each) for each in worked.inputs)
            case Ratio() | Difference():
                sign = "less" if isinstance(worked.calculation, Difference) else "divided by"
                return f" {sign} ".join(self.size(each) for each in worked.inputs)
        return ""

    def rate(self, worked: Worked) -> str:
        """Write a rate. One from an article comes with its name there, so that a wrong choice of it can be seen."""
        words = worked.calculation.words if isinstance(worked.calculation, Figure) else ""
        return f"{self.size(worked)}{self.span(worked)}{words and f' for {words}'}"

    def _term(self, worked: Worked) -> str:
        term = worked.calculation
        if isinstance(term, Figure):
            return f"{self.size(worked)} for {term.words}" if term.words else self.size(worked)
        if isinstance(term, FactOf):
            named = term.items or (term.record and not term.supposing and self.case(worked))
            return f"{self.size(worked)} {self.case(worked) if named else f'for the {self.noun(term.fact)}'}"
        return self.steps(worked)

    def _with(self, items: tuple[str, ...], word_for_extras: str) -> str:
        extras = tuple(item for item in items if can_hold_several(self.truth, self.truth.catalog[item].kind))
        others = tuple(item for item in items if item not in extras)
        parts = (others and f"on {self.names(others)}", extras and f"{word_for_extras} {self.names(extras)}")
        return " ".join(part for part in parts if part)


def leaves(worked: Worked) -> list[FactOf]:
    return list(facts_in(worked.calculation))


def leaf(worked: Worked) -> FactOf:
    return next(iter(leaves(worked)), FactOf(fact=""))


def _per(unit: str) -> str:
    return (
        f"{'an' if unit == 'hour' else 'a'} {unit}" if unit in _PERIODS else "each" if unit == "each" else f"per {unit}"
    )


def _plural(unit: str, number: Decimal) -> str:
    if number == 1 or unit.endswith("s"):
        return unit
    return "people" if unit == "person" else f"{unit}s"
