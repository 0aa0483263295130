"""Outputs of local models, kept on disk so that a repeated text never loads a model.

Nothing that Atlas itself decides is kept here, so an edit to our code always takes effect.
"""

import hashlib
import os
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

_FORMAT = 1
_KEYS_PER_QUERY = 500
_SET_UP = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, value, checksum, seconds);
"""


class OutputCache:
    """Safe between threads and processes. If the file fails, outputs are simply computed again."""

    def __init__(self, folder: Path, model_identity: str) -> None:
        self._path = folder / f"outputs-v{_FORMAT}" / f"{_digest(model_identity).hex()}.sqlite"
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._opened_by = 0

    def get(self, texts: Sequence[str]) -> dict[str, tuple[Vector, float]]:
        """Each output that is here, with the seconds that it took to compute."""
        wanted = {_digest(text): text for text in texts}
        keys, found = list(wanted), {}
        with self._lock, suppress(sqlite3.Error, OSError), self._database() as database:
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                batch = keys[start : start + _KEYS_PER_QUERY]
                query = f"SELECT * FROM outputs WHERE key IN ({','.join('?' * len(batch))})"
                for key, value, checksum, seconds in database.execute(query, batch):
                    if isinstance(value, bytes) and zlib.crc32(value) == checksum:
                        found[wanted[key]] = np.frombuffer(value, dtype=np.float32), seconds
        return found

    def put(self, outputs: Mapping[str, Vector], seconds_each: float) -> None:
        rows = [
            (_digest(text), value.tobytes(), zlib.crc32(value.tobytes()), seconds_each)
            for text, value in outputs.items()
        ]
        with self._lock, suppress(sqlite3.Error, OSError), self._database() as database, database:
            database.executemany("INSERT OR REPLACE INTO outputs VALUES (?, ?, ?, ?)", rows)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            # A connection must not be used across a fork.
            if self._connection is None or self._opened_by != os.getpid():
                self._opened_by = os.getpid()
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = sqlite3.connect(self._path, timeout=30, check_same_thread=False)
                self._connection.executescript(_SET_UP)
            yield self._connection
        except sqlite3.DatabaseError as error:
            self._connection = None
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._path.unlink(missing_ok=True)
            raise


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()[:16]
