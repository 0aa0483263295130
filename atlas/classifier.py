"""Classifies texts, having learned from a domain's examples as the program starts.

It is kernel ridge regression over frozen embeddings and word n-grams. That has one exact solution, found in seconds at
most, so there is no training step and editing an example takes effect at once.

scikit-learn's KernelRidge with its TF-IDF was measured on the 5,950 examples of the demo's danger classifier. It took
43 ms a prediction against 1.3, and 1,450 MB against 510, as it copies the whole kernel.
"""

import hashlib
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise, repeat
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from atlas.fits import Fits
from knowledge.models.output_cache import Vector

Label = TypeVar("Label", bound=Hashable)
LexicalFeatures = Mapping[str, float]

_CODE = Path(__file__).read_text(encoding="utf-8")
_ROWS_AT_ONCE = 512
_TEXTS_KEPT = 10_000
# Six letters stand in for a stem, in any language, so the negations are cut to six too.
_STEM = 6
_NEGATION = re.compile("no|not|never|none|nothin|withou|nobody|neithe|nor|zero|nil|nowher")


@dataclass(frozen=True)
class Features:
    embeddings: Vector
    """One unit vector a row."""
    lexical: Sequence[LexicalFeatures]

    def rows(self, start: int, count: int = 1) -> "Features":
        return Features(self.embeddings[start : start + count], self.lexical[start : start + count])


@dataclass(frozen=True)
class Hyperparameters:
    lexical_weight: float
    ridge: float
    sharpness: float
    """Scales the scores before they become probabilities."""


class Classifier(Generic[Label]):
    def __init__(
        self, examples: Features, labels: Sequence[Label], hyperparameters: Hyperparameters, fits: Fits | None = None
    ) -> None:
        """With `fits`, the same examples are fitted only once. That pays when there are thousands."""
        self.labels = list(dict.fromkeys(labels))
        self._hyperparameters = hyperparameters
        self._embeddings = examples.embeddings
        self._columns = {feature: n for n, feature in enumerate(dict.fromkeys(chain.from_iterable(examples.lexical)))}
        counts = self._counts(examples.lexical)
        self._rarity = np.log((len(labels) + 1) / (np.bincount(counts.indices) + 1)) + 1
        # A feature that no example has goes in a last column, where it counts only towards its row's length.
        self._rarity = np.append(self._rarity, np.sqrt(self._rarity.mean()))
        numbers = {label: n for n, label in enumerate(self.labels)}
        targets = np.eye(len(numbers))[[numbers[label] for label in labels]]
        inputs = (self._embeddings, counts.data, counts.indices, counts.indptr, targets)
        lexical = self._tf_idf(counts)
        fit = partial(_fitted, self._embeddings, lexical, targets, hyperparameters)
        weights = fits.weights(_fingerprint(hyperparameters, *inputs), fit) if fits else fit()
        self._by_example = weights.reshape(targets.shape).astype(float)
        # The lexical share of the kernel is linear, so it folds into one weight for each feature and label.
        self._by_feature = hyperparameters.lexical_weight * (lexical.T @ self._by_example)

    def probabilities(self, features: Features) -> list[dict[Label, float]]:
        """Give every label's probability for each row, likeliest first."""
        scores = _closeness(features.embeddings, self._embeddings) @ self._by_example
        scores += self._tf_idf(self._counts(features.lexical)) @ self._by_feature
        odds = np.exp(self._hyperparameters.sharpness * scores)
        shares = (odds / odds.sum(axis=1, keepdims=True)).round(4).tolist()
        return [dict(sorted(zip(self.labels, row, strict=True), key=lambda each: -each[1])) for row in shares]

    def _counts(self, rows: Sequence[LexicalFeatures]) -> sparse.csr_array:
        unknown = len(self._columns)
        columns = np.fromiter(map(self._columns.get, chain.from_iterable(rows), repeat(unknown)), np.int32)
        weights = np.fromiter(chain.from_iterable(row.values() for row in rows), float)
        ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        return sparse.csr_array((weights, columns, ends), shape=(len(rows), unknown + 1))

    def _tf_idf(self, counts: sparse.csr_array) -> sparse.csr_array:
        """Weigh each feature by its rarity, and make each row of unit length."""
        values = counts.data * self._rarity[counts.indices]
        row_of = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
        lengths = np.sqrt(np.bincount(row_of, values**2))[row_of]
        values = np.divide(values, lengths, out=values, where=lengths > 0)
        return sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)


