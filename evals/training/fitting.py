"""Maximises the marginal likelihood of the right answers: whichever candidates give one share the credit."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from atlas.planning.ranker import Weights
from atlas.planning.terms import Features
from evals.training.examples import Example

Floats = NDArray[np.float64]

_FEWEST_QUESTIONS = 3
_PENALTY_ON_FEATURES = 0.5
_PENALTY_ON_WORDS = 1.0
_FREEDOM_OF_THE_GATE = 0.5
_STEPS = 150
_LEAST_WEIGHT = 0.02


def fit(examples: Sequence[Example]) -> Weights:
    words, names = _matrix([[each.words] for each in examples])
    is_a_sum = [each.labelled.answer is not None for each in examples]
    gate = LogisticRegression(C=_FREEDOM_OF_THE_GATE, fit_intercept=False, max_iter=1000).fit(words, is_a_sum)
    # A question whose answer no candidate gives says nothing about how to rank them.
    features, by_word = _fit_the_ranker([each for each in examples if any(each.right)])
    return Weights(is_a_sum=_named(names, gate.coef_[0]), features=features, by_word=by_word)


def _fit_the_ranker(examples: Sequence[Example]) -> tuple[Features, dict[str, Features]]:
    features, feature_names = _matrix([[*each.features] for each in examples])
    tags, tag_names = _matrix([[dict.fromkeys(it, 1.0) for it in each.tags] for each in examples])
    words, word_names = _matrix([[each.words] for each in examples])
    sizes = [len(each.right) for each in examples]
    owner, starts = np.repeat(np.arange(len(examples)), sizes), np.cumsum([0, *sizes[:-1]])
    right = np.concatenate([each.right for each in examples])
    rows, columns = tags.nonzero()
    owners = csr_array((np.ones(len(owner)), (owner, np.arange(len(owner)))))

    def split(flat: Floats) -> tuple[Floats, Floats]:
        return flat[: len(feature_names)], flat[len(feature_names) :].reshape(len(word_names), len(tag_names))

    def loss(flat: Floats) -> tuple[float, Floats]:
        of_features, of_words = split(flat)
        scores = features @ of_features + np.bincount(rows, (words @ of_words)[owner[rows], columns], len(owner))
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner])
        of_all, of_right = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        slope = odds / of_all[owner] - odds * right / of_right[owner]
        penalties = _PENALTY_ON_FEATURES * of_features, _PENALTY_ON_WORDS * of_words
        slopes = features.T @ slope + penalties[0], words.T @ ((owners * slope) @ tags).toarray() + penalties[1]
        penalty = (penalties[0] @ of_features + (penalties[1] * of_words).sum()) / 2
        return float(np.log(of_all / of_right).sum() + penalty), np.concatenate([each.ravel() for each in slopes])

    start = np.zeros(len(feature_names) + len(word_names) * len(tag_names))
    of_features, of_words = split(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x)
    by_word = {word: _named(tag_names, row) for word, row in zip(word_names, of_words, strict=True)}
    return _named(feature_names, of_features), {word: each for word, each in by_word.items() if each}


def _matrix(by_question: list[list[dict[str, float]]]) -> tuple[csr_array, list[str]]:
    """Give a row to each entry, and a column to each name that enough questions have."""
    seen = Counter(name for entries in by_question for name in {name for entry in entries for name in entry})
    vectorizer = DictVectorizer().fit([{name: 1 for name, count in seen.items() if count >= _FEWEST_QUESTIONS}])
    matrix = vectorizer.transform(entry for entries in by_question for entry in entries)
    return csr_array(matrix), list(vectorizer.feature_names_)


def _named(names: list[str], weights: Floats) -> dict[str, float]:
    return {name: round(float(it), 2) for name, it in zip(names, weights, strict=True) if abs(it) >= _LEAST_WEIGHT}
