"""What the router learns from the domain's example messages: the chance of danger, and of each intent."""

from collections.abc import Sequence
from functools import cached_property

from atlas.classifier import Classifier, Features, Tuning, word_cues
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from atlas.routing.splitting import every_stretch

_LEARNING = "Teaching the router the domain's wording"
_INTENTS = Tuning(cue_weight=0.5, ridge=0.15, sharpness=9)
_DANGER = Tuning(cue_weight=0.5, ridge=0.15, sharpness=4)


class IntentModel:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._models = models
        rows = [(message, intent) for intent, messages in domain.wording.messages.items() for message in messages]
        self._dangerous = [message for message, intent in rows if domain.intents[intent].route == "emergency"]
        self._others = [(message, intent) for message, intent in rows if domain.intents[intent].route != "emergency"]
        domain.require(bool(self._others), "add example messages to wording/messages")

    def prepare(self, texts: Sequence[str]) -> None:
        """Embeds them in one batch, and has the classifiers fitted."""
        self._models.meanings(texts, "Reading the messages")
        for text in texts[:1]:
            self.danger(text)
            self.chances([text])

    def chances(self, texts: Sequence[str]) -> list[dict[str, float]]:
        return self._intents.probabilities(self._features(texts))

    def danger(self, message: str) -> float:
        """Of its most alarming stretch, since the danger may be an aside in a message about a bill."""
        if not self._dangerous:
            return 0.0
        return max(row[True] for row in self._danger.probabilities(self._features(every_stretch(message))))

    @cached_property
    def _intents(self) -> Classifier[str]:
        messages, intents = zip(*self._others, strict=True)
        return Classifier(self._features(messages), intents, _INTENTS)

    @cached_property
    def _danger(self) -> Classifier[bool]:
        # Every stretch of a safe message is safe, and teaches it what harmless fragments look like.
        safe = list(dict.fromkeys(stretch for message, _ in self._others for stretch in every_stretch(message)))
        labels = [True] * len(self._dangerous) + [False] * len(safe)
        return Classifier(self._features([*self._dangerous, *safe]), labels, _DANGER)

    def _features(self, texts: Sequence[str]) -> Features:
        cues = [word_cues(text) | _spelling_cues(text.lower()) for text in texts]
        return Features(self._models.meanings(texts, _LEARNING), cues)


def _spelling_cues(text: str) -> dict[str, float]:
    """Runs of letters, which a misspelt word still shares with the right one."""
    padded = f" {text} "
    return {f"~{padded[start : start + 4]}": 0.4 for start in range(len(padded) - 3)}
