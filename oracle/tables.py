"""Defines the stored records. What an account or an item holds is the domain's business, so that is JSON."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Column, DateTime, Dialect, TypeDecorator
from sqlmodel import Field, SQLModel


class _Moment(TypeDecorator[datetime]):
    """A time in UTC, which SQLite would give back with no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


def _now() -> datetime:
    return datetime.now(UTC)


class Item(SQLModel, table=True):
    """Something in the catalog that an account can have, such as a plan."""

    __tablename__ = "catalog_item"

    id: str = Field(primary_key=True)
    kind: str
    name: str
    aliases: list[str] = Field(default_factory=list, sa_column=Column(JSON, nullable=False))
    attributes: dict[str, Any] = Field(default_factory=dict, sa_column=Column(JSON, nullable=False))


class Account(SQLModel, table=True):
    __tablename__ = "account"

    id: str = Field(primary_key=True)
    attributes: dict[str, Any] = Field(default_factory=dict, sa_column=Column(JSON, nullable=False))
    imported: dict[str, Any] = Field(default_factory=dict, sa_column=Column(JSON, nullable=False))
    """The attributes as the source last gave them, so that reading them again does not undo the customer's changes."""


class AuditRow(SQLModel, table=True):
    """One write. Its key is chosen before the customer confirms, so the write cannot happen twice."""

    __tablename__ = "audit"

    key: str = Field(primary_key=True)
    account_id: str = Field(foreign_key="account.id", index=True)
    tool: str
    arguments: dict[str, Any] = Field(sa_column=Column(JSON, nullable=False))
    before: dict[str, Any] = Field(sa_column=Column(JSON, nullable=False))
    after: dict[str, Any] = Field(sa_column=Column(JSON, nullable=False))
    receipt: str
    written_at: datetime = Field(default_factory=_now, sa_type=_Moment)


class Ticket(SQLModel, table=True):
    """A conversation handed to a person."""

    __tablename__ = "ticket"

    number: int | None = Field(default=None, primary_key=True)
    account_id: str = Field(foreign_key="account.id", index=True)
    reason: str
    summary: str
    opened_at: datetime = Field(default_factory=_now, sa_type=_Moment)
    conversation: str | None = None
    """None once it is erased, and in a ticket from schema 0001."""

    @property
    def reference(self) -> str:
        return f"T-{self.number:05}"


class Delivery(SQLModel, table=True):
    """One hand-off in the outbox."""

    __tablename__ = "atlas_outbox"

    turn: str = Field(primary_key=True)
    ticket: int = Field(foreign_key="ticket.number", index=True)
    made_at: datetime = Field(default_factory=_now, sa_type=_Moment)
    due_at: datetime | None = Field(default_factory=_now, sa_type=_Moment, index=True)
    """When to try next. None once it is delivered."""
    attempts: int = 0
    failure: str | None = None
    """Why the last attempt failed."""


class Flag(SQLModel, table=True):
    """A turn that waits for a person to promote it to a case, or dismiss it."""

    __tablename__ = "atlas_flag"

    turn: str = Field(primary_key=True)
    reason: str = Field(primary_key=True)
    account_id: str
    conversation: str
    flagged_at: datetime = Field(default_factory=_now, sa_type=_Moment)
