"""Keeps conversations in SQLite by default, or in PostgreSQL, which several processes can share.

A store lends a checkpointer for each turn, and one that was down needs no restart. It locks the conversation meanwhile,
so a yes and a no cannot both answer one proposal. A killed process loses its locks.
"""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from atlas.dialogue import DialogueState
from atlas.errors import ConversationBusyError
from atlas.turn import Exchange, Turn
from oracle.connection import is_postgres
from oracle.errors import DatabaseUnavailableError

Saver = BaseCheckpointSaver[str]

# A type that is not listed here would come back from a checkpoint as a dict.
SERIALISER = JsonPlusSerializer(allowed_msgpack_modules=[Turn, Exchange, DialogueState])
SECONDS_FOR_THE_LAST_TURN = 5
SECONDS_FOR_SET_UP = 30
# No conversation's id has a space in it.
SET_UP = "set up"
# A checkpointer can list only whole checkpoints, which would read every turn of every conversation.
LATEST_CHECKPOINTS = "SELECT thread_id, max(checkpoint_id) FROM checkpoints GROUP BY thread_id"

_SECONDS_BETWEEN_TRIES = 0.02


class Store(Protocol):
    def open(self, conversation: str | None = None) -> AbstractContextManager[Saver]:
        """Lend a checkpointer. Nobody else can open the given conversation until it is closed."""

    def latest_checkpoints(self) -> dict[str, str]:
        """Give the id of each conversation's latest checkpoint, which tells when it was made."""


class MemoryStore:
    def __init__(self) -> None:
        self._saver = InMemorySaver(serde=SERIALISER)

    def open(self, conversation: str | None = None) -> AbstractContextManager[Saver]:
        return nullcontext(self._saver)

    def latest_checkpoints(self) -> dict[str, str]:
        saved = [(each.config["configurable"]["thread_id"], each.checkpoint["id"]) for each in self._saver.list(None)]
        return dict(sorted(saved))


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def open(self, conversation: str | None = None) -> Iterator[SqliteSaver]:
        try:
            with (
                self._locked(conversation, SECONDS_FOR_THE_LAST_TURN) if conversation else nullcontext(),
                closing(sqlite3.connect(self._path, timeout=30, check_same_thread=False)) as connection,
            ):
                # What is erased would otherwise stay in the file's free pages.
                connection.execute("PRAGMA secure_delete = ON")
                saver = SqliteSaver(connection, serde=SERIALISER)
                with self._locked(SET_UP, SECONDS_FOR_SET_UP):
                    saver.setup()
                yield saver
        except sqlite3.DatabaseError as error:
            raise DatabaseUnavailableError(
                f"Cannot use {self._path}: {error}. Check that it can be written. "
                "If it is damaged, restore it, or move it away to start afresh."
            ) from error

    def latest_checkpoints(self) -> dict[str, str]:
        with self.open() as saver:
            return dict(saver.conn.execute(LATEST_CHECKPOINTS))

    def _locked(self, name: str, seconds: float) -> AbstractContextManager[object]:
        # Conversations share 65,536 lock files, so that the folder does not grow for ever.
        file = name if name == SET_UP else hashlib.sha256(name.encode()).hexdigest()[:4]
        try:
            return FileLock(self._path.parent / "locks" / file).acquire(seconds, _SECONDS_BETWEEN_TRIES)
        except Timeout as error:
            raise ConversationBusyError from error
        except OSError as error:
            raise DatabaseUnavailableError(
                f"Cannot write in {self._path.parent}: {error.strerror}. Fix that, or set ATLAS_DATA_DIR."
            ) from error


def store_for(database_url: str | None, data_folder: Callable[[], Path]) -> Store:
    """Choose the store. PostgreSQL needs no data folder, so none is made for it."""
    if database_url and is_postgres(database_url):
        from atlas.agent.postgres_store import PostgresStore

        return PostgresStore(database_url)
    return SqliteStore(data_folder() / "conversations.sqlite")
