"""Classifies a message by intent, from the domain's example messages."""

from collections.abc import Sequence
from functools import partial

from atlas.classifier import Features, Hyperparameters, TextClassifier, word_features
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from knowledge.search.rewriting import Rewriter

_HYPERPARAMETERS = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=9)


class IntentClassifier:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        _, examples = examples_of(domain)
        self._speller = Rewriter((message for message, _ in examples), synonyms={})
        self._classifier = TextClassifier(examples, partial(message_features, models), _HYPERPARAMETERS)

    def probabilities(self, texts: Sequence[str]) -> list[dict[str, float]]:
        speller = self._speller
        return self._classifier.probabilities([speller.rewrite(t) if speller.is_english(t) else t for t in texts])


def examples_of(domain: Domain) -> tuple[list[str], list[tuple[str, str]]]:
    """Split the example messages into the emergencies, and the others with their intents."""
    rows = [(message, intent) for intent, messages in domain.wording.messages.items() for message in messages]
    others = [(message, intent) for message, intent in rows if domain.intents[intent].route != "emergency"]
    domain.require(bool(others), "add example messages to wording/messages")
    return [message for message, intent in rows if domain.intents[intent].route == "emergency"], others


def message_features(models: LocalModels, texts: Sequence[str]) -> Features:
    lexical = [word_features(text) | _character_ngrams(f" {text.lower()} ") for text in texts]
    return Features(models.meanings(texts, "Reading messages for the router"), lexical)


def _character_ngrams(text: str) -> dict[str, float]:
    """List the runs of four letters, which a misspelt word still shares with the right one."""
    return {f"~{text[start : start + 4]}": 0.4 for start in range(len(text) - 3)}
