"""Derives the one fact that is in no column. Every other is read from the member's row, or from their tier's."""

from datetime import date
from decimal import Decimal

from oracle.database import Catalog
from oracle.facts import Fact, Facts
from oracle.tables import Account


def derive(account: Account, catalog: Catalog, today: date) -> Facts:
    tier, last_day = catalog[account.attributes["tier"]], account.attributes.get("term_ends")
    in_term = last_day is not None and today <= date.fromisoformat(last_day)
    fee = Decimal(tier.attributes.get("leaving_charge", 0) if in_term else 0)
    return {"exit_fee": Fact.amount(fee, "money", f"account {account.id}, tier {tier.id}")}
