"""Writes facts as plain sentences, in the domain's own wording."""

import calendar
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import Formatter

from atlas.domain.schema import DomainFile, Quantity
from oracle.facts import Amount, Day, Fact, Facts, Name, Value
from oracle.tables import Item


@dataclass(frozen=True)
class Phrasing:
    declared: DomainFile
    catalog: Mapping[str, Item]

    def sentence(self, name: str, facts: Facts, item: str | None = None) -> str | None:
        """State a fact of the customer or of a catalog item, or give None where the domain has nothing to say."""
        if name not in facts:
            return None
        fact = self.declared.facts[name]
        yes, no = (fact.item_says, fact.item_says_not) if item else (fact.says, fact.says_not)
        return self.filled(yes if facts[name].holds else no, facts, item)

    def filled(self, template: str | None, facts: Facts, item: str | None) -> str | None:
        if template is None:
            return None
        slots = {slot: self.values(facts[slot]) for slot in slots_in(template) if slot in facts}
        return template.format_map(slots | {"item": self.catalog[item].name if item else ""})

    def sentences(self, names: Iterable[str], facts: Facts, item: str | None = None) -> list[str]:
        """State several facts. An item is named once, and is "it" after that."""
        first, *rest = dict.fromkeys(filter(None, (self.sentence(name, facts, item) for name in names))) or [""]
        subject = f"{self.catalog[item].name} " if item else None
        rest = [f"It {each.removeprefix(subject)}" if subject and each.startswith(subject) else each for each in rest]
        return [first, *rest] if first else []

    def values(self, fact: Fact) -> str:
        if all(isinstance(value, Name) for value in fact.values):
            return listed(map(self.value, fact.values))
        return self.value(fact.values[0])

    def value(self, value: Value) -> str:
        match value:
            case Name():
                return self.catalog[value.item].name
            case Day():
                parts = (value.day, value.month and calendar.month_name[value.month], value.year)
                return " ".join(str(part) for part in parts if part)
            case Amount():
                return written(value, self.declared.quantities[value.quantity])


def written(amount: Amount, quantity: Quantity) -> str:
    unit = quantity.written_in
    number = amount.number / quantity.written_size
    whole = number == number.to_integral_value()
    digits = f"{number:,.{quantity.decimals}f}" if quantity.decimals and not whole else f"{number.normalize():,f}"
    if unit in quantity.symbols:
        return f"{unit}{digits}"
    if number == 1 and unit not in quantity.units:
        unit = unit.removesuffix("s")
    return f"{digits} {unit}" if unit[0].isalpha() else f"{digits}{unit}"


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def slots_in(template: str) -> list[str]:
    return [slot for _, slot, _, _ in Formatter().parse(template) if slot]
