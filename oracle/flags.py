"""Keeps the list of turns that a person should look at. It holds ids, and the turns stay in their conversations."""

from dataclasses import dataclass

from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import col, delete, select

from oracle.database import Database
from oracle.tables import Flag

THUMBS_DOWN = "thumbs down"
HELD_DRAFT = "held draft"


@dataclass(frozen=True)
class Flags:
    database: Database

    def add(self, flag: Flag) -> bool:
        """Add a flag, and tell whether it is new."""
        with self.database.transaction() as session:
            dialect = postgresql if session.connection().dialect.name == "postgresql" else sqlite
            added = dialect.insert(Flag).values(flag.model_dump()).on_conflict_do_nothing().returning(col(Flag.turn))
            return session.exec(added).first() is not None

    def latest(self, most: int) -> list[Flag]:
        with self.database.transaction() as session:
            return list(session.exec(select(Flag).order_by(col(Flag.flagged_at).desc()).limit(most)))

    def remove(self, **matching: str) -> int:
        with self.database.transaction() as session:
            return session.exec(delete(Flag).filter_by(**matching)).rowcount
