"""Opens and migrates the database, on SQLite or PostgreSQL."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from oracle.errors import OracleError

POSTGRES_TIMEOUTS: dict[str, Any] = {"connect_timeout": 3, "tcp_user_timeout": 5000}
"""Without them, a server that has gone silent would hold a turn for minutes."""

_SET_UP_LOCK = int.from_bytes(b"atlas")


def open_engine(url: str) -> Engine:
    if postgres_url(url):
        address = _parsed(url).set(drivername="postgresql+psycopg")
        return create_engine(address, pool_pre_ping=True, pool_size=5, max_overflow=5, connect_args=POSTGRES_TIMEOUTS)
    engine = create_engine(_parsed(url))
    event.listen(engine, "begin", _take_write_lock)
    return engine


def postgres_url(url: str) -> str | None:
    """Give the URL as libpq reads it, or None where it is SQLite's."""
    parsed = _parsed(url)
    if parsed.get_backend_name() == "sqlite":
        return None
    return parsed.set(drivername="postgresql").render_as_string(hide_password=False)


def take_set_up_lock(connection: Connection) -> None:
    """Lock until the transaction ends, so that processes that start together take turns. SQLite always does."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SET_UP_LOCK})")


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    take_set_up_lock(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise OracleError(f"The database was written by a newer Atlas ({error}). Upgrade Atlas.") from error


def _parsed(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed is None or parsed.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        # The URL is not repeated, as it may hold a password.
        raise OracleError(
            "ATLAS_DATABASE_URL is not usable. Write it as postgresql://USER@HOST/NAME or sqlite:///FILE."
        )
    return parsed


def _take_write_lock(connection: Connection) -> None:
    # SQLite has no row locks. Locking at the start makes a second process wait where it would have raced.
    connection.exec_driver_sql("PRAGMA busy_timeout = 30000")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
