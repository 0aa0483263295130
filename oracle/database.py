"""Reads the database of accounts and catalog, and makes the few writes."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import exc, false
from sqlmodel import Session, col, delete, select

from oracle.connection import migrate, open_engine, take_set_up_lock
from oracle.errors import DatabaseUnavailableError, UnknownCustomerError
from oracle.tables import Account, AuditRow, Item, Ticket

Attributes = dict[str, Any]
Catalog = dict[str, Item]

# The driver's messages reach the log, and some name the server.
_ADDRESS = re.compile(r"connection to server (?:at|on) .*? failed: ")


@dataclass(frozen=True)
class Change:
    """What a write would do. Working it out changes nothing, so it can be shown before it is agreed to."""

    preview: str
    """What will happen and what it costs."""
    receipt: str
    updates: dict[str, Any] = field(default_factory=dict)


class Database:
    def __init__(self, url: str) -> None:
        self._engine = open_engine(url)
        with self.transaction() as session:
            migrate(session.connection())

    def replace_catalog(self, items: Sequence[Item]) -> None:
        with self.transaction() as session:
            take_set_up_lock(session.connection())
            session.exec(delete(Item).where(col(Item.id).not_in([item.id for item in items])))
            for item in items:
                session.merge(Item.model_validate(item.model_dump()))

    def records(self, customer: str, given: Attributes) -> tuple[Account, Catalog]:
        """Read the records. Only what the source has changed overwrites the account, so a write is not undone."""
        with self.transaction() as session:
            account = session.get(Account, customer)
            if account is None or account.imported != given:
                take_set_up_lock(session.connection())
                account = session.get(Account, customer, with_for_update=True, populate_existing=True)
                account = account or Account(id=customer)
                last = account.imported
                edited = {name: value for name, value in given.items() if name not in last or last[name] != value}
                kept = {name: value for name, value in account.attributes.items() if name in given or name not in last}
                account.attributes, account.imported = kept | edited, given
                session.add(account)
            return account, _catalog(session)

    def write_once(
        self, key: str, customer: str, tool: str, arguments: dict[str, Any], plan: Callable[[Account, Catalog], Change]
    ) -> AuditRow:
        """Apply the change and its audit row in one transaction, unless this key has been written already."""
        with self.transaction() as session:
            account = _locked_account(session, customer)
            if row := session.get(AuditRow, key):
                return row
            change = plan(account, _catalog(session))
            row = AuditRow(
                key=key,
                account_id=customer,
                tool=tool,
                arguments=arguments,
                before={name: account.attributes.get(name) for name in change.updates},
                after=change.updates,
                receipt=change.receipt,
            )
            account.attributes = account.attributes | change.updates
            session.add_all([account, row])
            return row

    def audit(self, customer: str) -> list[AuditRow]:
        with self.transaction() as session:
            rows = select(AuditRow).where(AuditRow.account_id == customer).order_by(col(AuditRow.written_at))
            return list(session.exec(rows))

    def tickets(self, customer: str) -> list[Ticket]:
        with self.transaction() as session:
            return list(session.exec(select(Ticket).where(Ticket.account_id == customer)))

    def ping(self) -> None:
        """Try a write that changes nothing, since a database may be up and read-only."""
        with self.transaction() as session:
            session.exec(delete(Item).where(false()))

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        try:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                yield session
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = _ADDRESS.sub("", str(getattr(error, "orig", error)).partition("\n")[0])
            raise DatabaseUnavailableError(
                f"Cannot use the database: {cause}. Check ATLAS_DATABASE_URL, or ATLAS_DATA_DIR if that is unset."
            ) from error


def _catalog(session: Session) -> Catalog:
    return {item.id: item for item in session.exec(select(Item).order_by(Item.id))}


def _locked_account(session: Session, customer: str) -> Account:
    account = session.get(Account, customer, with_for_update=True)
    if account is None:
        raise UnknownCustomerError(f"The database has not seen {customer!r}. Read the account through the oracle.")
    return account
