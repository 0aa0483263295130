"""Derives the facts that are in no column. Every other is read from a row, or from the line's plan."""

from datetime import date
from decimal import Decimal

from oracle.database import Catalog
from oracle.facts import Fact, Facts
from oracle.records import Record, records_in
from oracle.tables import Account


def derive(account: Account, catalog: Catalog, today: date) -> Facts:
    lines, bills = (
        [record.attributes for record in records_in(account.attributes).values() if record.collection == collection]
        for collection in ("lines", "bills")
    )
    monthly = sum(Decimal(catalog[line["plan"]].attributes["price"]) for line in lines)
    owed = sum(Decimal(bill["total"]) for bill in bills if not bill["paid"])
    return {
        "monthly_total": Fact.amount(monthly, "money", f"account {account.id}"),
        "balance": Fact.amount(owed, "money", f"account {account.id}"),
    }


def derive_record(record: Record, account: Account, catalog: Catalog, today: date) -> Facts:
    line = record.attributes
    if record.collection != "lines":
        return {}
    if (included := catalog[line["plan"]].attributes.get("allowance")) is None:
        return {"allowance": Fact(holds=False, record=f"line {record.id}, plan {line['plan']}")}
    allowance = Decimal(included) + Decimal(line["topped_up"])
    return {
        "allowance": Fact.amount(allowance, "data", f"line {record.id}, plan {line['plan']}"),
        "left": Fact.amount(max(allowance - Decimal(line["used"]), Decimal(0)), "data", f"line {record.id}"),
    }
