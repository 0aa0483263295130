"""Offers the oracle's calculations to a model as read tools. A domain binds them by name, like its own.

Their arguments are flat, since a small model cannot fill in a nested one.
"""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from atlas.answering.working import Working
from atlas.domain.schema import DomainFile
from atlas.domain.usage import usage_of
from atlas.planning.question import MESSAGE
from atlas.tools import DeclaredTool, Refusal, ToolContext, read_tool
from oracle.arithmetic import PERCENT, calculate, converted
from oracle.calculations import (
    Best,
    Calculation,
    CanTake,
    Difference,
    FactOf,
    Figure,
    Ratio,
    TimeUnit,
    TimeUntil,
    Total,
)
from oracle.facts import Amount
from oracle.predicates import Constraint
from oracle.supposition import Supposition

Number = Annotated[Decimal, Field(ge=0, le=10**9, decimal_places=6)]


@read_tool
def what_if(
    context: ToolContext,
    fact: str,
    taking: tuple[str, ...] = (),
    dropping: tuple[str, ...] = (),
    usage: Number | None = None,
    on: date | None = None,
    record: str | None = None,
) -> str:
    """Work out what a fact would be with or without some items, at a usage, or on a date."""
    taking, dropping = (tuple(_id_of(context, each) for each in items) for items in (taking, dropping))
    record = record and _id_of(context, record)
    used = usage_of(context.phrasing.declared, context.truth.about(record))
    if usage is not None and used is None:
        raise Refusal("This account has no usage to suppose.")
    at = (used, usage) if used and usage is not None else None
    supposed = Supposition(taking=taking, dropping=dropping, usage=at, on=on)
    return _in_words(context, FactOf(fact=fact, record=record, supposing=supposed))


@read_tool
def compare(
    context: ToolContext,
    fact: str,
    first: str,
    second: str | None = None,
    how: Literal["difference", "ratio", "share"] = "difference",
) -> str:
    """Compare a fact for an item or record with another's. With no second, it is compared with the customer's own."""
    left, right = (_side(context, fact, each) for each in (first, second))
    if how == "difference":
        return _in_words(context, Difference(left=left, right=right))
    return _in_words(context, Ratio(part=left, whole=right, unit=PERCENT if how == "share" else "times"))


@read_tool
def total_over(context: ToolContext, fact: str, count: Number, unit: TimeUnit, of: str | None = None) -> str:
    """Add up a recurring amount over a period, for the customer or for an item or record."""
    if (per := context.phrasing.declared.facts[fact].per) is None:
        raise Refusal(f"{fact} does not recur.")
    period = Figure(amount=Amount(number=converted(count, unit, per), quantity=per), source=MESSAGE)
    return _in_words(context, Total(each=_side(context, fact, of), count=period, unit=per))


@read_tool
def time_until(context: ToolContext, fact: str, unit: TimeUnit = "day", record: str | None = None) -> str:
    """Count the time from today until a date of the account."""
    return _in_words(context, TimeUntil(day=FactOf(fact=fact, record=record and _id_of(context, record)), unit=unit))


@read_tool
def best_item(
    context: ToolContext,
    kind: str,
    fact: str,
    highest: bool = False,
    at_least: dict[str, Number] | None = None,
    at_most: dict[str, Number] | None = None,
) -> str:
    """Find the item of a kind with the lowest or highest of a fact. Bounds are by fact, and a bound of 0 means none."""
    declared = context.phrasing.declared.facts
    if unknown := {*(at_least or {}), *(at_most or {})} - declared.keys():
        raise Refusal(f"There is no fact {min(unknown)[:40]!r}.")
    constraints = [
        Constraint(fact=name, value=Amount(number=bound, quantity=declared[name].type), comparison=comparison)
        if bound
        else Constraint(fact=name, holds=False)
        for comparison, bounds in (("at least", at_least), ("at most", at_most))
        for name, bound in (bounds or {}).items()
    ]
    return _in_words(context, Best(kind=kind, by=fact, highest=highest, constraints=tuple(constraints)))


@read_tool
def can_take(context: ToolContext, item: str, record: str | None = None) -> str:
    """Find whether the customer can have an item."""
    return _in_words(context, CanTake(item=_id_of(context, item), record=record and _id_of(context, record)))


def facts_for(tool: DeclaredTool, declared: DomainFile) -> tuple[str, ...]:
    """List the facts that a tool can work with, which is fewer for a model to read and to choose wrongly from."""
    facts = declared.facts
    amounts = [name for name, fact in facts.items() if fact.type in declared.quantities]
    fitting = {
        compare: amounts,
        total_over: [name for name in amounts if facts[name].per],
        time_until: [name for name, fact in facts.items() if fact.type == "date"],
        best_item: [name for name in amounts if facts[name].item_says],
    }
    return tuple(fitting.get(tool) or facts)


def _id_of(context: ToolContext, given: str) -> str:
    """Find an item or record by its id or its name. A model that knows neither is told the ids."""
    truth = context.truth
    names = {id: item.name for id, item in truth.catalog.items()}
    names |= {key: context.phrasing.name_of(record) for key, record in truth.records.items()}
    for id, name in names.items():
        if given.casefold() in (id.casefold(), name.casefold()):
            return id
    raise Refusal(
        f"There is no {given[:40]!r}. Choose from: {', '.join(f'{id} ({name})' for id, name in names.items())}."
    )


def _side(context: ToolContext, fact: str, given: str | None) -> FactOf:
    id = given and _id_of(context, given)
    if id in context.truth.records:
        return FactOf(fact=fact, record=id)
    return FactOf(fact=fact, items=(id,) if id else ())


def _in_words(context: ToolContext, calculation: Calculation) -> str:
    return " ".join(Working(context.phrasing, context.truth).sentences([calculate(calculation, context.truth)]))
