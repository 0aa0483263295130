"""Pairs each of an answer's assertions with the few sentences of the context that bear on it.

An entailment model reads a few sentences well and a page badly, so this is what lets it judge long texts.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.text import sentences, terms

MOST_SENTENCES = 3
_MOST_WORDS = 90
_COURTESY = re.compile(
    r"(?i)^\W*(?:thank|sorry|i(?: a|')m (?:so |very )?sorry|(?:i )?hope|(?:please )?let (?:me|us) know|good question"
    r"|(?:i(?:'m| am| would be|'d be) )?(?:happy|glad) to|feel free|hello|hi\b|of course\W*$|sure\W*$)"
)
_OPENER = re.compile(r"(?i)^(?:(?:yes|yeah|no|oh|well|sure|ok|okay|however|also|additionally|overall)\s*[,!]\s*)+")


@dataclass(frozen=True)
class Assertion:
    text: str
    evidence: str
    words: int
    """How many content words it has."""
    overlap: float
    """The share of them that the context has anywhere."""
    new_figure: bool


def assertions_in(answer: str, pieces: Sequence[str]) -> list[Assertion]:
    """List an answer's assertions. Questions and courtesies are left out, unless they are all that there is."""
    known = {piece: set(terms(piece)) for piece in pieces}
    anywhere = {term for each in known.values() for term in each}
    said = [_OPENER.sub("", sentence) for sentence in sentences(_tidied(answer))]
    said = [sentence for sentence in said if terms(sentence)]
    asserted = [each for each in said if not is_question_or_courtesy(each)]
    assertions = []
    for sentence in asserted or said:
        words = set(terms(re.sub(r"^\d+[.)] ", "", sentence)))
        new = words - anywhere
        overlap = 1 - len(new) / len(words) if words else 1.0
        assertions.append(
            Assertion(sentence, _evidence(sentence, words, known), len(words), overlap, any(map(str.isdecimal, new)))
        )
    return assertions


def is_question_or_courtesy(sentence: str) -> bool:
    return not re.search(r"\d", sentence) and bool(sentence.endswith("?") or _COURTESY.match(sentence))


def _evidence(assertion: str, words: set[str], known: dict[str, set[str]]) -> str:
    """Pick greedily the sentences that cover most of the assertion's words, and keep the context's own order."""
    chosen: list[str] = []
    every_word = _words(assertion)
    while known and len(chosen) < MOST_SENTENCES:
        most = max(len(words & each) for each in known.values())
        # Small words such as "no" break a tie, or a bare title would stand in for the sentence under it.
        tied = (piece for piece in known if len(words & known[piece]) == most)
        best = max(tied, key=lambda piece: (len(every_word & _words(piece)), -len(piece)))
        if chosen and (not words & known[best] or len(" ".join([*chosen, best]).split()) > _MOST_WORDS):
            break
        chosen.append(best)
        words = words - known[best]
    return " ".join(piece for piece in known if piece in chosen)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def pieces_of(context: Sequence[str]) -> list[str]:
    """Cut a context into sentences, and any that runs on into pieces short enough to read."""
    runs = (sentence.split() for passage in context for sentence in sentences(_tidied(passage)))
    return [" ".join(words[at : at + _MOST_WORDS]) for words in runs for at in range(0, len(words), _MOST_WORDS)]


def _tidied(text: str) -> str:
    """Drop citation marks, thousands separators, and the spaces that a tokeniser leaves around punctuation."""
    text = re.sub(r"\[\d+\]|(?<=\d),(?=\d{3}\b)", "", text.replace("’", "'"))
    return re.sub(r" ' (?=\w)", "'", re.sub(r" +(?=[,.!?;:](?: |$))", "", text))
