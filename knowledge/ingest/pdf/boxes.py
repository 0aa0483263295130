"""Defines the boxes of text that a page is made of, and how they line up. Distances are in points, or in ems."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from knowledge.text import UNSPACED

Cells = list[list[str]]
Span = tuple[float, float]

GUTTER = 0.8
"""The narrowest gap between two columns, in ems."""
LARGER = 1.15
"""The ratio from which one size of type stands out from another."""
LIST_MARKER = re.compile(r"[•◦▪■●○‣·*–\uf000-\uf0ff-]|\(?(?:\d{1,2}|[a-z])[.)]|\d{1,2}(?:\.\d{1,2})+\.")

_SAME_LINE = 0.45
_ENDS_A_SENTENCE = re.compile(r"""[.!?:。！？：]["'”’)」』]*$""")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")


@dataclass(frozen=True)
class Box:
    """A run of words on one line, or a whole table."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    size: float
    is_bold: bool = False
    cells: Cells | None = None
    """For a table. A cell keeps its line breaks."""

    @property
    def middle(self) -> float:
        """Give the height of the middle of its first line."""
        return self.top + self.size / 2


Row = list[Box]


def rows_of(boxes: Iterable[Box]) -> list[Row]:
    """Group boxes that stand on one line, from top to bottom and left to right."""
    rows: list[Row] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        if rows and box.middle - rows[-1][0].middle <= _SAME_LINE * max(box.size, rows[-1][0].size):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def merged(boxes: Sequence[Box], text: str | None = None) -> Box:
    """Make one box of several. It has the size of most of their text."""
    return Box(
        size=boxes[0].size if len(boxes) == 1 else commonest_size(boxes),
        text=" ".join(box.text for box in boxes) if text is None else text,
        left=min(box.left for box in boxes),
        right=max(box.right for box in boxes),
        top=min(box.top for box in boxes),
        bottom=max(box.bottom for box in boxes),
        is_bold=all(box.is_bold for box in boxes),
    )


def commonest_size(boxes: Iterable[Box]) -> float:
    letters: Counter[float] = Counter()
    for box in boxes:
        letters[round(box.size, 1) or box.size] += len(box.text)
    return max(letters, key=letters.__getitem__, default=0)


def columns_of(boxes: Sequence[Box], known: Sequence[Span] = ()) -> list[Span]:
    """Find the stretches of the page's width that these boxes, and the known columns, cover."""
    columns: list[Span] = []
    gutter = GUTTER * min((box.size for box in boxes), default=0)
    for left, right in sorted([*known, *((box.left, box.right) for box in boxes)]):
        if columns and left - columns[-1][1] < gutter:
            columns[-1] = (columns[-1][0], max(right, columns[-1][1]))
        else:
            columns.append((left, right))
    return columns


def overlaps(box: Box, column: Span) -> bool:
    return box.left <= column[1] and column[0] <= box.right


def gap(above: Row, below: Row) -> float:
    """Give the white space between two rows, in ems of the smaller type."""
    space = min(box.top for box in below) - max(box.bottom for box in above)
    return space / min(merged(above).size, merged(below).size)


def ends_a_sentence(text: str) -> bool:
    return bool(_ENDS_A_SENTENCE.search(text))


def runs_on(line: str, following: str) -> bool:
    """Tell whether a sentence plainly goes on from one line to the next."""
    return not ends_a_sentence(line) and bool(following[:1].islower() or _IS_UNSPACED.match(following))


def length_in_words(text: str) -> float:
    return len(text.split()) + len(_IS_UNSPACED.findall(text)) / 2
