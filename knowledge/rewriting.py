"""Query rewriting: customers misspell words, and use other words than the articles do."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from knowledge.names import NameFinder

_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_WORD_TO_CORRECT = 4
_SHORTEST_WORD_WITH_TWO_SLIPS = 7
_ENGLISH_SHARE = 0.65
_COMMON = 5000
_LONGEST_ABBREVIATION = 4
_AMERICAN = {"is": "iz", "our": "or", "ll": "l", "re": "er", "ce": "se"}


class Rewriter:
    def __init__(self, corpus: Iterable[str], synonyms: Mapping[str, list[str]]) -> None:
        """`synonyms` maps the articles' word to the words that customers use for it."""
        counts = Counter(word for text in corpus for word in _WORD.findall(text.lower()))
        self._vocabulary = dict.fromkeys(sorted(counts, key=lambda word: (-counts[word], word)))
        self._synonyms = NameFinder(synonyms)

    def rewrite(self, query: str) -> str:
        spelt = _WORD.sub(lambda word: self._spelt(word[0]), query)
        added = [word for word in self._synonyms.ids_in(spelt) if word.lower() not in spelt.lower()]
        return f"{spelt} ({', '.join(added)})" if added else spelt

    def is_english(self, query: str) -> bool:
        words = _WORD.findall(query.lower())
        # Every language has some rare English words in it, and many that are one slip from one.
        known = [word for word in words if word in self._vocabulary or _frequencies().get(word, 0) > _COMMON]
        misspelt = [word for word in words if word not in known and word.isascii() and self._correction(word, 1)]
        return len(known) + len(misspelt) / 2 >= _ENGLISH_SHARE * len(words)

    def _spelt(self, word: str) -> str:
        if self._is_word(word.lower()) or self._synonyms.find(word):
            return word
        return self._correction(word.lower(), 2 if len(word) >= _SHORTEST_WORD_WITH_TWO_SLIPS else 1) or word

    def _is_word(self, word: str) -> bool:
        return word in self._vocabulary or word in _frequencies()

    def _correction(self, word: str, slips: int) -> str | None:
        """The nearest word of the articles; among equals, the commonest."""
        if len(word) < _SHORTEST_WORD_TO_CORRECT:
            return None
        nearest = process.extractOne(word, self._vocabulary.keys(), scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest and nearest[0][0] == word[0] else None


def is_common_word(word: str) -> bool:
    return _frequencies().get(word.lower().replace("'", ""), 0) > _COMMON


def unknown_words(text: str) -> set[str]:
    """Those that are not in the dictionary, in British spelling or American."""
    words = set(_WORD.findall(re.sub(r"['’](?:s\b)?", "", text.lower())))
    return {
        word
        for word in words
        if len(word) > _LONGEST_ABBREVIATION and _frequencies().keys().isdisjoint(_spellings(word))
    }


def _spellings(word: str) -> list[str]:
    return [word, word.removesuffix("s"), *(word.replace(british, american) for british, american in _AMERICAN.items())]


@cache
def _frequencies() -> dict[str, int]:
    # With "dont" for "don't", which would otherwise be corrected to "done".
    counts = SpellChecker().word_frequency.dictionary
    return {word.replace("'", ""): counts[word] for word in sorted(counts, key=counts.__getitem__)}
