"""Tells whether a clause affirms a fact or denies it, from the fact's `meaning` and its `opposite`.

Negation is learned once, on other trades' facts. A fact's own examples count for more as they grow in number.
"""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from scipy.special import expit, logit

from atlas.classifier import Classifier, Features, Hyperparameters, word_features
from atlas.guard.engine_wording import polar_facts
from atlas.local_models import LocalModels
from knowledge.models.output_cache import Vector

Sides = tuple[str, str]

_LEARNING = "Teaching the guard yes and no"
_OWN = Hyperparameters(lexical_weight=0.05, ridge=0.05, sharpness=4)
_SHARPNESS = 4
_EXAMPLES_WORTH_THE_ENGINE = 30


class Polarity:
    def __init__(
        self, models: LocalModels, sides: Mapping[str, Sides], examples: Mapping[str, Sequence[tuple[str, bool]]]
    ) -> None:
        self._models, self._sides, self._examples = models, sides, examples
        self._classifiers: dict[str, Classifier[bool]] = {}

    def fit(self) -> None:
        _direction(self._models)
        for fact in self._sides:
            self._classifier(fact)

    def affirmations(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """Give, for each clause and fact, the probability that the clause affirms the fact and does not deny it."""
        if not pairs:
            return []
        states = _states(self._models, [(clause, self._sides[fact]) for clause, fact in pairs])
        features, odds = _features(states, [clause for clause, _ in pairs]), []
        for row, (general, (_, fact)) in enumerate(
            zip(_leanings(states) @ _direction(self._models), pairs, strict=True)
        ):
            own = self._classifier(fact).probabilities(features.rows(row))[0].get(True, 0.0)
            share = len(self._examples[fact]) / (len(self._examples[fact]) + _EXAMPLES_WORTH_THE_ENGINE)
            odds.append(share * logit(np.clip(own, 0.001, 0.999)) + (1 - share) * _SHARPNESS * general)
        return [round(float(each), 4) for each in expit(odds)]

    def _classifier(self, fact: str) -> Classifier[bool]:
        """Fit a fact's classifier when it first comes up, since the entailment model is slow."""
        if fact not in self._classifiers:
            clauses, labels = zip(*self._examples[fact], strict=True)
            states = _states(self._models, [(clause, self._sides[fact]) for clause in clauses])
            self._classifiers[fact] = Classifier(_features(states, clauses), labels, _OWN)
        return self._classifiers[fact]


@cache
def _direction(models: LocalModels) -> Vector:
    """Find by ridge regression the direction in which a clause leans to a fact's meaning, whatever the fact."""
    rows = [
        (clause.rstrip("."), (fact.meaning, fact.opposite), sign)
        for fact in polar_facts()
        for clauses, sign in ((fact.affirms, 1), (fact.denies, -1))
        for clause in clauses
    ]
    leanings = _leanings(_states(models, [row[:2] for row in rows])).astype(float)
    gram = leanings.T @ leanings + np.eye(leanings.shape[1])
    return np.asarray(np.linalg.solve(gram, leanings.T @ [row[2] for row in rows]))


def _states(models: LocalModels, pairs: Sequence[tuple[str, Sides]]) -> Vector:
    """Encode each clause beside the meaning, and beside the opposite, with the entailment model."""
    texts = [(clause, side) for clause, sides in pairs for side in sides]
    return models.entailment.encode(texts, _LEARNING).reshape(len(pairs), 2, -1)


def _leanings(states: Vector) -> Vector:
    return np.asarray((states[:, 0] - states[:, 1]) / np.linalg.norm(states[:, 0], axis=1, keepdims=True))


def _features(states: Vector, clauses: Sequence[str]) -> Features:
    both = states.reshape(len(states), -1)
    return Features(both / np.linalg.norm(both, axis=1, keepdims=True), [word_features(clause) for clause in clauses])
