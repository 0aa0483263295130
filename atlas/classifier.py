"""Classifies texts, having learned from a domain's examples as the program starts.

It is kernel ridge regression over frozen embeddings and word n-grams. That has one exact solution, found in a
fraction of a second, so there are no trained weights to ship and editing an example takes effect at once.

scikit-learn's KernelRidge with its TF-IDF was measured on the 5,950 examples of the demo's danger classifier. It took
43 ms a prediction against 1.3, and 1,450 MB against 510, as it copies the whole kernel.
"""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from knowledge.models.output_cache import Vector

Label = TypeVar("Label", bound=Hashable)
LexicalFeatures = Mapping[str, float]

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
    def __init__(self, examples: Features, labels: Sequence[Label], hyperparameters: Hyperparameters) -> None:
        self.labels = list(dict.fromkeys(labels))
        self._hyperparameters = hyperparameters
        self._embeddings = examples.embeddings
        self._columns = {
            feature: n for n, feature in enumerate(dict.fromkeys(c for lexical in examples.lexical for c in lexical))
        }
        in_examples = np.bincount([self._columns[feature] for lexical in examples.lexical for feature in lexical])
        self._rarity = np.log((len(labels) + 1) / (in_examples + 1)) + 1
        self._typical_rarity = self._rarity.mean()
        indices, values = zip(*map(self._tf_idf, examples.lexical), strict=True)
        ends = np.cumsum([0, *map(len, indices)])
        lexical = sparse.csr_array((np.concatenate(values), np.concatenate(indices), ends))
        targets = np.array([[label == each for each in self.labels] for label in labels], dtype=float)
        kernel = np.zeros((len(labels), len(labels)))
        # A block at a time, to spare memory, and only the half that a Cholesky factorisation reads.
        for start in range(0, len(labels), _ROWS_AT_ONCE):
            rows, end = slice(start, start + _ROWS_AT_ONCE), start + _ROWS_AT_ONCE
            kernel[rows, :end] = hyperparameters.lexical_weight * (lexical[rows] @ lexical[:end].T).toarray()
            kernel[rows, :end] += _closeness(self._embeddings[rows], self._embeddings[:end])
        kernel[np.diag_indices(len(labels))] += hyperparameters.ridge
        factor = linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False)
        self._by_example = linalg.cho_solve(factor, targets, check_finite=False)
        # The lexical share of the kernel is linear, so it folds into one weight for each feature and label.
        self._by_feature = hyperparameters.lexical_weight * (lexical.T @ self._by_example)

    def probabilities(self, features: Features) -> list[dict[Label, float]]:
        """Give every label's probability for each row, likeliest first."""
        scores = _closeness(features.embeddings, self._embeddings) @ self._by_example
        scores += [values @ self._by_feature[indices] for indices, values in map(self._tf_idf, features.lexical)]
        odds = np.exp(self._hyperparameters.sharpness * scores)
        shares = (odds / odds.sum(axis=1, keepdims=True)).round(4).tolist()
        return [dict(sorted(zip(self.labels, row, strict=True), key=lambda each: -each[1])) for row in shares]

    def _tf_idf(self, lexical: LexicalFeatures) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """Make a sparse row of unit length. A feature that no example has still counts towards the length."""
        columns = np.array([self._columns.get(feature, -1) for feature in lexical], dtype=np.intp)
        weights, known = np.fromiter(lexical.values(), float), columns >= 0
        values = weights[known] * self._rarity[columns[known]]
        length = np.sqrt(values @ values + self._typical_rarity * (weights[~known] @ weights[~known]))
        return columns[known], values / (length or 1)


class TextClassifier(Generic[Label]):
    """Remembers its latest answers: the same clauses come up again and again, and many can be read ahead at once."""

    def __init__(
        self,
        examples: Sequence[tuple[str, Label]],
        features: Callable[[Sequence[str]], Features],
        hyperparameters: Hyperparameters,
    ) -> None:
        self._features = features
        self._classifier = Classifier(
            features([text for text, _ in examples]), [label for _, label in examples], hyperparameters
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
