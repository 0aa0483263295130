"""Counts a Word file's lists. A list goes on wherever its id comes back, which HTML's lists cannot say."""

import re
from collections import defaultdict

from lxml.etree import _Element as Element

from knowledge.ingest.blocks import TICKED, UNTICKED
from knowledge.ingest.word.styles import Styles, attribute, value

# The private-use characters are those of the Wingdings font.
_MEANINGFUL_BULLETS = {"\uf0fe": TICKED, "\uf0a8": UNTICKED, "\uf0fc": "✓", "\uf0fb": "✗"} | {
    mark: mark for mark in "☐☑☒✓✔✗✘"
}
_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_LARGEST_IN_LETTERS = 399


class Numbering:
    def __init__(self, part: Element | None, styles: Styles) -> None:
        self._styles = styles
        definitions, lists = ([] if part is None else part.findall(f"{{*}}{name}") for name in ("abstractNum", "num"))
        self._definitions = {attribute(each, "abstractNumId"): each for each in definitions}
        self._of_list_styles = {name: each for each in definitions if (name := value(each, "styleLink"))}
        self._lists = {attribute(each, "numId"): each for each in lists}
        self._counts: dict[Element, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def marker(self, paragraph: Element) -> str:
        """Count a paragraph, and give the marker that Word shows before it. Call it once for each, in order."""
        style = value(paragraph, "pPr/pStyle")
        id = self._styles.value(paragraph, style, "pPr/numPr/numId")
        if id not in self._lists or id is None:
            return ""
        own = self._lists[id]
        if (definition := self._definitions.get(value(own, "abstractNumId"))) is None:
            return ""
        definition = self._of_list_styles.get(value(definition, "numStyleLink") or "", definition)
        # A list's own levels come last, and so override its definition's.
        levels = {_depth(each): each for each in (*definition.iter("{*}lvl"), *own.iter("{*}lvl"))}
        of_the_style = next((depth for depth, each in levels.items() if style and value(each, "pStyle") == style), 0)
        depth = int(self._styles.value(paragraph, style, "pPr/numPr/ilvl") or of_the_style)
        counts = self._counts[definition]
        restart = next(
            (value(each, "startOverride") for each in own.iter("{*}lvlOverride") if _depth(each) == depth), None
        )
        if restart and (id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start(levels.get(depth))
        self._begun.add((id, depth))
        for deeper in [each for each in counts if each > depth and value(levels.get(each), "lvlRestart") != "0"]:
            del counts[deeper]
        return _written(depth, levels, counts)


def _written(depth: int, levels: dict[int, Element], counts: dict[int, int]) -> str:
    pattern = value(levels.get(depth), "lvlText") or ""
    if value(levels.get(depth), "numFmt") == "bullet":
        return f"- {_MEANINGFUL_BULLETS.get(pattern, '')}".strip()

    def number(slot: re.Match[str]) -> str:
        level = levels.get(int(slot[1]) - 1)
        return _numeral(counts.get(int(slot[1]) - 1, _start(level)), value(level, "numFmt") or "")

    # A step is "1." in every other kind of file.
    return re.sub(r"^(\d+)\)?$", r"\1.", re.sub(r"%(\d)", number, pattern))


def _numeral(number: int, format: str) -> str:
    if format == "none":
        return ""
    if not (format.endswith(("Letter", "Roman")) and 0 < number <= _LARGEST_IN_LETTERS):
        return str(number)
    repeats, letter = divmod(number - 1, 26)
    text = chr(ord("a") + letter) * (repeats + 1)
    if format.endswith("Roman"):
        text = ""
        for letters, size in _ROMAN.items():
            times, number = divmod(number, size)
            text += letters * times
    return text.upper() if format.startswith("upper") else text


def _depth(level: Element) -> int:
    return int(attribute(level, "ilvl") or 0)


def _start(level: Element | None) -> int:
    return int(value(level, "start") or 1)
