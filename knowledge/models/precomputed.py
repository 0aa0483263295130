"""Reads and writes a file of a model's outputs, for texts that are the same for every user."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knowledge.models.output_cache import Vector, digest


class Precomputed:
    """Finds an output by the hash of its text, so an edited text is simply not found, and is computed."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, texts: Sequence[str]) -> dict[str, Vector]:
        rows = {text: row for text in texts if (row := self._rows.get(digest(text))) is not None}
        if not rows:
            return {}
        return dict(zip(rows, self._table["output"][list(rows.values())].astype(np.float32), strict=True))

    @cached_property
    def _table(self) -> NDArray[np.void]:
        return np.asarray(np.load(self.path, mmap_mode="r"))

    @cached_property
    def _rows(self) -> dict[bytes, int]:
        return {key: row for row, key in enumerate(self._table["digest"].tolist())} if self.path.exists() else {}


def write_precomputed(path: Path, outputs: Mapping[str, Vector]) -> None:
    """Write half-precision rows, sorted and uncompressed, so that git stores an edit as a small difference."""
    rows = sorted(((digest(text), output) for text, output in outputs.items()), key=lambda row: row[0])
    table = np.array(rows, dtype=[("digest", f"V{len(rows[0][0])}"), ("output", "<f2", len(rows[0][1]))])
    # A running process has the old file mapped into memory, so it is replaced and not overwritten.
    path.unlink(missing_ok=True)
    np.save(path, table)
