"""Settles a yes-or-no question about the account.

The question is turned into the statement that a yes would make. The guard then reads that like any draft, so a
domain's example statements serve for its questions too.
"""

import re

from atlas.understanding.splitting import is_question, requests_in

_AUXILIARY = r"is|are|am|was|were|do|does|did|will|would|can|could|have|has"
_OPENING = re.compile(rf"(?i)^(?:(?:so|and|but|hi|hello|ok|okay|also)\W+)*(?P<verb>{_AUXILIARY})(?:n'?t)? (?P<rest>.+)")
_WITH_A_TAG = re.compile(
    r"(?i)^(?P<statement>.+?),? (?:right|correct|yeah|yes|(?:is|are|do|does)n'?t (?:it|i|there|we))\?*$"
)
_ASKS_FOR_MORE = re.compile(r"(?i)\b(?:tell|know|show|check|remind|explain|what|when|which|how|why|or|in credit)\b")
_THE_OTHER_PERSON = {"i": "you", "me": "you", "us": "you", "we": "you", "my": "your", "our": "your", "mine": "yours"}
_THE_OTHER_PERSON |= {"you": "we", "your": "our", "am": "are", "i'm": "you're", "im": "you're", "i've": "you've"}
# These belong to questions and denials, so a statement that kept them would read as a no.
_ONLY_IN_A_QUESTION = ("ever", "yet")
_PRONOUNS = ("i", "we", "you", "there", "it", "that", "this")
_LONGEST_SUBJECT = 3


def as_a_statement(message: str) -> str | None:
    """Give what a yes to the message would say, or None if it is not one yes-or-no question."""
    questions = [
        part for part in requests_in(message.replace("’", "'")) if is_question(part) or _WITH_A_TAG.match(part)
    ]
    if len(questions) != 1 or _ASKS_FOR_MORE.search(questions[0]):
        return None
    if tagged := _WITH_A_TAG.match(questions[0]):
        words = tagged["statement"].split()
    elif opening := _OPENING.match(questions[0].rstrip("?.! ")):
        words = opening["rest"].split()
        if opening["verb"].lower() not in ("do", "does"):
            words.insert(_length_of_subject(words), opening["verb"].lower())
    else:
        return None
    kept = (word for word in words if word.lower() not in _ONLY_IN_A_QUESTION)
    statement = " ".join(_THE_OTHER_PERSON.get(word.lower(), word) for word in kept)
    return f"{statement[:1].upper()}{statement[1:]}."


def _length_of_subject(words: list[str]) -> int:
    """Count the words before the verb's place. A longer subject runs up to the first word that describes it."""
    if words[0].lower() in _PRONOUNS:
        return 1
    describes = r"(?i)\w+(?:ed|ing)|still|on|in|an?|over|under|due|free|active|paid|up|more|less|[£$€\d].*"
    places = range(1 + (words[0].lower() in ("my", "our", "the")), min(len(words), _LONGEST_SUBJECT + 2))
    return next((place for place in places if re.fullmatch(describes, words[place])), min(2, len(words) - 1))
