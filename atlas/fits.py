"""Keeps the weights of fitted classifiers, each under the hash of everything that it was fitted from."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from knowledge.models.output_cache import OutputCache, Vector


class Fits:
    """An edit to an example, a model or the code changes the hash, so stale weights are simply not found."""

    def __init__(self, shipped: Path, cache_folder: Path) -> None:
        self.shipped, self._cache = shipped, OutputCache(cache_folder, "Fits")

    def path_of(self, fingerprint: str) -> Path:
        return self.shipped / f"{fingerprint}.npy"

    def weights(self, fingerprint: str, fit: Callable[[], Vector]) -> Vector:
        """Take the shipped weights, or else the cached ones, or else fit them. They come as one flat vector."""
        if self.path_of(fingerprint).exists():
            return np.asarray(np.load(self.path_of(fingerprint)))
        if cached := self._cache.get([fingerprint]):
            return cached[fingerprint][0]
        started, fitted = time.perf_counter(), fit()
        self._cache.put({fingerprint: fitted}, time.perf_counter() - started)
        return fitted
