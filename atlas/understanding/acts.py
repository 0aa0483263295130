"""Classifies what a message does in a conversation. It learns from the engine's examples and the domain's questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from atlas.classifier import Hyperparameters, TextClassifier
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from atlas.understanding.engine_wording import labelled
from atlas.understanding.intents import examples_of, message_classifier
from atlas.understanding.splitting import phrases_in

_HYPERPARAMETERS = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=9)
_PLAINLY = 0.6


@dataclass(frozen=True)
class Acts:
    """The probability of each label in wording/acts.yaml, or of `ask`, for a message and for each of its phrases."""

    whole: dict[str, float]
    by_phrase: dict[str, dict[str, float]]

    @property
    def likeliest(self) -> str:
        return next(iter(self.whole))

    def is_(self, *labels: str, at_least: float = _PLAINLY) -> bool:
        return sum(self.whole[label] for label in labels) >= at_least

    def phrases(self, *labels: str) -> list[str]:
        return [text for text, each in self.by_phrase.items() if sum(each[label] for label in labels) >= _PLAINLY]

    def has(self, label: str) -> bool:
        return self.is_(label) or bool(self.phrases(label))


class ActClassifier:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models

    @cached_property
    def _classifier(self) -> TextClassifier[str]:
        # Reports of a fault are left out, since many say that a step has failed.
        routes = {name: intent.route for name, intent in self._domain.intents.items()}
        asking = [(text, "ask") for text, name in examples_of(self._domain)[1] if routes[name] in ("account", "help")]
        return message_classifier((*labelled("acts", "asking"), *asking), self._models, _HYPERPARAMETERS)

    def prepare(self, messages: Sequence[str]) -> None:
        self._classifier.probabilities([text for each in messages for text in (each, *phrases_in(each))])

    def read(self, message: str) -> Acts:
        phrases = phrases_in(message)
        whole, *each = self._classifier.probabilities([message, *phrases])
        return Acts(whole, dict(zip(phrases, each, strict=True)))
