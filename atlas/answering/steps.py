"""Lays a calculation out step by step, with each input's record, for `--explain` and the layers panel."""

from collections.abc import Iterator

from oracle.calculations import FactOf, Worked
from oracle.facts import Amount, Day, Fact, Value


def steps_of(worked: Worked, depth: int = 0) -> Iterator[str]:
    """Give a line for the result, and an indented one for each input."""
    record = "" if worked.inputs else f" ({worked.result.record})"
    yield f"{'  ' * depth}{_name(worked)} = {_result(worked.result)}{record}"
    for each in worked.inputs:
        yield from steps_of(each, depth + 1)


def _name(worked: Worked) -> str:
    if not isinstance(wanted := worked.calculation, FactOf):
        return wanted.operation
    supposed = wanted.supposing
    qualifiers = {
        "of": ", ".join(wanted.items) or wanted.record,
        "with": ", ".join(supposed.taking),
        "without": ", ".join(supposed.dropping),
        "at": supposed.usage and f"{supposed.usage[0]} {supposed.usage[1]}",
        "on": supposed.on,
    }
    return " ".join([wanted.fact, *(f"{word} {what}" for word, what in qualifiers.items() if what)])


def _result(fact: Fact) -> str:
    return ", ".join(map(_value, fact.values)) or ("yes" if fact.holds else "no")


def _value(value: Value) -> str:
    if isinstance(value, Amount):
        return f"{round(value.number, 4).normalize():f} {value.quantity}"
    return f"{value.year}-{value.month:02}-{value.day:02}" if isinstance(value, Day) else value.item
