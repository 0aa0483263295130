"""Keeps an account's several records, such as its lines or bills, among its attributes.

Each of a record's attributes has a key of its own, as in `lines/L1/used`. So a write, its audit row and a re-read of
the source all work on one field of one record, and a record can be reached only through its own account.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Record:
    collection: str
    id: str
    attributes: dict[str, Any]

    @property
    def key(self) -> str:
        return f"{self.collection}/{self.id}"

    def updates(self, **changes: Any) -> dict[str, Any]:
        """Give the updates to the account that change these attributes of this record."""
        return {f"{self.key}/{name}": value for name, value in changes.items()}


def records_in(attributes: Mapping[str, Any]) -> dict[str, Record]:
    """Find an account's records, by key. What was written to one that the source has since dropped is no record."""
    found: dict[str, dict[str, Any]] = {}
    for name, value in attributes.items():
        key, _, attribute = name.rpartition("/")
        if "/" in key:
            found.setdefault(key, {})[attribute] = value
    records = (Record(*key.partition("/")[::2], found[key]) for key in sorted(found) if "id" in found[key])
    return {record.key: record for record in records}
