"""Turns a plain statement into a supposed one, so that a domain need not word each fact twice."""

import re

_CONDITIONAL = {
    r"^if you (\w+) today, ": r"if you \1, ",
    r"^you're\b": "you'd be",
    r"^you've\b": "you'd have",
    r"^you (?:don't|do not)\b": "you wouldn't",
    r"^you can\b": "you could",
    r"^you (?=pay|have|get|owe)": "you'd ",
    r"\b(?:is|are) not\b": "would not be",
    r"\b(?:is|are)(?: currently)?\b": "would be",
    r"\bhas\b": "would have",
    r"\b(cost|drop|come|include)s\b": r"would \1",
}


def conditional(sentence: str) -> str:
    """Rewrite the first verb that is known, for use after the likes of "With this plan,"."""
    sentence = re.sub(r"^(?:You|There|The|We|If|That|Past|A|Extra)(?=r?\b)", lambda word: word[0].lower(), sentence)
    for pattern, replacement in _CONDITIONAL.items():
        if re.search(pattern, sentence):
            return re.sub(pattern, replacement, sentence, count=1)
    return sentence
