"""The database of accounts and catalog: opening and migrating it, reading it, and the few writes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import ArgumentError, DatabaseError
from sqlmodel import Session, col, create_engine, select

from oracle.errors import DatabaseUnavailableError, OracleError, UnknownCustomerError
from oracle.tables import Account, AuditRow, Item, Ticket

Catalog = dict[str, Item]


@dataclass(frozen=True)
class Change:
    """What a write would do. Working it out changes nothing, so it can be shown before it is agreed to."""

    preview: str
    """What will happen and what it costs."""
    receipt: str
    updates: dict[str, Any] = field(default_factory=dict)


class Database:
    def __init__(self, url: str) -> None:
        self._engine = _engine(url)
        with self._session() as session:
            _migrate(session.connection())

    def import_records(self, items: Sequence[Item], accounts: Sequence[Account]) -> None:
        """Add or update records. Only the attributes that differ from the last import overwrite an account's."""
        with self._session() as session:
            for item in items:
                session.merge(Item.model_validate(item.model_dump()))
            for incoming in accounts:
                account = session.get(Account, incoming.id) or Account(id=incoming.id)
                edited = {
                    name: value
                    for name, value in incoming.attributes.items()
                    if name not in account.imported or account.imported[name] != value
                }
                dropped = account.imported.keys() - incoming.attributes.keys()
                kept = {name: value for name, value in account.attributes.items() if name not in dropped}
                account.attributes, account.imported = kept | edited, incoming.attributes
                session.add(account)

    def records(self, customer: str) -> tuple[Account, Catalog]:
        with self._session() as session:
            return _account(session, customer), _catalog(session)

    def account(self, customer: str) -> Account:
        with self._session() as session:
            return _account(session, customer)

    def known_customers(self, ids: Sequence[str]) -> set[str]:
        with self._session() as session:
            return set(session.exec(select(Account.id).where(col(Account.id).in_(ids))))

    def write_once(
        self,
        key: str,
        customer: str,
        tool: str,
        arguments: dict[str, Any],
        plan: Callable[[Account, Catalog], Change],
    ) -> AuditRow:
        """Apply the change and its audit row in one transaction, unless this key has been written already."""
        with self._session() as session:
            account = _account(session, customer, lock=True)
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
        with self._session() as session:
            rows = select(AuditRow).where(AuditRow.account_id == customer).order_by(col(AuditRow.written_at))
            return list(session.exec(rows))

    def open_ticket(self, customer: str, reason: str, summary: str) -> Ticket:
        with self._session() as session:
            ticket = Ticket(account_id=customer, reason=reason, summary=summary)
            session.add(ticket)
            return ticket

    def tickets(self, customer: str) -> list[Ticket]:
        with self._session() as session:
            return list(session.exec(select(Ticket).where(Ticket.account_id == customer)))

    @contextmanager
    def _session(self) -> Iterator[Session]:
        try:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                yield session
        except DatabaseError as error:
            raise DatabaseUnavailableError(
                f"Cannot use the database at {self._engine.url}: {str(error.orig).splitlines()[0]}. "
                "Check ATLAS_DATABASE_URL."
            ) from error


def _engine(url: str) -> Engine:
    try:
        engine = create_engine(url, pool_pre_ping=True)
    except (ArgumentError, ImportError, ValueError) as error:
        raise OracleError(
            f"ATLAS_DATABASE_URL is not usable: {error}. Give an SQLAlchemy URL such as sqlite:///atlas.db."
        ) from error
    if engine.dialect.name == "sqlite":
        event.listen(engine, "begin", _take_write_lock)
    return engine


def _take_write_lock(connection: Connection) -> None:
    # SQLite has no row locks. Locking at the start makes a second process wait where it would have raced.
    connection.exec_driver_sql("PRAGMA busy_timeout = 30000")
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise OracleError(f"The database was written by a newer Atlas ({error}). Upgrade Atlas.") from error


def _catalog(session: Session) -> Catalog:
    return {item.id: item for item in session.exec(select(Item).order_by(Item.id))}


def _account(session: Session, customer: str, lock: bool = False) -> Account:
    account = session.get(Account, customer, with_for_update=lock) if customer.isprintable() else None
    if account is None:
        example = session.exec(select(Account.id).order_by(Account.id)).first()
        raise UnknownCustomerError(f"Unknown customer {customer[:40]!r}. Give an account's id, such as {example}.")
    return account
