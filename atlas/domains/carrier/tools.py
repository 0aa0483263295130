"""Defines the carrier's actions. An argument called `line` puts that line in focus, as `context.record`."""

from decimal import Decimal

from atlas.tools import Refusal, ToolContext, write_tool
from oracle.database import Change

MOST_GB = 10


@write_tool
def top_up_data(context: ToolContext, line: str, data: Decimal) -> Change:
    """Add extra data to a line, until its data next resets."""
    facts, record = context.truth.facts, context.record
    if facts["suspended"].holds or not facts["allowance"].holds:
        reason = "suspended" if facts["suspended"].holds else "allowance"
        raise Refusal(f"{context.state(reason)} So I can't top it up.")
    if not 0 < data <= MOST_GB:
        raise Refusal(f"One top-up can be up to {MOST_GB} GB.")
    cost = data * facts["top_up_price"].number
    added = f"{context.amount(data, 'data')} to {context.record_name}"
    return Change(
        preview=f"I can add {added}. That would put {context.amount(cost, 'money')} on your next bill.",
        receipt=f"I've added {added}.",
        updates=record.updates(topped_up=str(Decimal(record.attributes["topped_up"]) + data)),
    )


@write_tool
def suspend_line(context: ToolContext, line: str) -> Change:
    """Suspend a line, so that nobody can use it."""
    if context.truth.facts["suspended"].holds:
        raise Refusal(context.state("suspended"))
    return Change(
        preview=f"I can suspend {context.record_name} now. Suspending is free, and you can undo it at any time.",
        receipt=f"I've suspended {context.record_name}.",
        updates=context.record.updates(suspended=True),
    )


@write_tool
def resume_line(context: ToolContext, line: str) -> Change:
    """Lift a line's suspension."""
    if not context.truth.facts["suspended"].holds:
        raise Refusal(context.state("suspended"))
    return Change(
        preview=f"I can switch {context.record_name} back on now, at no charge.",
        receipt=f"I've switched {context.record_name} back on.",
        updates=context.record.updates(suspended=False),
    )
