"""Cuts a message into the things that it says, since any one of them can decide the route."""

import re

_SENTENCE_END = re.compile(r"(?<=[.!?؟।])\s+|[。！？\n]+|\.\.\.")
_QUESTION_WORD = (
    r"(?:what|whats|when|whens|how|hows|why|where|which|who|is|are|am|can|could|do|does|did|will|would|have|has|if)\b"
)
_NEXT_QUESTION = re.compile(
    rf"(?i)(?:,? (?:and|also|plus|but|[+&])(?: also)?|,) (?={_QUESTION_WORD})"
    rf"|,? (?:and )?(?=(?:just )?(?:tell|remind|show) me)"
)
_ANY_JOINT = re.compile(r"(?i)[,;:，、،()—–]| - | (?:and|but|also|because|as|since|so|btw|by the way) ")
_ASKS = re.compile(
    rf"(?i)\?$|^(?:(?:and|also|so|but|ok|hi|just|please|pls),? )*(?:{_QUESTION_WORD}|tell me|remind me|show me|list)"
)
_WINDOW_WORDS = 12


def sentences_in(message: str) -> list[str]:
    return _worded(_SENTENCE_END.split(message))


def requests_in(message: str) -> list[str]:
    """Split a message into sentences, with "what do I pay and when is it due?" as two."""
    parts: list[str] = []
    for sentence in sentences_in(message):
        for position, part in enumerate(_worded(_NEXT_QUESTION.split(sentence))):
            if position and parts[-1].lower().startswith(("if ", "once ")):
                parts[-1] += f", {part}"
            else:
                parts.append(part)
    return parts


def clauses_in(sentence: str) -> list[str]:
    """Split a sentence into clauses, leaving out those of a word or two, which say too little to be routed."""
    return [clause for clause in _worded(_ANY_JOINT.split(sentence)) if len(clause.split()) > 2]


def phrases_in(message: str) -> list[str]:
    """Split a message at every stop and comma, however short the pieces."""
    return [phrase for part in requests_in(message) for phrase in _worded(re.split(r"[,;]| - | but ", part))]


def is_question(part: str) -> bool:
    return bool(_ASKS.search(part))


def every_stretch(message: str) -> list[str]:
    """List the whole, each sentence and each clause, and windows over a clause that runs on."""
    stretches = [message]
    for sentence in sentences_in(message):
        stretches.append(sentence)
        for clause in _worded(_ANY_JOINT.split(sentence)):
            words = clause.split()
            starts = range(0, len(words) - _WINDOW_WORDS // 2, _WINDOW_WORDS // 2) if len(words) > _WINDOW_WORDS else []
            stretches += [" ".join(words[start : start + _WINDOW_WORDS]) for start in starts]
            if len(words) > 2 or not clause.isascii():
                stretches.append(clause)
    return list(dict.fromkeys(stretches))


def _worded(parts: list[str]) -> list[str]:
    return [part.strip() for part in parts if re.search(r"\w", part)]
