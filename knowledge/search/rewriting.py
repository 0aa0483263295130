"""Rewrites a query, since customers misspell words, and use other words than the articles do."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.graph.entity_resolution import NameFinder
from knowledge.search.dictionary import WORD, is_common_word, is_word

_SHORTEST_WORD_TO_CORRECT = 4
_SHORTEST_WORD_WITH_TWO_SLIPS = 7
_ENGLISH_SHARE = 0.65


def is_in_english(passage: str) -> bool:
    """Tell a passage's language by the dictionary alone. The corpus's own words would vouch for it."""
    words = WORD.findall(passage.lower())
    return sum(map(is_common_word, words)) >= _ENGLISH_SHARE * len(words)


class Rewriter:
    def __init__(self, corpus: Iterable[str], synonyms: Mapping[str, list[str]]) -> None:
        """Learn the vocabulary. `synonyms` maps the articles' word to the words that customers use for it."""
        counts = Counter(word for text in corpus for word in WORD.findall(text.lower()))
        self._vocabulary = dict.fromkeys(sorted(counts, key=lambda word: (-counts[word], word)))
        self._synonyms = NameFinder(synonyms)

    def rewrite(self, query: str) -> str:
        spelt = WORD.sub(lambda word: self._spelt(word[0]), query)
        added = [word for word in self._synonyms.ids_in(spelt) if word.lower() not in spelt.lower()]
        return f"{spelt} ({', '.join(added)})" if added else spelt

    def is_english(self, query: str) -> bool:
        """Tell English by its words, since language detectors stumble on short, misspelt questions.

        Of 370 English ones, this took 1 for foreign, lingua 5, py3langid 10 and langdetect 21.
        """
        words = WORD.findall(query.lower())
        # Every language has some rare English words in it, and many that are one slip from one.
        known = [word for word in words if word in self._vocabulary or is_common_word(word)]
        misspelt = [word for word in words if word not in known and word.isascii() and self._correction(word, 1)]
        return len(known) + len(misspelt) / 2 >= _ENGLISH_SHARE * len(words)

    def _spelt(self, word: str) -> str:
        if self._is_word(word.lower()) or self._synonyms.find(word):
            return word
        return self._correction(word.lower(), 2 if len(word) >= _SHORTEST_WORD_WITH_TWO_SLIPS else 1) or word

    def _is_word(self, word: str) -> bool:
        return word in self._vocabulary or is_word(word)

    def _correction(self, word: str, slips: int) -> str | None:
        """Find the nearest word of the articles; among equals, the commonest."""
        if len(word) < _SHORTEST_WORD_TO_CORRECT:
            return None
        nearest = process.extractOne(word, self._vocabulary.keys(), scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest and nearest[0][0] == word[0] else None
