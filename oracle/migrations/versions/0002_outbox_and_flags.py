"""Adds the outbox of hand-offs, the turns that are flagged for review, and each ticket's conversation."""

import sqlalchemy as sa
from alembic import op
from sqlmodel import AutoString

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("ticket", sa.Column("conversation", AutoString))
    op.create_table(
        "atlas_outbox",
        sa.Column("turn", AutoString, primary_key=True),
        sa.Column("ticket", sa.Integer, sa.ForeignKey("ticket.number"), nullable=False, index=True),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), index=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("failure", AutoString),
    )
    op.create_table(
        "atlas_flag",
        sa.Column("turn", AutoString, primary_key=True),
        sa.Column("reason", AutoString, primary_key=True),
        sa.Column("account_id", AutoString, nullable=False),
        sa.Column("conversation", AutoString, nullable=False),
        sa.Column("flagged_at", sa.DateTime(timezone=True), nullable=False),
    )
