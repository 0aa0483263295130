"""Writes facts as plain sentences, in the domain's own wording."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from string import Formatter

from atlas.domain.locale import written_amount, written_day
from atlas.domain.schema import DomainFile
from oracle.facts import Amount, Day, Fact, Facts, Name, Value
from oracle.records import Record
from oracle.tables import Item


@dataclass(frozen=True)
class Phrasing:
    declared: DomainFile
    catalog: Mapping[str, Item]
    record: Record | None = None
    """What `{record}` stands for."""

    def sentence(self, name: str, facts: Facts, item: str | None = None) -> str | None:
        """State a fact of the customer or of a catalog item, or give None where the domain has nothing to say."""
        if name not in facts:
            return None
        fact = self.declared.facts[name]
        yes, no = (fact.item_says, fact.item_says_not) if item else (fact.says, fact.says_not)
        stated = self.filled(yes if facts[name].holds else no, facts, item)
        return " ".join(filter(None, [stated, *self.credits({name: facts[name]})])) or None

    def credits(self, facts: Facts) -> list[str]:
        """Call each debt of less than nothing a credit."""
        debts = [fact for name, fact in facts.items() if fact.number < 0 and self.declared.is_a_debt(name)]
        amounts = [Amount(number=-fact.number, quantity=self.declared.money or "") for fact in debts]
        return [self.declared.replies.in_credit.format(amount=self.value(amount)) for amount in amounts]

    def filled(self, template: str | None, facts: Facts, item: str | None) -> str | None:
        if template is None:
            return None
        slots = {slot: self.values(facts[slot]) for slot in slots_in(template) if slot in facts}
        slots |= {"item": self.catalog[item].name if item else ""}
        if "{record}" not in template:
            return template.format_map(slots)
        return capitalised(template.format_map(slots | {"record": self.name_of(self.record)})) if self.record else None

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
                return written_day(value, self.declared.locale)
            case Amount():
                return written_amount(value.number, self.declared.quantities[value.quantity], self.declared.locale)

    def name_of(self, record: Record) -> str:
        collection = self.declared.collections[record.collection]
        slots = {name: str(value) for name, value in record.attributes.items()}
        if collection.date:
            slots[collection.date] = self.value(Day.of(date.fromisoformat(slots[collection.date])))
        return collection.named.format_map(slots)


def capitalised(text: str) -> str:
    """Capitalise a sentence, unless it opens with a name such as iPad."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def slots_in(template: str) -> list[str]:
    return [slot for _, slot, _, _ in Formatter().parse(template) if slot]
