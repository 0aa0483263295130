"""Reads an action's arguments from the customer's own words. A model may only choose among the values read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from atlas.domain.folder import Domain
from atlas.domain.schema import Quantity
from atlas.parsing.dates import next_such
from atlas.parsing.values import BARE_NUMBER
from atlas.turn import UnclearRecord
from atlas.understanding.mentions import Mentions
from atlas.understanding.subject import Subject, one_record, records_named
from oracle.truth import Truth

Schema = Mapping[str, Any]

_WEEKDAYS = ("mon", "tues?", "wed(?:nes|s)?", "thur?s?", "fri", "sat(?:ur)?", "sun")
# "Sat" and "sun" are words too, and a fault "since Monday" is no wish for one.
_A_DAY = r"(?<!since )(?<!last )(?<!until )(?<!every )\b(?!sat\b|sun\b){}\b"


@dataclass
class Arguments:
    mentioned: dict[str, list[Any]] = field(default_factory=dict)
    """The values in the message for each amount, date, record or choice. Items and free text are not among them."""
    records: list[str] = field(default_factory=list)
    unclear: UnclearRecord | None = None

    @property
    def given(self) -> dict[str, Any]:
        return {name: values[0] for name, values in self.mentioned.items() if len(set(values)) == 1}


def arguments_in(
    mentions: Mentions, schemas: Mapping[str, Schema], domain: Domain, truth: Truth, in_focus: Sequence[str] = ()
) -> Arguments:
    """Read the values that the message gives for each argument. Items are read from the request."""
    found = Arguments()
    collections = {each.one: name for name, each in domain.declared.collections.items()}
    for name, schema in schemas.items():
        if name in collections:
            named = records_named(mentions, collections[name], domain, truth, in_question=True)
            subject = one_record(named, collections[name], truth)
            if subject.unclear and (meant := [key for key in in_focus if key in subject.unclear.fitting]):
                subject = Subject(records=meant)
            found.records, found.unclear = found.records + subject.records, found.unclear or subject.unclear
            values: list[Any] = [truth.records[key].id for key in subject.records]
        elif is_a_date(schema):
            values = [day.isoformat() for day in days_wished_for(mentions, truth.today)]
        elif "enum" in schema and all(item.kind != name for item in domain.items):
            values = [each for each in schema["enum"] if mentions.says(re.escape(str(each).replace("_", " ")))]
        elif is_a_number(schema):
            values = _numbers(name, mentions, domain)
        else:
            continue
        found.mentioned[name] = values
    return found


def days_wished_for(mentions: Mentions, today: date) -> list[date]:
    """Read the dates to come that a message gives. A weekday means the next one."""
    dated = [next_such(day, today) for span, day in mentions.days if not mentions.precedes(span, "since")]
    ahead = {"(?<!after )tomorrow": 1, "day after tomorrow": 2}
    ahead |= {f"{name}(?:day)?": (place - today.weekday() - 1) % 7 + 1 for place, name in enumerate(_WEEKDAYS)}
    named = [days for words, days in ahead.items() if re.search(_A_DAY.format(words), mentions.text, re.IGNORECASE)]
    return [day for day in dated if day] or [today + timedelta(days) for days in named]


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
