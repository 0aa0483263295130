"""Detects an emergency in a message, by the domain's patterns and then by a classifier."""

import re
from collections.abc import Sequence
from functools import cached_property, partial

from atlas.classifier import Hyperparameters, TextClassifier
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from atlas.understanding.intents import examples_of, message_features
from atlas.understanding.splitting import every_stretch

# A needless safety message costs a moment, and a missed one may cost a life.
_THRESHOLD = 0.3
_HYPERPARAMETERS = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=4)


class DangerDetector:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models
        self._patterns = re.compile("|".join(f"(?:{p})" for p in domain.wording.danger) or "(?!)", re.IGNORECASE)

    def detect(self, message: str) -> float | None:
        """Give the probability of an emergency, or None if it is none. The patterns come first: they need no model."""
        if self._patterns.search(message.replace("’", "'")):
            return 1.0
        probability = self.most_alarming([message])
        return probability if probability >= _THRESHOLD else None

    def most_alarming(self, messages: Sequence[str]) -> float:
        """Score the worst stretch of these messages, since the danger may be an aside in one about a bill."""
        stretches = [stretch for message in messages for stretch in every_stretch(message)]
        return (
            max((each[True] for each in self._classifier.probabilities(stretches)), default=0)
            if self._classifier
            else 0
        )

    @cached_property
    def _classifier(self) -> TextClassifier[bool] | None:
        dangerous, others = examples_of(self._domain)
        # Every stretch of a safe message is safe, and teaches it what harmless fragments look like.
        safe = dict.fromkeys(stretch for message, _ in others for stretch in every_stretch(message))
        examples = [*((message, True) for message in dangerous), *((stretch, False) for stretch in safe)]
        return (
            TextClassifier(examples, partial(message_features, self._models), _HYPERPARAMETERS) if dangerous else None
        )
