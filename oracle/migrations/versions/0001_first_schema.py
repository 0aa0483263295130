"""Creates the catalog, accounts, audit trail and tickets."""

import sqlalchemy as sa
from alembic import op
from sqlmodel import AutoString

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "catalog_item",
        sa.Column("id", AutoString, primary_key=True),
        sa.Column("kind", AutoString, nullable=False),
        sa.Column("name", AutoString, nullable=False),
        sa.Column("aliases", sa.JSON, nullable=False),
        sa.Column("attributes", sa.JSON, nullable=False),
    )
    op.create_table(
        "account",
        sa.Column("id", AutoString, primary_key=True),
        sa.Column("attributes", sa.JSON, nullable=False),
        sa.Column("imported", sa.JSON, nullable=False),
    )
    op.create_table(
        "audit",
        sa.Column("key", AutoString, primary_key=True),
        sa.Column("account_id", AutoString, sa.ForeignKey("account.id"), nullable=False, index=True),
        sa.Column("tool", AutoString, nullable=False),
        sa.Column("arguments", sa.JSON, nullable=False),
        sa.Column("before", sa.JSON, nullable=False),
        sa.Column("after", sa.JSON, nullable=False),
        sa.Column("receipt", AutoString, nullable=False),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "ticket",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("account_id", AutoString, sa.ForeignKey("account.id"), nullable=False, index=True),
        sa.Column("reason", AutoString, nullable=False),
        sa.Column("summary", AutoString, nullable=False),
        sa.Column("opened_at", sa.DateTime(timezone=True), nullable=False),
    )
