"""Runs the migrations, on the connection that `oracle.connection` hands to Alembic."""

import sqlalchemy as sa
from alembic import context
from alembic.script import ScriptDirectory

_VERSION_TABLE = "atlas_version"
_FIRST_SCHEMA = {"catalog_item", "account", "audit", "ticket"}


def _adopt_the_first_schema(connection: sa.Connection) -> None:
    """Move its version out of Alembic's default table, which another application may use too."""
    tables = set(sa.inspect(connection).get_table_names())
    if _VERSION_TABLE in tables or not tables >= _FIRST_SCHEMA:
        return
    context.get_context().stamp(ScriptDirectory.from_config(context.config), "0001")
    if "alembic_version" in tables:
        removed = connection.exec_driver_sql("DELETE FROM alembic_version WHERE version_num = '0001'").rowcount
        if removed and not connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar():
            connection.exec_driver_sql("DROP TABLE alembic_version")


_connection = context.config.attributes["connection"]
context.configure(connection=_connection, render_as_batch=True, version_table=_VERSION_TABLE)
with context.begin_transaction():
    _adopt_the_first_schema(_connection)
    context.run_migrations()
