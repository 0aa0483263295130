"""Holds one customer's records at one moment, and the facts that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Protocol

from oracle.database import Attributes, Catalog, Database
from oracle.errors import UnknownCustomerError
from oracle.facts import Facts, Name
from oracle.source import Source
from oracle.tables import Account, Item


class Rules(Protocol):
    """Says how facts follow from records. A domain's `facts.py` is such a module."""

    def derive(self, account: Account, catalog: Catalog, today: date) -> Facts:
        """Derive what is true for this account today."""

    def describe(self, items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
        """Derive what is true of these items: for this account if it took them, or with no account, for anyone."""


@dataclass(frozen=True)
class Truth:
    account: Account
    catalog: Catalog
    today: date
    rules: Rules

    @cached_property
    def facts(self) -> Facts:
        return self.rules.derive(self.account, self.catalog, self.today)

    @cached_property
    def holdings(self) -> list[Item]:
        """List the catalog items that the customer has: where traversal starts and what search is filtered by."""
        values = (value for fact in self.facts.values() for value in fact.values)
        return [self.catalog[id] for id in dict.fromkeys(v.item for v in values if isinstance(v, Name))]

    def of_items(self, ids: Sequence[str]) -> Facts:
        return self.rules.describe([self.catalog[id] for id in ids], None, self.catalog, self.today)

    def if_taken(self, ids: Sequence[str]) -> Facts:
        return self.rules.describe([self.catalog[id] for id in ids], self.account, self.catalog, self.today)


@dataclass(frozen=True)
class Oracle:
    database: Database
    source: Source
    rules: Rules
    frozen_today: date | None = None

    def truth(self, customer: str) -> Truth:
        today = self.frozen_today or date.today()
        return Truth(*self.database.records(customer, account_in(self.source, customer)), today, self.rules)


def account_in(source: Source, customer: str) -> Attributes:
    attributes = source.account(customer) if customer and customer.isprintable() else None
    if attributes is None:
        example = "".join(f", such as {id}" for id in source.customers()[:1])
        raise UnknownCustomerError(f"Unknown customer {customer[:40]!r}. Give an account's id{example}.")
    return attributes
