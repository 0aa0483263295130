"""Classifies a message by intent, from the domain's example messages."""

from collections.abc import Sequence
from functools import lru_cache, partial

from atlas.classifier import Features, Hyperparameters, Label, TextClassifier, word_features
from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from knowledge.ingest.chunking import sections
from knowledge.search.rewriting import Rewriter

_HYPERPARAMETERS = Hyperparameters(lexical_weight=0.5, ridge=0.15, sharpness=9)
_ENOUGH_FOR_HELP = 72
_CLASSIFIERS_KEPT = 16


class IntentClassifier:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        _, examples = examples_of(domain)
        self._speller = Rewriter((message for message, _ in examples), synonyms={})
        examples += _from_headings(domain)
        self._classifier = message_classifier(tuple(examples), models, _HYPERPARAMETERS)

    def probabilities(self, texts: Sequence[str]) -> list[dict[str, float]]:
        speller = self._speller
        return self._classifier.probabilities([speller.rewrite(t) if speller.is_english(t) else t for t in texts])


def examples_of(domain: Domain) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Split the example messages into the emergencies and the others, each with its intent."""
    rows = [(message, intent) for intent, messages in domain.wording.messages.items() for message in messages]
    others = [(message, intent) for message, intent in rows if domain.intents[intent].route != "emergency"]
    domain.require(bool(others), "add example messages to wording/messages")
    return [row for row in rows if domain.intents[row[1]].route == "emergency"], others


def _from_headings(domain: Domain) -> list[tuple[str, str]]:
    """Top up a help intent that has few examples with the articles' headings, which show what it covers."""
    intent = next((name for name, each in domain.intents.items() if each.route == "help"), None)
    if intent is None or (room := _ENOUGH_FOR_HELP - len(domain.wording.messages.get(intent, []))) <= 0:
        return []
    current = [each for each in domain.documents if each.trusted and not each.superseded_by]
    headings = [[each.title, *below] for each in current for below, _ in sections(each)]
    return [(" > ".join(each), intent) for each in sorted(headings, key=len)[:room]]


@lru_cache(_CLASSIFIERS_KEPT)
def message_classifier(
    examples: tuple[tuple[str, Label], ...], models: LocalModels, hyperparameters: Hyperparameters
) -> TextClassifier[Label]:
    """Fit a classifier once for all the agents of a process that have the same examples."""
    return TextClassifier(examples, partial(_message_features, models), hyperparameters, models.fits)


def _message_features(models: LocalModels, texts: Sequence[str]) -> Features:
    lexical = [word_features(text) | _character_ngrams(f" {text.lower()} ") for text in texts]
    return Features(models.meanings(texts, "Reading messages for the router"), lexical)


def _character_ngrams(text: str) -> dict[str, float]:
    """List the runs of four letters, which a misspelt word still shares with the right one."""
    return {f"~{text[start : start + 4]}": 0.4 for start in range(len(text) - 3)}
