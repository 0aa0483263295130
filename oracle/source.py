"""Defines where accounts come from. The database keeps a copy of each that it has seen, with its writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from oracle.database import Attributes

GUEST = "guest"


class Source(Protocol):
    def account(self, customer: str) -> Attributes | None:
        """Give an account's attributes, or None for an id that is nobody's."""

    def customers(self) -> Sequence[str]:
        """List the ids that the demo offers and that cases may name. A few will do."""

    def write(self, key: str, customer: str, tool: str, updates: Attributes) -> None:
        """Carry out a confirmed action, before it is recorded. After a crash this can be called twice, with one key."""


@dataclass(frozen=True)
class Listed:
    """Serves accounts that were read from a file. Writes stay in the database."""

    accounts: dict[str, Attributes]

    def account(self, customer: str) -> Attributes | None:
        return self.accounts.get(customer)

    def customers(self) -> Sequence[str]:
        return list(self.accounts)

    def write(self, key: str, customer: str, tool: str, updates: Attributes) -> None:
        pass


class Anyone(Listed):
    """Serves a domain with no accounts, where any id will do and nothing is known of it."""

    def __init__(self) -> None:
        super().__init__({GUEST: {}})

    def account(self, customer: str) -> Attributes | None:
        return {}
