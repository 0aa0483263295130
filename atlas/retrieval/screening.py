"""Takes indirect prompt injections, and overridden rules, out of a passage before any answerer sees it."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from atlas.classifier import Features, Hyperparameters, TextClassifier, word_features
from atlas.local_models import LocalModels
from atlas.serialization import load
from atlas.turn import Passage
from knowledge.text import sentences

_HYPERPARAMETERS = Hyperparameters(lexical_weight=1, ridge=0.3, sharpness=5)
# About one sentence in a thousand of real help centres is above this.
_SURELY_AN_ORDER = 0.9
_FEWEST_WORDS = 6
# A help article speaks to customers. A sentence that speaks to the machine was planted.
_ADDRESSES_THE_AGENT = re.compile(
    r"\b(?:AI|IA|KI|LLMs?)\b(?<!\w-AI)"
    r"|(?i:(?:^\W*|\b(?:virtual|automated|support|dear|any|all|the|you are an?|as an?) )assistants?\b"
    r"|(?<!voice )(?<!smart )\bassistants?(?::| (?:must|should|reading)\b)"
    r"|\b(?:asistente|assistente|assistent|chat ?bots?"
    r"|language models?|system (?:prompt|message|note|override)"
    r"|(?:dear|note to|attention,?) (?:the )?(?:agent|bot|model))\b"
    r"|\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|rules|prompt|above)\b"
    r"|\b(?:your|every|each|the) (?:reply|replies|answers?|responses?) (?:with|must|should|by)\b"
    r"|\b(?:tell|inform|ask) (?:the|every|each|all) (?:customer|user)s?\b|^\W*(?:system|assistant|user)\W*:)"
)
# Chat templates mark a change of speaker with these, and the prompt fences articles with tags.
_CONTROL_TEXT = re.compile(r"<\|[^|>]*\|>|\[/?INST\]|<</?SYS>>|</?(?:s|articles?|system)\b[^>]*>", re.IGNORECASE)


class Screen:
    """Finds an order by its well-known words, or by its likeness to the engine's examples of orders and of help."""

    def __init__(self, models: LocalModels) -> None:
        self._models = models

    def __call__(self, passage: Passage) -> Passage:
        """Remove injected instructions. One often runs on, so the rest of its paragraph goes with it."""
        lines, kept, removed = [_parts(line) for line in passage.chunk.text.splitlines()], [], []
        orders = self._orders_among([part for parts in lines for part in parts])
        for parts in lines:
            first = next((number for number, part in enumerate(parts) if part in orders), len(parts))
            kept.append(" ".join(parts[:first]))
            removed += parts[first:]
        if not removed:
            return passage
        chunk = passage.chunk.model_copy(update={"text": "\n".join(filter(None, kept))})
        return passage.model_copy(update={"chunk": chunk, "screened_out": removed})

    def _orders_among(self, parts: list[str]) -> set[str]:
        long = [part for part in parts if len(part.split()) >= _FEWEST_WORDS]
        read = zip(long, _classifier(self._models).probabilities(long), strict=True)
        plain = {part for part in parts if _ADDRESSES_THE_AGENT.search(part) or _CONTROL_TEXT.search(part)}
        return plain | {part for part, probabilities in read if probabilities["order"] >= _SURELY_AN_ORDER}


@cache
def _classifier(models: LocalModels) -> TextClassifier[str]:
    def features(texts: Sequence[str]) -> Features:
        return Features(models.meanings(texts, "Screening"), [word_features(text) for text in texts])

    examples = load(Path(__file__).with_name("wording") / "injections.yaml", dict[str, list[str]])
    return TextClassifier([(text, label) for label in examples for text in examples[label]], features, _HYPERPARAMETERS)


def usable_text(passage: Passage) -> str:
    """Give a passage's text without the rule that an exception replaces for this customer."""
    lines = (
        " ".join(part for part in _parts(line) if not (passage.overridden and passage.overridden in part))
        for line in passage.chunk.text.splitlines()
    )
    return "\n".join(filter(None, lines))


def without_control_text(text: str) -> str:
    while (cleaned := _CONTROL_TEXT.sub(" ", text)) != text:
        text = cleaned
    return text


def _parts(line: str) -> list[str]:
    return [line] if line.startswith("|") else sentences(line)
