"""Finds what an answer states about the world, without what it says about its sources or itself."""

import re
from collections.abc import Sequence

from atlas.answering.assertions import Assertion, assertions_in, is_question_or_courtesy, pieces_of
from knowledge.text import sentences

_NUMBERS = r"#?\d+(?:(?:, and |, | and | & |-)(?:passage )?\d+)*"
_KIND = r"(?:passage|context|document|article|source|excerpt)s?"
_GIVEN = r"(?:provided|given|above|retrieved|available)"
_SOURCE = (
    rf"(?:(?:the )?{_KIND} {_NUMBERS}|(?:the|these|this|both|all|{_GIVEN}) (?:\w+ )?{_KIND}(?: {_GIVEN})?"
    rf"|the (?:{_GIVEN} (?:information|data)|(?:information|data) {_GIVEN}))\b"
)
_REPORTS = (
    r"(?:state|say|mention|suggest|note|explain|indicate|describe|highlight|report|add|provide|discuss|recommend"
    r"|define|detail|list|advise)(?:e?s)?"
)
_FRAMING = re.compile(
    r"(?i)^\s*(?:[-*+•#]+|(?:step )?\d{1,2}[.):])(?:\s+|$)|\*\*"
    rf"|\s*[(\[][^()\[\]]{{0,30}}{_SOURCE}[)\]]"
    rf"|\b(?:based on|according to|as \w+ in|as per|in|from) (?:the \w+ (?:{_GIVEN} )?in )?{_SOURCE},?"
    rf"|{_SOURCE} (?:also )?{_REPORTS}(?: that)?\b"
    r"|\b(?:in (?:summary|conclusion|short)|therefore|it(?: is|'s) (?:\w+ to note|worth noting) that)\b,?"
)
_SAYS_THAT_IT_CANNOT_TELL = re.compile(
    rf"(?i)\b(?:unable to|cannot|can't|not possible to) (?:answer|determine|(?:give|provide) an? (?:\w+ )?answer)\b"
    rf"|{_SOURCE} (?:do|does|did)(?: not|n't) (?:\w+ly )?(?:provide|mention|contain|specify|say|give|include)"
)
_GOES_ON = re.compile(r"(?i)\b(?:but|however|although|though)\b|;")
_LABEL = re.compile(rf"(?im)^{_KIND} \d+:")
# Scraped pages lose the space between sentences.
_RUN_TOGETHER = re.compile(r"(?<=[a-z)]{2}[.!?])(?=[A-Z][a-z ])")


def pieces_in(context: Sequence[str]) -> list[str]:
    return pieces_of([_RUN_TOGETHER.sub(" ", _LABEL.sub("", passage)) for passage in context])


def statements_in(answer: str, pieces: Sequence[str]) -> list[tuple[str, Assertion]]:
    """Pair each sentence, as it was written, with what it asserts. Asides count only if there is nothing else."""
    said = [
        (sentence, assertion)
        for sentence in dict.fromkeys(sentences(answer))
        for assertion in assertions_in(_FRAMING.sub("", sentence).strip(" ,"), pieces)
    ]
    return [each for each in said if not _is_an_aside(*each)] or said


def _is_an_aside(sentence: str, assertion: Assertion) -> bool:
    """Tell a courtesy, a heading, the lead-in to a list, or an admission. One with a figure may still be false."""
    only_admits = _SAYS_THAT_IT_CANNOT_TELL.search(sentence) and not _GOES_ON.search(assertion.text)
    states_nothing = assertion.text.endswith(":") or only_admits
    return is_question_or_courtesy(assertion.text) or bool(states_nothing and not re.search(r"\d", assertion.text))
