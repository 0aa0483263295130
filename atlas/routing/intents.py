"""The chance of each intent, learned from the domain's example messages."""

from collections.abc import Sequence

import numpy as np

from atlas.classifier import Classifier, Features, Tuning, word_cues
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels

_LEARNING = "Teaching the router the domain's wording"
_TUNING = Tuning(cue_weight=0.5, ridge=0.15, sharpness=9)


class IntentModel:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._models = models
        rows = [(message, intent) for intent, messages in domain.wording.messages.items() for message in messages]
        domain.require(bool(rows), "add example messages to wording/messages")
        self._classifier = Classifier(self._features([m for m, _ in rows]), [intent for _, intent in rows], _TUNING)

    def chances(self, texts: Sequence[str]) -> list[dict[str, float]]:
        return self._classifier.probabilities(self._features(texts))

    def _features(self, texts: Sequence[str]) -> Features:
        # The multilingual model tells capitals apart, and a message in capitals is often the urgent one.
        lowered = [text.lower() for text in texts]
        both = [model.embed(lowered, _LEARNING) for model in (self._models.embedder, self._models.multilingual)]
        return Features(np.hstack(both) / np.sqrt(2), [word_cues(text) for text in lowered])
