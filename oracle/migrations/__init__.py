"""Holds Alembic's migrations."""
