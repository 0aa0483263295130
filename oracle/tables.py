"""Defines the stored records. What an account or an item holds is the domain's business, so that is JSON."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Column, DateTime
from sqlmodel import Field, SQLModel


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
    written_at: datetime = Field(
        default_factory=lambda: datetime.now(UTC), sa_column=Column(DateTime(timezone=True), nullable=False)
    )


class Ticket(SQLModel, table=True):
    """A conversation handed to a person."""

    __tablename__ = "ticket"

    number: int | None = Field(default=None, primary_key=True)
    account_id: str = Field(foreign_key="account.id", index=True)
    reason: str
    summary: str
    opened_at: datetime = Field(
        default_factory=lambda: datetime.now(UTC), sa_column=Column(DateTime(timezone=True), nullable=False)
    )
