"""Changes one fact in the oracle. The answer and the guard's verdict must follow, or they come from elsewhere."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.domain.phrasing import slots_in
from atlas.tools import ToolContext
from oracle.database import Catalog
from oracle.facts import Amount, Day, Fact, Facts, FactShape, Name, Value
from oracle.records import Record
from oracle.tables import Account, Item

_SMALLER = Decimal("0.7")
_LATER = timedelta(days=45)


@dataclass(frozen=True)
class Swapped:
    """Applies the domain's rules, except for one fact."""

    domain: Domain
    fact: str

    def derive(self, account: Account, catalog: Catalog, today: date) -> Facts:
        return self._swapped(self.domain.rules.derive(account, catalog, today), catalog)

    def derive_record(self, record: Record, account: Account, catalog: Catalog, today: date) -> Facts:
        return self._swapped(self.domain.rules.derive_record(record, account, catalog, today), catalog)

    @property
    def shapes(self) -> Mapping[str, FactShape]:
        return self.domain.rules.shapes

    def _swapped(self, facts: Facts, catalog: Catalog) -> Facts:
        if self.fact not in facts:
            return facts
        true = facts[self.fact]
        values = (self._other(true.values[0], true, catalog),) if true.values else ()
        return facts | {self.fact: Fact(holds=bool(values) or not true.holds, values=values, record="a swap")}

    def describe(self, items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
        return self.domain.rules.describe(items, account, catalog, today)

    def _other(self, value: Value, fact: Fact, catalog: Catalog) -> Value:
        match value:
            case Name():
                kin = [Name(item=id) for id, item in catalog.items() if item.kind == catalog[value.item].kind]
                return next((name for name in kin if name not in fact.values), value)
            case Day():
                return Day.of(date(value.year or 1, value.month or 1, value.day or 1) + _LATER)
            case Amount():
                unit = self.domain.declared.quantities[value.quantity].written_size
                units = round(value.number / unit)
                return Amount(number=unit * (int(units * _SMALLER) or units + 2), quantity=value.quantity)


def can_swap(context: ToolContext, name: str) -> bool:
    """Tell whether a fact has a value to change. A cap on an unlimited plan has none."""
    fact = context.truth.facts.get(name)
    return fact is not None and (bool(fact.values) or context.phrasing.declared.facts[name].type == "flag")


def verdicts_that_do_not_follow(components: Components, contexts: Sequence[ToolContext]) -> Iterator[str]:
    """Check a sentence with each fact's true value, and one with the swapped value, under both oracles."""
    for name in components.domain.declared.facts:
        able = [context for context in with_each_record(contexts) if can_swap(context, name)]
        if not able:
            continue
        true = max(able, key=lambda context: context.truth.facts[name].holds)
        swapped = components.tool_context(replace(true.truth, rules=Swapped(components.domain, name)))
        for speaker in (true, swapped):
            draft = _sentence(components.domain, speaker, name)
            for context, oracle in ((true, "true"), (swapped, "swapped")):
                wanted = "rendered" if context is speaker else "held"
                if draft and components.guard.check(draft, context.truth).verdict != wanted:
                    yield f"{name}: {draft!r} was not {wanted} for {context.truth.account.id}'s {oracle} value"


def with_each_record(contexts: Sequence[ToolContext]) -> list[ToolContext]:
    return [*contexts, *(context.about(key) for context in contexts for key in context.truth.records)]


def _sentence(domain: Domain, context: ToolContext, name: str) -> str | None:
    declared, fact = domain.declared.facts[name], context.truth.facts[name]
    if sentence := context.state(name):
        return sentence
    if not fact.values:
        return declared.meaning if fact.holds else declared.opposite
    examples = domain.wording.about[name].states if name in domain.wording.about else []
    example = next((each for each in examples if slots_in(each) == [name]), None)
    return example and example.format_map({name: context.phrasing.value(fact.values[-1])})
