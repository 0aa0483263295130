"""Keeps conversations in PostgreSQL, directly or through a pooler such as PgBouncer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from sqlalchemy.exc import DBAPIError

from atlas.agent import stores
from atlas.agent.lease import CREATE_TABLE, Lease
from oracle.connection import postgres_engine, take_set_up_lock
from oracle.errors import DatabaseUnavailableError

_IDLE_CONNECTIONS = 8


class PostgresStore:
    def __init__(self, url: str) -> None:
        # The pool needs no limit of its own, as a server bounds the threads that borrow from it.
        self._pool = postgres_engine(url, pool_size=_IDLE_CONNECTIONS, max_overflow=-1, isolation_level="AUTOCOMMIT")
        self._is_set_up = False

    @contextmanager
    def open(self, conversation: str | None = None) -> Iterator[stores.Saver]:
        with self._saver() as saver:
            if conversation is None:
                yield saver
            else:
                with saver.holding(conversation, stores.SECONDS_FOR_THE_LAST_TURN):
                    yield saver

    def latest_checkpoints(self) -> dict[str, str]:
        with self._saver() as saver:
            return dict(saver.connection.execute(stores.LATEST_CHECKPOINTS).fetchall())

    @contextmanager
    def _saver(self) -> Iterator["_FencedSaver"]:
        try:
            if not self._is_set_up:
                self._set_up()
            with self._borrowed() as saver:
                yield saver
        except (psycopg.Error, DBAPIError) as error:
            raise DatabaseUnavailableError(
                f"Cannot keep the conversation in PostgreSQL ({type(getattr(error, 'orig', error)).__name__}). "
                "Start it, or check ATLAS_DATABASE_URL."
            ) from error

    @contextmanager
    def _borrowed(self) -> Iterator["_FencedSaver"]:
        with self._pool.connect() as borrowed:
            saver = _FencedSaver(borrowed.connection.driver_connection)
            try:
                yield saver
            finally:
                if saver.connection.closed:
                    borrowed.invalidate()

    def _set_up(self) -> None:
        with self._pool.execution_options(isolation_level="READ COMMITTED").begin() as connection:
            take_set_up_lock(connection)
            connection.exec_driver_sql(CREATE_TABLE)
        # This builds indexes concurrently, which cannot be done in a transaction.
        with self._borrowed() as saver, saver.holding(stores.SET_UP, stores.SECONDS_FOR_SET_UP):
            saver.setup()
        self._is_set_up = True


class _FencedSaver(PostgresSaver):
    """Saves only while it has the lease, so a process that stalled cannot overwrite the turn after its own."""

    def __init__(self, connection: Any) -> None:
        super().__init__(connection, serde=stores.SERIALISER)
        self.connection = connection
        self._lease: Lease | None = None

    @contextmanager
    def holding(self, name: str, seconds_to_wait: float) -> Iterator[None]:
        self._lease = Lease(name, self._first_row)
        with self._lease.held(seconds_to_wait):
            yield

    def put(self, *arguments: Any, **options: Any) -> Any:
        self._fence()
        return super().put(*arguments, **options)

    def put_writes(self, *arguments: Any, **options: Any) -> None:
        self._fence()
        super().put_writes(*arguments, **options)

    def _fence(self) -> None:
        if self._lease:
            self._lease.renew()

    def _first_row(self, statement: str, values: dict[str, Any]) -> object:
        with self.lock:
            return self.connection.execute(statement, values).fetchone()
