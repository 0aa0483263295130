"""Keeps conversations in SQLite by default, or in PostgreSQL, which several processes can share.

A store lends a checkpointer on a new connection for each turn, so one that was down needs no restart. It locks the
conversation meanwhile, so a yes and a no cannot both answer one proposal. A killed process loses its locks.
"""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Protocol

from filelock import FileLock, Timeout
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from atlas.dialogue import DialogueState
from atlas.errors import ConflictError
from atlas.turn import Exchange, Turn
from oracle.connection import POSTGRES_TIMEOUTS, postgres_url
from oracle.errors import DatabaseUnavailableError

Saver = BaseCheckpointSaver[str]

# A type that is not listed here would come back from a checkpoint as a dict.
_SERIALISER = JsonPlusSerializer(allowed_msgpack_modules=[Turn, Exchange, DialogueState])
_SECONDS_FOR_THE_LAST_TURN = 5
_SECONDS_FOR_SET_UP = 30
_SECONDS_BETWEEN_TRIES = 0.02
# No conversation's id has a space in it.
_SET_UP = "set up"
_BUSY = "The last message of this conversation is still being answered. Wait for its reply, and send this again."


class Store(Protocol):
    def open(self, conversation: str | None = None) -> AbstractContextManager[Saver]:
        """Lend a checkpointer. Nobody else can open the given conversation until it is closed."""


class MemoryStore:
    def __init__(self) -> None:
        self._saver = InMemorySaver(serde=_SERIALISER)

    def open(self, conversation: str | None = None) -> AbstractContextManager[Saver]:
        return nullcontext(self._saver)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def open(self, conversation: str | None = None) -> Iterator[Saver]:
        try:
            with (
                self._lock(conversation, _SECONDS_FOR_THE_LAST_TURN) if conversation else nullcontext(),
                closing(sqlite3.connect(self._path, timeout=30, check_same_thread=False)) as connection,
            ):
                saver = SqliteSaver(connection, serde=_SERIALISER)
                with self._lock(_SET_UP, _SECONDS_FOR_SET_UP):
                    saver.setup()
                yield saver
        except Timeout as error:
            raise ConflictError(_BUSY) from error
        except sqlite3.DatabaseError as error:
            raise DatabaseUnavailableError(
                f"Cannot use {self._path}: {error}. Restore it, or move it away to start afresh."
            ) from error

    def _lock(self, name: str, seconds: float) -> FileLock:
        # Conversations share 65,536 lock files, so that the folder does not grow for ever.
        file = name if name == _SET_UP else _digest(name).hex()[:4]
        return FileLock(self._path.parent / "locks" / file, timeout=seconds, poll_interval=_SECONDS_BETWEEN_TRIES)


class PostgresStore:
    def __init__(self, url: str) -> None:
        self._url, self._is_set_up = url, False

    @contextmanager
    def open(self, conversation: str | None = None) -> Iterator[Saver]:
        import psycopg
        from langgraph.checkpoint.postgres import PostgresSaver
        from psycopg.rows import dict_row

        try:
            with psycopg.connect(self._url, autocommit=True, row_factory=dict_row, **POSTGRES_TIMEOUTS) as connection:
                saver = PostgresSaver(connection, serde=_SERIALISER)
                if not self._is_set_up:
                    _lock(connection, _SET_UP, _SECONDS_FOR_SET_UP)
                    saver.setup()
                    connection.execute("SELECT pg_advisory_unlock_all()")
                    self._is_set_up = True
                if conversation:
                    _lock(connection, conversation, _SECONDS_FOR_THE_LAST_TURN)
                yield saver
        except psycopg.Error as error:
            raise DatabaseUnavailableError(
                f"Cannot keep the conversation in PostgreSQL ({type(error).__name__}). "
                "Start it, or check ATLAS_DATABASE_URL."
            ) from error


def store_for(database_url: str | None, data_folder: Path) -> Store:
    url = postgres_url(database_url) if database_url else None
    return PostgresStore(url) if url else SqliteStore(data_folder / "conversations.sqlite")


def _lock(connection: Any, name: str, seconds: float) -> None:
    """Poll for a lock. A waiting query would deadlock with the set-up, which builds indexes concurrently."""
    key, deadline = int.from_bytes(_digest(name)[:8], signed=True), time.monotonic() + seconds
    while not connection.execute("SELECT pg_try_advisory_lock(%s::bigint) AS taken", [key]).fetchone()["taken"]:
        if time.monotonic() > deadline:
            raise ConflictError(_BUSY)
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _digest(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()
