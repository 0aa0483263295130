"""Keeps the outputs of local models on disk, so that a repeated text never loads a model.

Nothing that Atlas itself decides is kept here, so an edit to our code always takes effect.
"""

import hashlib
import shutil
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from diskcache import Cache, Timeout
from numpy.typing import NDArray

Vector = NDArray[np.float32]

_FORMAT = 2
# The file is mapped into memory, which processes share. SQLite's own pages would be a second copy in each.
_PAGES_IN_MEMORY = 128


class OutputCache:
    """Maps a text to its output and the seconds that it took. If the file fails, outputs are simply computed again."""

    def __init__(self, folder: Path, model_identity: str) -> None:
        self._folder = folder / f"outputs-v{_FORMAT}" / digest(model_identity).hex()
        self._cache: Cache | None = None

    def get(self, texts: Sequence[str]) -> dict[str, tuple[Vector, float]]:
        found = {}
        with suppress(sqlite3.Error, OSError, Timeout), self._opened() as cache:
            for text in texts:
                stored = cache.get(digest(text), b"")
                if stored[4:] and stored[:4] == zlib.crc32(stored[4:]).to_bytes(4):
                    numbers = np.frombuffer(stored, dtype=np.float32, offset=4)
                    found[text] = numbers[1:], float(numbers[0])
        return found

    def put(self, outputs: Mapping[str, Vector], seconds_each: float) -> None:
        with suppress(sqlite3.Error, OSError, Timeout), self._opened() as cache, cache.transact():
            for text, output in outputs.items():
                numbers = np.float32(seconds_each).tobytes() + output.tobytes()
                cache.set(digest(text), zlib.crc32(numbers).to_bytes(4) + numbers)

    @contextmanager
    def _opened(self) -> Iterator[Cache]:
        try:
            if self._cache is None:
                self._cache = Cache(self._folder, eviction_policy="none", sqlite_cache_size=_PAGES_IN_MEMORY)
            yield self._cache
        except sqlite3.DatabaseError as error:
            self._cache = None
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                shutil.rmtree(self._folder, ignore_errors=True)
            raise


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()[:16]
