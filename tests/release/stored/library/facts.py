"""The loan limit is in no column of that name, so it is known only if these functions are called."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from oracle.database import Catalog
from oracle.facts import Amount, Fact, Facts
from oracle.tables import Account, Item


def derive(account: Account, catalog: Catalog, today: date) -> Facts:
    tier, record = catalog[account.attributes["membership"]], f"account {account.id}"
    expires = date.fromisoformat(account.attributes["card_expires"])
    return {
        "membership": Fact.names([tier.id], record),
        "fine": Fact.amount(Decimal(account.attributes["fine"]), "money", record),
        "card_expires": Fact.day(expires, record) if today <= expires else Fact.flag(False, record),
        "loan_limit": _loan_limit(tier),
    }


def describe(items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
    return {"loan_limit": _loan_limit(items[0])} if items else {}


def _loan_limit(tier: Item) -> Fact:
    books = Amount(number=Decimal(tier.attributes["books"]), quantity="books")
    return Fact(holds=True, values=(books,), record=f"tier {tier.id}")
