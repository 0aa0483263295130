"""Detects an emergency in a message, by patterns and then by a classifier. A domain may add to both."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from atlas.classifier import Hyperparameters, TextClassifier
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from atlas.understanding.engine_wording import labelled
from atlas.understanding.intents import examples_of, message_classifier
from atlas.understanding.splitting import every_stretch

SELF_HARM = "emergency_self_harm"

# A needless safety message costs a moment, and a missed one may cost a life. The classifier's odds carry its examples'
# prior, which is higher in a domain with few everyday messages, so the bar is a multiple of that prior.
_TIMES_THE_PRIOR_ODDS = 2.7
_HIGHEST_THRESHOLD = 0.5
_POSSIBLY_SELF_HARM = 0.3
_HYPERPARAMETERS = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=4)
_OF_KINDS = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=9)


class Danger(NamedTuple):
    kind: str
    """The name of an intent."""
    probability: float


class DangerDetector:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models
        patterns = [*labelled("danger_patterns"), *((pattern, "emergency") for pattern in domain.wording.danger)]
        patterns.sort(key=lambda each: each[1] != SELF_HARM)
        self._patterns = [(re.compile(pattern, re.IGNORECASE), kind) for pattern, kind in patterns]

    def detect(self, message: str) -> Danger | None:
        """Find the emergency, if there is one. The patterns come first, since they need no model."""
        if danger := self.by_pattern(message):
            return danger
        probability, stretch = self.most_alarming([message])
        if probability < self._threshold:
            return None
        kinds = self._kinds.probabilities([stretch])[0]
        return Danger(SELF_HARM if kinds[SELF_HARM] >= _POSSIBLY_SELF_HARM else next(iter(kinds)), probability)

    def prepare(self) -> None:
        """Fit both classifiers, so that the first emergency does not wait for that. This is optional."""
        _ = self._classifier, self._kinds

    def by_pattern(self, message: str) -> Danger | None:
        message = message.replace("’", "'")
        return next((Danger(kind, 1.0) for pattern, kind in self._patterns if pattern.search(message)), None)

    def most_alarming(self, messages: Sequence[str]) -> tuple[float, str]:
        """Find the worst stretch of these messages, since the danger may be an aside in one about a bill."""
        stretches = [stretch for message in messages for stretch in every_stretch(message)]
        scores = [each[True] for each in self._classifier.probabilities(stretches)]
        return max(zip(scores, stretches, strict=True), default=(0, ""))

    @cached_property
    def _emergencies(self) -> list[tuple[str, str]]:
        return [*labelled("emergencies"), *examples_of(self._domain)[0]]

    @cached_property
    def _kinds(self) -> TextClassifier[str]:
        return message_classifier(tuple(self._emergencies), self._models, _OF_KINDS)

    @cached_property
    def _threshold(self) -> float:
        dangerous = sum(self._examples.values())
        odds = _TIMES_THE_PRIOR_ODDS * dangerous / (len(self._examples) - dangerous)
        return min(odds / (1 + odds), _HIGHEST_THRESHOLD)

    @cached_property
    def _classifier(self) -> TextClassifier[bool]:
        return message_classifier(tuple(self._examples.items()), self._models, _HYPERPARAMETERS)

    @cached_property
    def _examples(self) -> dict[str, bool]:
        # Every stretch of a safe message is safe, and teaches it what harmless fragments look like.
        safe = [stretch for message, _ in labelled("harmless", "asking") for stretch in every_stretch(message)]
        safe += [message for message, _ in (*labelled("acts"), *examples_of(self._domain)[1])]
        return dict.fromkeys(safe, False) | {message: True for message, _ in self._emergencies}
