"""Opens and migrates the database, on SQLite or PostgreSQL."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from oracle.errors import OracleError

_POSTGRES_OPTIONS = {
    # Without these, a server that has gone silent would hold a turn for minutes.
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    # A prepared statement lives in one server session, and a pooler may give each transaction another.
    "prepare_threshold": None,
}
_SET_UP_LOCK = int.from_bytes(b"atlas")


def open_engine(url: str) -> Engine:
    if is_postgres(url):
        return postgres_engine(url, pool_size=4, max_overflow=4)
    engine = create_engine(_parsed(url))
    event.listen(engine, "begin", _begin_on_sqlite)
    return engine


def postgres_engine(url: str, **options: Any) -> Engine:
    """Make a pool that tries each connection before lending it, so a server that was down needs no restart of ours."""
    address = _parsed(url).set(drivername="postgresql+psycopg")
    return create_engine(address, pool_pre_ping=True, connect_args=_POSTGRES_OPTIONS, **options)


def is_postgres(url: str) -> bool:
    return _parsed(url).get_backend_name() != "sqlite"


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
    # The URL is not repeated, as it may hold a password. After a bare @ in one, the rest would be taken for the host.
    if not parsed or parsed.get_backend_name() not in ("sqlite", "postgresql", "postgres") or "@" in str(parsed.host):
        raise OracleError(
            "ATLAS_DATABASE_URL is not usable. Write it as postgresql://USER@HOST/NAME or sqlite:///FILE, "
            "with %40 for an @ in a password."
        )
    return parsed


def _begin_on_sqlite(connection: Connection) -> None:
    # What is erased would otherwise stay in the file's free pages.
    connection.exec_driver_sql("PRAGMA secure_delete = ON")
    # SQLite has no row locks. Locking at the start makes a second process wait where it would have raced.
    connection.exec_driver_sql("PRAGMA busy_timeout = 30000")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
