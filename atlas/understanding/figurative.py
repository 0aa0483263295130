"""Tells a thing that has died from a person who has. To an embedder the two sentences are nearly the same."""

import re

from knowledge.models.encoders import Embedder

_DEATH = re.compile(
    r"(?i)\b(?P<subject>\w+)(?:'s| (?:has|have|had|is|are|was|went|gone|just|now|\w+ly))* (?P<verb>died|dead)\b"
)
_PEOPLE = ("mother", "husband", "son", "friend", "account holder", "tenant", "customer", "he", "she", "John", "Mary")
_THINGS = (
    "device",
    "machine",
    "connection",
    "service",
    "phone",
    "battery",
    "app",
    "card",
    "power",
    "line",
    "it",
    "everything",
)
_PLAINLY_NEARER = 0.1
_LITERALLY = {"died": "stopped working", "dead": "not working"}


def literally(text: str, embedder: Embedder) -> str:
    """Say "stopped working" where the one that died is plainly more like a thing than like a person."""

    def reworded(found: re.Match[str]) -> str:
        subject = embedder.embed([found["subject"].lower()])[0]
        person, thing = (max(embedder.embed(each) @ subject) for each in (_PEOPLE, _THINGS))
        verb = _LITERALLY[found["verb"].lower()] if thing - person >= _PLAINLY_NEARER else found["verb"]
        return found[0].removesuffix(found["verb"]) + verb

    return _DEATH.sub(reworded, text)