class TextClassifier(Generic[Label]):
    """Remembers its latest answers: the same clauses come up again and again, and many can be read ahead at once."""

    def __init__(
        self,
        examples: Sequence[tuple[str, Label]],
        features: Callable[[Sequence[str]], Features],
        hyperparameters: Hyperparameters,
        fits: Fits | None = None,
    ) -> None:
        self._features = features
        self._classifier = Classifier(
            features([text for text, _ in examples]), [label for _, label in examples], hyperparameters, fits
        )
        self._recent: dict[str, dict[Label, float]] = {}

    def probabilities(self, texts: Sequence[str]) -> list[dict[Label, float]]:
        known = {text: probabilities for text in texts if (probabilities := self._recent.get(text))}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        for start in range(0, len(new), _ROWS_AT_ONCE):
            batch = new[start : start + _ROWS_AT_ONCE]
            known |= zip(batch, self._classifier.probabilities(self._features(batch)), strict=True)
        if len(self._recent) > _TEXTS_KEPT:
            self._recent = {}
        self._recent |= known
        return [known[text] for text in texts]


def normalised(weights: Mapping[Label, float]) -> dict[Label, float]:
    """Turn weights into probabilities, likeliest first."""
    total = sum(weights.values())
    return {label: weight / total for label, weight in sorted(weights.items(), key=lambda each: -each[1]) if total}


def _fitted(
    embeddings: Vector, lexical: sparse.csr_array, targets: NDArray[np.float64], hyperparameters: Hyperparameters
) -> Vector:
    """Solve for each example's weight in each label's score."""
    kernel = np.zeros((len(targets), len(targets)))
    # A block at a time, to spare memory, and only the half that a Cholesky factorisation reads.
    for start in range(0, len(targets), _ROWS_AT_ONCE):
        rows, end = slice(start, start + _ROWS_AT_ONCE), start + _ROWS_AT_ONCE
        kernel[rows, :end] = hyperparameters.lexical_weight * (lexical[rows] @ lexical[:end].T).toarray()
        kernel[rows, :end] += _closeness(embeddings[rows], embeddings[:end])
    kernel[np.diag_indices(len(targets))] += hyperparameters.ridge
    factor = linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False)
    return np.asarray(linalg.cho_solve(factor, targets, check_finite=False), dtype=np.float32).ravel()


def _fingerprint(hyperparameters: Hyperparameters, *inputs: NDArray[Any]) -> str:
    """Hash what a fit depends on, this file's code too. It has no logarithm, which CPUs round differently."""
    hashed = hashlib.sha256(f"{_CODE} {hyperparameters} {[each.shape for each in inputs]}".encode())
    for each in inputs:
        hashed.update(each.tobytes())
    return hashed.hexdigest()[:32]


def _closeness(rows: Vector, examples: Vector) -> Vector:
    """Compute the Gaussian kernel, on unit vectors."""
    return np.asarray(np.exp(2 * (examples @ rows.T - 1)).T)


def words_of(text: str) -> list[str]:
    spelt_out = re.sub(r"(?:ca|wo)?n't\b|\bcannot\b", " not", text.lower().replace("’", "'"))
    return [word[:_STEM] for word in re.findall(r"\w+|[?£%]", spelt_out)]


def word_features(text: str) -> dict[str, float]:
    """List words and word pairs, and mark each word after a negation, since embeddings barely notice one."""
    words = words_of(text)
    lexical = dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))], 1.0)
    negated = False
    for word in words:
        negated ^= bool(_NEGATION.fullmatch(word))
        lexical[f"{'not' if negated else 'is'}:{word}"] = 1.0
    return lexical | {f"{'not' if negated else 'is'}::{word}": 1.0 for word in words}
