"""Defines the agent's tools. A write tool only describes its change, and the engine applies it once agreed."""

import calendar
from datetime import date, timedelta
from typing import Literal

from atlas.tools import Refusal, ToolContext, read_tool, write_tool
from oracle.database import Change

from .records import AddOn, Line, Plan

SATURDAY = 5
SLOTS = {"morning": "between 8am and 1pm", "afternoon": "between 1pm and 6pm"}


@read_tool
def account(context: ToolContext) -> str:
    """The customer's plan, add-ons, price, speeds, minimum term and exit fee."""
    return context.state("plan", "add_ons", "price", "download", "upload", "in_term", "term_end", "exit_fee")


@read_tool
def usage(context: ToolContext) -> str:
    """The customer's data cap, what is used and left, and what happens past the cap."""
    return context.state("cap", "used", "left", "over_by", "throttled", "slowdown", "overage")


@read_tool
def bill(context: ToolContext) -> str:
    """The amount and due date of the customer's next bill."""
    return context.state("bill", "due")


@read_tool
def plans_on_sale(context: ToolContext) -> str:
    """The plans that can be bought today, the cheapest first."""
    plans = {
        id: Plan.model_validate(item.attributes) for id, item in context.truth.catalog.items() if item.kind == "plan"
    }
    on_sale = sorted((id for id in plans if plans[id].open), key=lambda id: plans[id].price)
    return "\n".join(context.describe(id, "price", "download", "cap", "term_length") for id in on_sale)


@read_tool
def outage_status(context: ToolContext) -> str:
    """Whether there is a known outage in the customer's area."""
    outage = context.truth.catalog[_line(context).region].attributes.get("outage")
    return f"There is a known outage in your area: {outage}." if outage else "There is no known outage in your area."


@read_tool
def booking(context: ToolContext) -> str:
    """The engineer's visit that the customer has booked."""
    line = _line(context)
    if line.engineer_visit is None or line.engineer_visit < context.truth.today:
        return "There is no engineer's visit in our diary for you."
    day = line.engineer_visit
    return f"Our diary shows an engineer's visit on {day:%A} {context.date(day)}, {SLOTS[line.engineer_slot]}."


@write_tool
def restart_equipment(context: ToolContext) -> Change:
    """Restart the customer's hub (router) remotely."""
    return Change(
        preview="I can restart your hub from here. A restart is free, keeps your settings, "
        "and takes you offline for about 5 minutes.",
        receipt="I've restarted your hub. Allow 5 minutes for its light to settle.",
    )


@write_tool
def book_engineer(
    context: ToolContext, day: date | None = None, slot: Literal["morning", "afternoon"] = "morning"
) -> Change:
    """Book an engineer to visit the customer's home."""
    booked = _line(context).engineer_visit
    if booked and booked >= context.truth.today:
        raise Refusal(f"Our diary shows an engineer's visit on {context.date(booked)}, so I won't add a second one.")
    free = max(day or date.min, context.truth.today + timedelta(days=2))
    while free.weekday() >= SATURDAY:
        free += timedelta(days=1)
    instead = f"I have no slot on {context.date(day)}. " if day not in (None, free) and day else ""
    return Change(
        preview=f"{instead}I can book an engineer to visit on {free:%A} {context.date(free)}, {SLOTS[slot]}. "
        "The visit is free, unless the fault proves to be in your own wiring or equipment, which costs £65.",
        receipt=f"Your engineer is booked for {free:%A} {context.date(free)}, {SLOTS[slot]}.",
        updates={"engineer_visit": free.isoformat(), "engineer_slot": slot},
    )


@write_tool
def add_add_on(context: ToolContext, add_on: str) -> Change:
    """Add an add-on to the customer's account."""
    line, item = _line(context), context.truth.catalog[add_on]
    extra = AddOn.model_validate(item.attributes)
    if add_on in line.add_ons:
        raise Refusal(f"You already have {item.name} on your account.")
    if not extra.suits(line.plan):
        raise Refusal(f"I'm sorry, I can't add {item.name}, as we don't offer it with your plan.")
    return Change(
        preview=f"I can add {item.name} for you. {context.describe(add_on, 'add_on_price', 'extra_data')}",
        receipt=f"I've added {item.name}.",
        updates={"add_ons": [*line.add_ons, add_on], "next_bill": str(line.next_bill + extra.price)},
    )


@write_tool
def change_plan(context: ToolContext, plan: str) -> Change:
    """Move the customer to another plan."""
    line, catalog = _line(context), context.truth.catalog
    new = Plan.model_validate(catalog[plan].attributes)
    if plan == line.plan:
        raise Refusal(f"You're already on {catalog[plan].name}.")
    if not new.open:
        raise Refusal(f"I'm sorry, {context.describe(plan, 'plan_open')}")
    add_ons = {id: AddOn.model_validate(catalog[id].attributes) for id in line.add_ons}
    kept = [id for id, add_on in add_ons.items() if add_on.suits(plan)]
    lost = [f"{catalog[id].name} would be removed." for id in add_ons if id not in kept]
    term_ends = _last_day(context.truth.today, new.term_months).isoformat() if new.term_months else None
    terms = context.describe(plan, "price", "term_length", "exit_fee")
    return Change(
        preview=" ".join([f"I can move you to {catalog[plan].name} today.", terms, context.state("switch_fee"), *lost]),
        receipt=f"I've moved you to {catalog[plan].name}.",
        updates={
            "plan": plan,
            "add_ons": kept,
            "term_ends": term_ends,
            "next_bill": str(new.price + sum(add_ons[id].price for id in kept)),
        },
    )


def _line(context: ToolContext) -> Line:
    return Line.of(context.truth.account)


def _last_day(start: date, months: int) -> date:
    years, month_index = divmod(start.month - 1 + months, 12)
    year, month = start.year + years, month_index + 1
    days_in_month = calendar.monthrange(year, month)[1]
    if start.day > days_in_month:
        return date(year, month, days_in_month)
    return date(year, month, start.day) - timedelta(days=1)
