"""Entity resolution: finding which known things a text names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W_]+|\+")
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
        self._ids = {_squeezed(name): id for id, spellings in names.items() for name in spellings}
        # One more, since a name may be typed with a space inside a word.
        self._most_words = 1 + max((len(name.split()) for each in names.values() for name in each), default=0)

    def find(self, text: str) -> list[Mention]:
        words = list(_WORD.finditer(text))
        mentions: list[Mention] = []
        for first, word in enumerate(words):
            if mentions and word.start() < mentions[-1].end:
                continue
            ends = [last.end() for last in words[first : first + self._most_words]]
            if mention := self._longest(text, word.start(), ends):
                mentions.append(mention)
        return mentions

    def ids_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(mention.id for mention in self.find(text)))

    def _longest(self, text: str, start: int, ends: list[int]) -> Mention | None:
        found: dict[str, tuple[int, Mention]] = {}
        for end in ends:
            if re.search(r"[,;:.!?\n]", text[start:end]):
                break
            typed = _squeezed(text[start:end])
            for name, id in self._ids.items():
                allowed = int(len(name) >= _SHORTEST_NAME_TO_MISSPELL)
                if name[0] != typed[0] or (slips := OSA.distance(name, typed, score_cutoff=1)) > allowed:
                    continue
                if name not in found or slips < found[name][0]:
                    found[name] = slips, Mention(id, start, end)
        best = max(found, key=lambda name: (found[name][1].end, -found[name][0]), default=None)
        return found[best][1] if best else None


def _squeezed(name: str) -> str:
    return "".join(_WORD.findall(name.casefold()))
