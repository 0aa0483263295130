"""Tells the articles that are not in English, and compares a question with them without knowing their language."""

import re
from collections.abc import Iterable

from knowledge.search.dictionary import WORD, is_common_word
from knowledge.text import UNSPACED, terms

_FOREIGN_SHARE = 0.6
_ONLY_ENGLISH = frozenset(["the", "and", "you", "your", "with", "that", "this", "are", "from", "it", "be", "can"])
_WORDS_TO_EACH_ENGLISH_ONE = 50
# Shorter words are mostly grammar, and longer ones mostly differ in their endings.
_STEM_LENGTH = 5
# Japanese writes its grammar in hiragana, and Korean packs a word into two or three syllables.
_SHORT_CONTENT = re.compile(rf"(?:(?![\u3040-\u309f])[{UNSPACED}\uac00-\ud7af]){{2}}")


def is_foreign(article: str) -> bool:
    """Tell an article in another language from an English one that is full of names and jargon, by its small words."""
    words = WORD.findall(article.lower())
    has_small_words = sum(word in _ONLY_ENGLISH for word in words) > len(words) // _WORDS_TO_EACH_ENGLISH_ONE
    return not has_small_words and sum(map(is_common_word, words)) < _FOREIGN_SHARE * len(words)


def shared_content(question: str, passages: Iterable[str]) -> float:
    """Give the largest share of the question's content words that one passage has."""
    wanted = _content(question)
    return max((len(wanted & _content(passage)) for passage in passages), default=0) / (len(wanted) or 1)


def _content(text: str) -> set[str]:
    long_words = (word for word in WORD.findall(text.lower()) if not re.search(f"[{UNSPACED}]", word))
    short_words = (found[0] for term in terms(text) if (found := _SHORT_CONTENT.match(term)))
    return {*short_words, *(word[:_STEM_LENGTH] for word in long_words if len(word) >= _STEM_LENGTH)}
