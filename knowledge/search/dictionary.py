"""Knows which words are English, and which of those are common."""

import re
from functools import cache

from spellchecker import SpellChecker

WORD = re.compile(r"[^\W\d_]+")
_COMMON = 5000
_LONGEST_ABBREVIATION = 4
_AMERICAN = {"is": "iz", "our": "or", "ll": "l", "re": "er", "ce": "se"}


def is_word(word: str) -> bool:
    return word in _frequencies()


def is_common_word(word: str) -> bool:
    return _frequencies().get(word.lower().replace("'", ""), 0) > _COMMON


def unknown_words(text: str) -> set[str]:
    """Find the words that are not in the dictionary, in British spelling or American."""
    words = set(WORD.findall(re.sub(r"['’](?:s\b)?", "", text.lower())))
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
