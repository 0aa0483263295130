"""Joins the lines of a paragraph. A hyphen at a line's end is dropped only where it broke a word in two."""

import re
from collections.abc import Iterable

from knowledge.search.dictionary import is_word
from knowledge.text import joined

_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_BREAK = re.compile(rf"(?<!\w)(\w++)([-‐{_SOFT_HYPHEN}])\n(?=(\w+))")
_CONJUNCTIONS = ("and", "or", "und", "oder")


class Dehyphenator:
    def __init__(self, lines: Iterable[str]) -> None:
        """Learn the document's own spellings, which count for more than the dictionary's."""
        self._spellings = {word for line in lines for word in re.findall(r"\w+(?:-\w+)*(?![\w-])", line.lower())}
        self._spellings |= {pair for word in self._spellings for pair in re.findall(r"(?=\b(\w+-\w+))", word)}

    def join(self, text: str) -> str:
        return joined(_BREAK.sub(self._mended, text).split("\n"))

    def _mended(self, found: re.Match[str]) -> str:
        start, hyphen, end = found.groups()
        first, second = start.lower(), end.lower()
        if hyphen == _SOFT_HYPHEN:
            return start
        if (
            not (start + end).isalpha()
            or (end[0].isupper() and not start.isupper())
            or f"{first}-{second}" in self._spellings
        ):
            return f"{start}-"
        if first + second in self._spellings or is_word(first + second):
            return start
        if end in _CONJUNCTIONS:
            # As in "pre- and post-paid".
            return f"{start}- "
        return f"{start}-" if is_word(first) and is_word(second) else start
