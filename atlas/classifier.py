"""A small classifier that learns from a domain's examples as the program starts.

It is kernel ridge regression over frozen embeddings and word n-grams. That has one exact solution, found in a
fraction of a second, so there are no trained weights to ship and editing an example takes effect at once.
"""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from knowledge.output_cache import Vector

Label = TypeVar("Label", bound=Hashable)
Cues = Mapping[str, float]

_ROWS_AT_ONCE = 512
# Six letters stand in for a stem, in any language.
_STEM = 6
_NEGATIONS = {
    word[:_STEM]
    for word in (
        "no",
        "not",
        "never",
        "none",
        "nothing",
        "without",
        "nobody",
        "neither",
        "nor",
        "zero",
        "nil",
        "nowhere",
    )
}


@dataclass(frozen=True)
class Features:
    embeddings: Vector
    """One unit vector a row."""
    cues: Sequence[Cues]

    def rows(self, start: int, count: int = 1) -> "Features":
        return Features(self.embeddings[start : start + count], self.cues[start : start + count])


@dataclass(frozen=True)
class Tuning:
    cue_weight: float = 0.5
    ridge: float = 0.1
    sharpness: float = 8.0
    """Scales the scores before they become probabilities."""


class Classifier(Generic[Label]):
    def __init__(self, examples: Features, labels: Sequence[Label], tuning: Tuning) -> None:
        self.labels = list(dict.fromkeys(labels))
        self._tuning = tuning
        self._embeddings = examples.embeddings
        self._columns = {cue: n for n, cue in enumerate(dict.fromkeys(c for cues in examples.cues for c in cues))}
        in_examples = np.bincount([self._columns[cue] for cues in examples.cues for cue in cues])
        self._rarity = np.log((len(labels) + 1) / (in_examples + 1)) + 1
        self._typical_rarity = self._rarity.mean()
        self._cues = self._matrix(examples.cues).T.tocsr()
        targets = np.array([[label == each for each in self.labels] for label in labels], dtype=float)
        kernel = np.empty((len(labels), len(labels)))
        # A block at a time, or the intermediate results would take several times the kernel's memory.
        for start in range(0, len(labels), _ROWS_AT_ONCE):
            kernel[start : start + _ROWS_AT_ONCE] = self._similarity(examples.rows(start, _ROWS_AT_ONCE))
        kernel[np.diag_indices(len(labels))] += tuning.ridge
        self._weights = linalg.cho_solve(linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False), targets)

    def probabilities(self, features: Features) -> list[dict[Label, float]]:
        """For each row, every label's probability, likeliest first."""
        odds = np.exp(self._tuning.sharpness * (self._similarity(features) @ self._weights))
        shares = (odds / odds.sum(axis=1, keepdims=True)).round(4).tolist()
        return [dict(sorted(zip(self.labels, row, strict=True), key=lambda each: -each[1])) for row in shares]

    def _similarity(self, features: Features) -> NDArray[np.float64]:
        by_meaning = np.exp(2 * (self._embeddings @ features.embeddings.T - 1)).T
        by_cues = (self._matrix(features.cues) @ self._cues).toarray()
        return np.asarray(by_meaning + self._tuning.cue_weight * by_cues, dtype=np.float64)

    def _matrix(self, rows: Sequence[Cues]) -> sparse.csr_array:
        """TF-IDF rows of unit length. A cue that no example has still counts towards the length."""
        values, columns, ends = [], [], [0]
        for cues in rows:
            known = [cue for cue in cues if cue in self._columns]
            indices = [self._columns[cue] for cue in known]
            weights = np.array([cues[cue] for cue in known]) * self._rarity[indices]
            unknown = sum(weight**2 for cue, weight in cues.items() if cue not in self._columns)
            values.append(weights / (np.sqrt(weights @ weights + unknown * self._typical_rarity) or 1))
            columns += indices
            ends.append(len(columns))
        return sparse.csr_array((np.concatenate(values), columns, ends), shape=(len(rows), len(self._columns)))


def words_of(text: str) -> list[str]:
    spelt_out = re.sub(r"(?:ca|wo)?n't\b|\bcannot\b", " not", text.lower().replace("’", "'"))
    return [word[:_STEM] for word in re.findall(r"\w+|[?£%]", spelt_out)]


def word_cues(text: str) -> dict[str, float]:
    """Words and pairs of words. A word that follows a negation is marked, since embeddings barely notice one."""
    words = words_of(text)
    cues = dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))], 1.0)
    negated = False
    for word in words:
        negated ^= word in _NEGATIONS
        cues[f"{'not' if negated else 'is'}:{word}"] = 1.0
    return cues | {f"{'not' if negated else 'is'}::{word}": 1.0 for word in words}
