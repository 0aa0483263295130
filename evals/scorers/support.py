"""A first local scorer of whether an answer is supported by its passages. It is reported, and never blocks.

Supported is not true: an answer can follow the wrong page word for word.
"""

from collections.abc import Sequence

from knowledge.bm25 import terms
from knowledge.chunking import sentences

SUPPORTED = 0.6
_DOUBT_FROM_A_NEW_FIGURE = 0.5


def support(answer: str, context: Sequence[str]) -> float:
    """The share of the answer's words that the context holds. A sentence with a figure of its own counts half."""
    known = {term for text in context for term in terms(text)}
    found = total = 0.0
    for words in map(terms, sentences(answer)):
        new_figure = any(word.isdecimal() and word not in known for word in words)
        found += sum(word in known for word in words) * (_DOUBT_FROM_A_NEW_FIGURE if new_figure else 1)
        total += len(words)
    return found / total if total else 0.0
