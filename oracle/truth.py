"""Holds one customer's records at one moment, and the facts that follow from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Protocol, Self

from oracle.database import Attributes, Catalog, Database
from oracle.errors import UndefinedError, UnknownCustomerError
from oracle.facts import Facts, FactShape, Name
from oracle.records import Record, records_in
from oracle.source import Source
from oracle.tables import Account, Item


class Rules(Protocol):
    """Says how facts follow from what is stored."""

    @property
    def shapes(self) -> Mapping[str, FactShape]: ...

    def derive(self, account: Account, catalog: Catalog, today: date) -> Facts:
        """Derive what is true for this account today."""

    def derive_record(self, record: Record, account: Account, catalog: Catalog, today: date) -> Facts:
        """Derive what is true of one of the account's records today."""

    def describe(self, items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
        """Derive what is true of these items: for this account if it took them, or with no account, for anyone."""


@dataclass(frozen=True)
class Truth:
    account: Account
    catalog: Catalog
    today: date
    rules: Rules
    record: Record | None = None
    """The record in focus, whose facts stand beside the account's."""

    @cached_property
    def facts(self) -> Facts:
        facts = self.rules.derive(self.account, self.catalog, self.today)
        if self.record is None:
            return facts
        return facts | self.rules.derive_record(self.record, self.account, self.catalog, self.today)

    @cached_property
    def records(self) -> dict[str, Record]:
        declared = {shape.of for shape in self.rules.shapes.values()}
        return {key: each for key, each in records_in(self.account.attributes).items() if each.collection in declared}

    def records_of(self, collection: str | None) -> list[Record]:
        return [record for record in self.records.values() if record.collection == collection]

    def about(self, key: str | None) -> Self:
        """Put one of this account's records in focus."""
        if key is not None and key not in self.records:
            raise UndefinedError(f"This account has no record {key[:40]!r}.")
        return replace(self, record=self.records[key]) if key else self

    @cached_property
    def holdings(self) -> list[Item]:
        """List the catalog items that the customer has: where traversal starts and what search is filtered by."""
        others = [
            key for key, each in self.records.items() if not self.record or each.collection != self.record.collection
        ]
        facts = (fact for truth in (self, *map(self.about, others)) for fact in truth.facts.values())
        ids = (value.item for fact in facts for value in fact.values if isinstance(value, Name))
        return [self.catalog[id] for id in dict.fromkeys(ids)]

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
