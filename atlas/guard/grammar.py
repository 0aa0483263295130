"""Learns once, on no one trade, whether a clause commits to anything and what each figure in it is doing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property

import numpy as np

from atlas.classifier import Classifier, Features, Hyperparameters, TextClassifier, word_features
from atlas.domain.phrasing import slots_in
from atlas.guard.clauses import PLACEHOLDER
from atlas.guard.draft_values import length_in
from atlas.guard.engine_wording import engine_examples
from atlas.guard.examples import Masked
from atlas.guard.features import features_around, filled, word_classes
from atlas.guard.statements import Sentence, Statement
from atlas.local_models import LocalModels
from atlas.parsing.values import BARE_NUMBER
from oracle.facts import Name

Uses = Mapping[int, Mapping[str, float]]
"""For each placeholder of a sentence, the probability of each use."""

AMOUNT, LENGTH, DATE, ITEM = "amount", "length", "date", "item"

_LEARNING = "Teaching the guard its grammar"
_MOODS = Hyperparameters(lexical_weight=1, ridge=0.15, sharpness=7)
_USES = Hyperparameters(lexical_weight=1, ridge=0.4, sharpness=7)
_STAND_INS = {AMOUNT: "£10", LENGTH: "10 months", DATE: "14 June", ITEM: "Premium"}
_PLAIN_USE = {AMOUNT: "level", LENGTH: "length", DATE: "date", ITEM: "own"}
_IDLE_USE = {AMOUNT: "quoted", LENGTH: "quoted", DATE: "mentioned", ITEM: "item"}
_TYPE_OF_USE = {
    **dict.fromkeys(("period", "until", "ago", "length", "longer", "shorter"), LENGTH),
    **dict.fromkeys(("date", "when", "after", "before", "mentioned"), DATE),
    **dict.fromkeys(("item", "own", "lacked"), ITEM),
}


class Grammar:
    def __init__(self, models: LocalModels) -> None:
        self._models = models

    def moods(self, statements: Sequence[Statement]) -> list[dict[str, float]]:
        """Tell whether each is `asserted`, `hedged`, `reported` or mere `chat`, or says that something was `done`."""
        return self._moods_of([_generic(each.whole, each.clause.in_full) for each in statements])

    def uses(self, sentence: Sentence) -> Uses:
        """Tell what each figure and name is doing, by the tags of wording/figures.yaml."""
        # In "Savings: Fibre Flex, £10" only the heading says what the figure is.
        is_bare = len(re.findall(r"[^\W\d]+", sentence.text)) < 2 and sentence.has_a_name and sentence.heading
        generic = _generic(sentence, f"{sentence.heading}: {sentence.text}" if is_bare else sentence.text)
        numbers = [n for n, span in enumerate(sentence.spans) if span.type != BARE_NUMBER and n not in sentence.records]
        return {number: self._use(sentence, generic, number) for number in numbers}

    def fit(self) -> None:
        _ = self._moods, self._uses

    def prepare(self, statements: Sequence[Statement]) -> None:
        """Embed in one batch all that reading these will ask for."""
        texts = [(each.whole, each.clause.in_full) for each in statements]
        texts += [(each.whole, each.whole.text) for each in statements if each.whole.spans]
        self._moods_of([_generic(*each) for each in texts])

    def _moods_of(self, clauses: Sequence[Masked]) -> list[dict[str, float]]:
        return self._moods.probabilities([filled(clause, _STAND_INS) for clause in clauses])

    def _use(self, sentence: Sentence, generic: Masked, number: int) -> dict[str, float]:
        type = generic.types[number]
        use = self._uses[type].probabilities(_use_features([(generic, number)]))[0]
        # "Your 500 GB" takes the figure for granted, whatever the mood of the sentence around it.
        if re.search(rf"(?i)(?:\byour|'s)(?: current| own| usual)? ⟦{number}⟧", generic.text):
            return moved(use, _PLAIN_USE[type], 0.5 if type == LENGTH else 0.85)
        mood = self._moods_of([generic])[0]
        if type == ITEM:
            unsaid = 0.6 * (mood["hedged"] + sentence.is_a_question)
        else:
            is_idle = sentence.is_a_question and not (
                sentence.has_a_name or re.search(r"(?i)your|the ⟦", sentence.text)
            )
            unsaid = 0.3 * mood["hedged"] + 0.5 * is_idle
        return moved(use, _IDLE_USE[type], min(1, 1.2 * mood["reported"] + unsaid))

    @cached_property
    def _moods(self) -> TextClassifier[str]:
        examples = [
            (filled(_masked(text.rstrip(".!")), _STAND_INS), mood)
            for mood, texts in engine_examples("moods").items()
            for text in texts
        ]
        return TextClassifier(examples, self._mood_features, _MOODS, self._models.fits)

    @cached_property
    def _uses(self) -> dict[str, Classifier[str]]:
        examples = list(_tagged_figures())
        by_type = {type: [each for each in examples if each[0].types[each[1]] == type] for type in _STAND_INS}
        return {
            type: Classifier(_use_features([row[:2] for row in rows]), [row[2] for row in rows], _USES)
            for type, rows in by_type.items()
        }

    def _mood_features(self, texts: Sequence[str]) -> Features:
        embeddings = self._models.embedder.embed([text.lower() for text in texts], _LEARNING)
        return Features(embeddings, [word_features(text) for text in texts])


def share(use: Mapping[str, float], *tags: str) -> float:
    return sum(use.get(tag, 0) for tag in tags)


@cache
def grammar(models: LocalModels) -> Grammar:
    return Grammar(models)


def _use_features(places: Sequence[tuple[Masked, int]]) -> Features:
    """Use words alone. Embeddings follow the topic, and told the uses of amounts apart no better."""
    lexical = [features_around(*place, lambda word: word_classes().get(word, ()), 2) for place in places]
    return Features(np.ones((len(places), 1), dtype=np.float32), lexical)


def moved(use: Mapping[str, float], tag: str, part: float) -> dict[str, float]:
    """Move a part of every use's probability to one tag."""
    return {name: (1 - part) * use.get(name, 0) + part * (name == tag) for name in (*use, tag)}


def _generic(sentence: Sentence, text: str) -> Masked:
    """Retype a text's placeholders as the engine's examples have them."""

    def with_its_degree(found: re.Match[str]) -> str:
        # The "more" of "5 more days" is inside the value.
        return found[0] + "".join(re.findall(r" (?:more|extra|fewer|less)\b", sentence.words[int(found[1])]))

    types = {
        n: ITEM
        if isinstance(span.value, Name)
        else DATE
        if span.type == "date"
        else LENGTH
        if length_in(words)
        else AMOUNT
        for n, (span, words) in enumerate(zip(sentence.spans, sentence.words, strict=True))
    }
    return Masked(sentence.masked(PLACEHOLDER.sub(with_its_degree, text).rstrip(".!")).text, types)


def _masked(text: str) -> Masked:
    slots = slots_in(text)
    numbers = iter(range(len(slots)))
    types = {number: _TYPE_OF_USE.get(slot, AMOUNT) for number, slot in enumerate(slots)}
    return Masked(re.sub(r"\{\w+\}", lambda _: f"⟦{next(numbers)}⟧", text), types)


def _tagged_figures() -> Iterator[tuple[Masked, int, str]]:
    for text in (text for texts in engine_examples("figures").values() for text in texts):
        sentence, uses = _masked(text), slots_in(text)
        for number in map(int, PLACEHOLDER.findall(sentence.text)):
            yield Masked(sentence.text.rstrip(".!"), sentence.types), number, uses[number]
