"""Reads an action's arguments from the customer's own words. Nothing else can supply one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from atlas.domain.folder import Domain
from atlas.domain.schema import Quantity
from atlas.parsing.dates import next_such
from atlas.parsing.values import BARE_NUMBER
from atlas.turn import UnclearRecord
from atlas.understanding.mentions import Mentions
from atlas.understanding.subject import one_record, records_named
from oracle.truth import Truth

Schema = Mapping[str, Any]


@dataclass
class Arguments:
    given: dict[str, Any] = field(default_factory=dict)
    records: list[str] = field(default_factory=list)
    unclear: UnclearRecord | None = None


def arguments_in(mentions: Mentions, schemas: Mapping[str, Schema], domain: Domain, truth: Truth) -> Arguments:
    """Read each argument that the message gives exactly one value for. Items are read from the request."""
    found = Arguments()
    collections = {each.one: name for name, each in domain.declared.collections.items()}
    for name, schema in schemas.items():
        if name in collections:
            named = records_named(mentions, collections[name], domain, truth, in_question=True)
            subject = one_record(named, collections[name], truth)
            found.records, found.unclear = found.records + subject.records, found.unclear or subject.unclear
            values: list[Any] = [truth.records[key].id for key in subject.records]
        elif is_a_date(schema):
            values = [when.isoformat() for _, day in mentions.days if (when := next_such(day, truth.today))]
        else:
            values = _numbers(name, mentions, domain) if is_a_number(schema) else []
        if len(set(values)) == 1:
            found.given[name] = values[0]
    return found


def is_a_date(schema: Schema) -> bool:
    return any(each.get("format") == "date" for each in schema.get("anyOf", [schema]))


def is_a_number(schema: Schema) -> bool:
    return any(each.get("type") in ("number", "integer") for each in schema.get("anyOf", [schema]))


def unit_of(argument: str, domain: Domain) -> tuple[str, str, Decimal] | None:
    """Find the quantity, unit and size that an argument's name gives, as `data`, `gb` and `extra_gb` all do."""
    words = argument.lower().split("_")
    for name, quantity in domain.declared.quantities.items():
        for unit, size in quantity.units.items():
            if unit.lower() in (*words, *(word.removesuffix("s") for word in words)):
                return name, unit, size
        if name in words or (name == domain.declared.money and argument in ("amount", "payment")):
            return name, _base_unit(quantity), Decimal(1)
    return None


def _base_unit(quantity: Quantity) -> str:
    return next((unit for unit, size in (quantity.symbols | quantity.units).items() if size == 1), quantity.written_in)


def _numbers(argument: str, mentions: Mentions, domain: Domain) -> list[str]:
    quantity, _, size = unit_of(argument, domain) or (None, "", Decimal(1))
    numbers = [amount.number / size for _, amount in mentions.amounts(quantity)]
    sizes = domain.declared.quantities[quantity].units if quantity else {}
    for period in (each for each in mentions.periods if each.is_counted or mentions.precedes(each, "for")):
        if period.unit in sizes:
            numbers.append(period.count * sizes[period.unit] / size)
        elif not quantity and period.unit in argument:
            numbers.append(period.count)
    if not (numbers or mentions.amounts()):
        # A bare number is an amount only if it is no part of a record's name.
        bare = mentions.amounts(BARE_NUMBER)
        numbers = [
            amount.number for span, amount in bare if not mentions.precedes(span, r"end\w*(?: in| with)?|line|number")
        ]
    return [f"{number.normalize():f}" for number in numbers]
