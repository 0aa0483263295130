"""Derives what is true for a broadband customer from the account and the catalog."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from oracle.database import Catalog
from oracle.facts import Amount, Fact, Facts
from oracle.tables import Account, Item

from .records import AddOn, Line, Plan

# As domain.toml counts them.
DAYS_IN = {"week": 7, "month": 30}


def derive(account: Account, catalog: Catalog, today: date) -> Facts:
    line = Line.of(account)
    plan = Plan.model_validate(catalog[line.plan].attributes)
    record = f"account {account.id}"
    facts = _package(line.plan, line.add_ons, line.region, catalog)
    return facts | {
        "plan": Fact.names([line.plan], record),
        "add_ons": Fact.names(line.add_ons, record),
        "region": Fact.names([line.region], record),
        "bill": Fact.amount(line.next_bill, "money", record),
        "due": Fact.day(line.due, record),
        "due_in": _time_until(line.due, today, record),
        **_usage(line, _cap(plan, _add_ons(line.add_ons, catalog)), facts["slowdown"], record),
        "extra_charge": _extra_charge(line, plan, _cap(plan, _add_ons(line.add_ons, catalog)), record),
        **_term(line, plan, today, f"{record}, plan {line.plan}"),
    }


def describe(items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
    named = {item.kind: item.id for item in items}
    add_ons = [item.id for item in items if item.kind == "add_on"]
    if account is not None:
        line = Line.of(account)
        if "plan" not in named:
            add_ons = list(dict.fromkeys([*line.add_ons, *add_ons]))
        named = {"plan": line.plan, "region": line.region} | named
    if "plan" not in named:
        return _add_on_facts(add_ons, catalog) if add_ons else {}
    possible = [id for id in add_ons if AddOn.model_validate(catalog[id].attributes).suits(named["plan"])]
    facts = _package(named["plan"], possible, named.get("region"), catalog)
    # Said of a plan, "ties you in" and "is throttled" describe its terms.
    return facts | {"in_term": facts["term_length"], "throttled": facts["slowdown"]}


def _package(plan_id: str, add_on_ids: list[str], region: str | None, catalog: Catalog) -> Facts:
    """Derive what holds for anyone with this plan and these add-ons in this region."""
    plan = Plan.model_validate(catalog[plan_id].attributes)
    add_ons = _add_ons(add_on_ids, catalog)
    record = f"plan {plan_id}"
    together = ", ".join([record, *(f"add-on {id}" for id in add_on_ids)])
    exception = plan.slowed_to_mbps_by_region.get(region or "")
    return _add_on_facts(add_on_ids, catalog) | {
        "plan_open": Fact.flag(plan.open, record),
        "price": Fact.amount(plan.price + sum(add_on.price for add_on in add_ons), "money", together),
        "download": Fact.amount(plan.download_mbps, "speed", record),
        "upload": Fact.amount(plan.upload_mbps, "speed", record),
        "cap": Fact.amount(_cap(plan, add_ons), "data", together),
        "fair_use": Fact.amount(plan.fair_use_gb, "data", record),
        "slowdown": Fact.amount(
            exception or plan.slowed_to_mbps, "speed", f"{record}, region {region}" if exception else record
        ),
        "overage": Fact.amount(plan.overage_price, "money", record),
        "overage_block": Fact.amount(plan.overage_block_gb, "data", record),
        "cut_off": Fact.flag(False, record),
        "term_length": Fact.amount((plan.term_months or 0) * DAYS_IN["month"], "duration", record),
        "exit_fee": Fact.amount(plan.exit_fee, "money", record),
        "switch_fee": Fact.flag(False, record),
    }


def _add_on_facts(ids: list[str], catalog: Catalog) -> Facts:
    add_ons = _add_ons(ids, catalog)
    record = ", ".join(f"add-on {id}" for id in ids) or "no add-on"
    return {
        "add_on_price": Fact.amount(sum(add_on.price for add_on in add_ons), "money", record),
        "extra_data": Fact.amount(sum(add_on.extra_gb for add_on in add_ons), "data", record),
    }


def _usage(line: Line, cap: int | None, slowdown: Fact, record: str) -> Facts:
    over_cap = cap is not None and line.used_gb > cap
    facts = {
        "used": Fact.amount(line.used_gb, "data", record),
        "over_cap": Fact.flag(over_cap, record),
        "over_by": Fact.amount(line.used_gb - cap if cap and over_cap else None, "data", record),
        "throttled": slowdown if over_cap else Fact.flag(False, record),
    }
    if cap is not None:
        facts["left"] = Fact.amount(max(cap - line.used_gb, Decimal(0)), "data", record)
        share = round(100 * line.used_gb / cap)
        facts["used_share"] = Fact.amount(share, "percent", record)
        facts["left_share"] = Fact.amount(max(100 - share, 0), "percent", record)
    return facts


def _extra_charge(line: Line, plan: Plan, cap: int | None, record: str) -> Fact:
    # Part of a block is charged as a whole one.
    blocks = (
        math.ceil(max(line.used_gb - cap, Decimal(0)) / plan.overage_block_gb) if cap and plan.overage_block_gb else 0
    )
    return Fact.amount(blocks * (plan.overage_price or 0), "money", f"{record}, plan {line.plan}")


def _term(line: Line, plan: Plan, today: date, record: str) -> Facts:
    # The term's last day is inside the term.
    in_term = line.term_ends is not None and today <= line.term_ends
    return {
        "in_term": Fact.flag(in_term, record),
        "term_end": Fact.day(line.term_ends, record),
        "free_from": Fact.day(line.term_ends and line.term_ends + timedelta(days=1), record),
        "term_left": _time_until(line.term_ends, today, record),
        "exit_fee": Fact.amount(plan.exit_fee if in_term else 0, "money", record),
    }


def _time_until(day: date | None, today: date, record: str) -> Fact:
    """Count the days, and whole weeks and months rounded either way, since that is how people say it."""
    if day is None or day < today:
        return Fact.flag(False, record)
    days = (day - today).days
    units = [unit for unit in (DAYS_IN["week"], DAYS_IN["month"]) if days >= 2 * unit]
    spans = [days, *(unit * whole for unit in units for whole in (days // unit, -(-days // unit)))]
    values = tuple(Amount(number=Decimal(span), quantity="duration") for span in spans)
    return Fact(holds=True, values=values, record=record)


def _cap(plan: Plan, add_ons: list[AddOn]) -> int | None:
    return None if plan.cap_gb is None else plan.cap_gb + sum(add_on.extra_gb for add_on in add_ons)


def _add_ons(ids: list[str], catalog: Catalog) -> list[AddOn]:
    return [AddOn.model_validate(catalog[id].attributes) for id in ids]
