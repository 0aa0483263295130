"""What the router learns from the domain's example messages: the chance of danger, and of each intent."""

from collections.abc import Sequence
from functools import cached_property

from atlas.classifier import Features, TextClassifier, Tuning, word_features
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from atlas.understanding.splitting import every_stretch
from knowledge.search.rewriting import Rewriter

_LEARNING = "Reading messages for the router"
_INTENTS = Tuning(lexical_weight=0.5, ridge=0.15, sharpness=9)
_DANGER = Tuning(lexical_weight=0.5, ridge=0.15, sharpness=4)


class IntentModel:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._models = models
        rows = [(message, intent) for intent, messages in domain.wording.messages.items() for message in messages]
        self._dangerous = [message for message, intent in rows if domain.intents[intent].route == "emergency"]
        self._others = [(message, intent) for message, intent in rows if domain.intents[intent].route != "emergency"]
        domain.require(bool(self._others), "add example messages to wording/messages")

    def probabilities(self, texts: Sequence[str]) -> list[dict[str, float]]:
        speller = self._speller
        return self._intents.probabilities([speller.rewrite(t) if speller.is_english(t) else t for t in texts])

    def dangers(self, messages: Sequence[str]) -> list[float]:
        """Of each one's most alarming stretch, since the danger may be an aside in a message about a bill."""
        if not self._dangerous:
            return [0.0] * len(messages)
        stretches = [every_stretch(message) for message in messages]
        together = [stretch for each in stretches for stretch in each]
        probabilities = dict(zip(together, self._danger.probabilities(together), strict=True))
        return [max((probabilities[stretch][True] for stretch in each), default=0.0) for each in stretches]

    @cached_property
    def _speller(self) -> Rewriter:
        return Rewriter((message for message, _ in self._others), synonyms={})

    @cached_property
    def _intents(self) -> TextClassifier[str]:
        return TextClassifier(self._others, self._features, _INTENTS)

    @cached_property
    def _danger(self) -> TextClassifier[bool]:
        # Every stretch of a safe message is safe, and teaches it what harmless fragments look like.
        safe = dict.fromkeys(stretch for message, _ in self._others for stretch in every_stretch(message))
        examples = [*((message, True) for message in self._dangerous), *((stretch, False) for stretch in safe)]
        return TextClassifier(examples, self._features, _DANGER)

    def _features(self, texts: Sequence[str]) -> Features:
        lexical = [word_features(text) | _spelling_features(text.lower()) for text in texts]
        return Features(self._models.meanings(texts, _LEARNING), lexical)


def _spelling_features(text: str) -> dict[str, float]:
    """Runs of letters, which a misspelt word still shares with the right one."""
    padded = f" {text} "
    return {f"~{padded[start : start + 4]}": 0.4 for start in range(len(padded) - 3)}
