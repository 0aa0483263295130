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

_NEGATIONS = {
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
}


@dataclass(frozen=True)
class Features:
    embeddings: Vector
    """One unit vector a row."""
    cues: Sequence[Cues]

    def row(self, number: int) -> "Features":
        return Features(self.embeddings[number : number + 1], self.cues[number : number + 1])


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
        self._cues = self._matrix(examples.cues).T.tocsr()
        targets = np.array([[label == each for each in self.labels] for label in labels], dtype=float)
        kernel = self._similarity(examples) + tuning.ridge * np.eye(len(labels))
        self._weights = linalg.cho_solve(linalg.cho_factor(kernel, check_finite=False), targets)

    def probabilities(self, features: Features) -> list[dict[Label, float]]:
        """For each row, every label's probability, likeliest first."""
        odds = np.exp(self._tuning.sharpness * (self._similarity(features) @ self._weights))
        shares = (odds / odds.sum(axis=1, keepdims=True)).round(4)
        return [{self.labels[n]: float(row[n]) for n in np.argsort(-row, kind="stable")} for row in shares]

    def _similarity(self, features: Features) -> NDArray[np.float64]:
        by_meaning = np.exp(2 * (features.embeddings @ self._embeddings.T - 1))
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
            values += list(weights / (np.sqrt(weights @ weights + unknown * self._rarity.mean()) or 1))
            columns += indices
            ends.append(len(columns))
        return sparse.csr_array((values, columns, ends), shape=(len(rows), len(self._columns)))


def words_of(text: str) -> list[str]:
    spelt_out = re.sub(r"(?:ca|wo)?n't\b|\bcannot\b", " not", text.lower().replace("’", "'"))
    # Six letters stand in for a stem, in any language.
    return [word[:6] for word in re.findall(r"\w+|[?£%]", spelt_out)]


def word_cues(text: str) -> dict[str, float]:
    """Words and pairs of words. A word that follows a negation is marked, since embeddings barely notice one."""
    words = words_of(text)
    cues = dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))], 1.0)
    negated = False
    for word in words:
        negated ^= word in {negation[:6] for negation in _NEGATIONS}
        cues[f"{'not' if negated else 'is'}:{word}"] = 1.0
    return cues | {f"{'not' if negated else 'is'}::{word}": 1.0 for word in words}
