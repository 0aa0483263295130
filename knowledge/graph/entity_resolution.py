"""Resolves entities, by finding which known things a text names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W_]+|\+")
_ENDS_A_NAME = re.compile(r"[,;:.!?\n]")
# In "Basic plus £6" and "Basic + Extra", the plus joins two things and is no part of a name.
_ADDS_SOMETHING = re.compile(r"plus (?:[^\w\s(-]|\d|the |an? |your |[A-Z])|(?<= )\+ \S")
_SHORTEST_NAME_TO_MISSPELL = 8


@dataclass(frozen=True)
class Mention:
    id: str
    start: int
    end: int


class NameFinder:
    """Ignores case, spacing and hyphens, and forgives one slip in a long name.

    The longest name wins, so "Home Saver Plus" is never read as "Home Saver".
    """

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._by_initial: dict[str, dict[str, str]] = {}
        for id, spellings in names.items():
            for name in filter(None, map(_squeezed, spellings)):
                self._by_initial.setdefault(name[0], {})[name] = id
        # One more, since a name may be typed with a space inside a word.
        self._most_words = 1 + max((len(name.split()) for each in names.values() for name in each), default=0)

    def find(self, text: str) -> list[Mention]:
        words = list(_WORD.finditer(text))
        mentions: list[Mention] = []
        for first, word in enumerate(words):
            names = self._by_initial.get(word[0].casefold()[0])
            if not names or (mentions and word.start() < mentions[-1].end):
                continue
            if mention := _longest(text, words[first : first + self._most_words], names):
                mentions.append(mention)
        return mentions

    def ids_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(mention.id for mention in self.find(text)))


def _longest(text: str, words: list[re.Match[str]], names: Mapping[str, str]) -> Mention | None:
    found: dict[str, tuple[int, Mention]] = {}
    start, typed = words[0].start(), ""
    for word in words:
        if _ENDS_A_NAME.search(text, start, word.end()) or (typed and _ADDS_SOMETHING.match(text, word.start())):
            break
        typed += word[0].casefold()
        for name, id in names.items():
            allowed = int(len(name) >= _SHORTEST_NAME_TO_MISSPELL)
            if abs(len(name) - len(typed)) > allowed or (slips := OSA.distance(name, typed)) > allowed:
                continue
            if name not in found or slips < found[name][0]:
                found[name] = slips, Mention(id, start, word.end())
    best = max(found, key=lambda name: (found[name][1].end, -found[name][0]), default=None)
    return found[best][1] if best else None


def _squeezed(name: str) -> str:
    return "".join(_WORD.findall(name.casefold()))
