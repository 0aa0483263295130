"""Removes running headers, footers and page numbers: what comes back at the same height, apart from the text."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from knowledge.ingest.pdf.boxes import LARGER, Box, Row, gap, merged, rows_of

_MARGIN = 0.15
_TOP_MARGIN = 0.1
_MOST_ROWS = 4
_APART = 1.0
_SAME_HEIGHT = 3
_PAGE_NUMBER = re.compile(
    r"(?i)[-–— ]*(?:(?:page|p\.|seite|página|pagina) ?)?\d{1,4}(?: ?(?:of|/|von|de|sur) ?\d+)?[-–— ]*"
)


@dataclass(frozen=True)
class _Candidate:
    page: int
    row: Row
    line: Box
    height: float
    """Its distance from the top, or minus that from the bottom, so that it is the same on a page that is turned."""


def without_margins(pages: list[list[Box]], heights: list[float], body_size: float) -> list[list[Box]]:
    candidates = [
        _Candidate(number, row, line := merged(row), line.top - height * (line.top > height / 2))
        for number, (boxes, height) in enumerate(zip(pages, heights, strict=True))
        for row in _in_the_margins(rows_of(boxes), height, body_size)
    ]
    alike: dict[Hashable, list[_Candidate]] = defaultdict(list)
    for each in sorted(candidates, key=lambda each: (round(each.height), each.page)):
        for key in _likenesses(each, body_size):
            alike[key].append(each)
    running = [each for each in candidates if _numbers_its_page(each, len(pages))]
    for group in (group for same in alike.values() for group in _by_height(same)):
        numbers = sorted({each.page for each in group})
        # A header may be on every other page, and only for one chapter.
        if len(numbers) > 1 and 2 * (len(numbers) - 1) >= min(numbers[-1] - numbers[0], len(pages) // 2):
            # A title that is repeated on every page is still the title of the first.
            running += group[group[0].line.size > body_size * LARGER :]
    removed = {id(box) for each in running for box in each.row}
    return [[box for box in boxes if id(box) not in removed] for boxes in pages]


def _in_the_margins(rows: list[Row], height: float, body_size: float) -> Iterator[Row]:
    """Yield the rows at a page's top and bottom that white space or small type sets apart."""
    for step in (1, -1):
        inward, apart = rows[::step], 0
        for depth, row in enumerate(inward[:_MOST_ROWS]):
            line = merged(row)
            is_small = line.size * LARGER < body_size
            from_the_edge = line.bottom if step == 1 else height - line.top
            if from_the_edge > height * (_MARGIN if is_small or step == -1 else _TOP_MARGIN):
                break
            inner = inward[depth + 1] if depth + 1 < len(inward) else None
            space = gap(*[row, inner][::step]) if inner else height
            # A table's header comes back on every page too.
            heads_a_table = inner and step == 1 and len(row) == len(inner) > 1 and space < 2.5 * _APART
            is_a_table = any(box.cells and len(box.cells) > 2 for box in row)
            if heads_a_table or is_a_table:
                break
            if space >= _APART or is_small:
                apart = depth + 1
        yield from inward[:apart]


def _numbers_its_page(candidate: _Candidate, pages: int) -> bool:
    """Tell "Page 2" or "2 of 5", which needs no other page to bear it out."""
    numbers = (box.text for box in candidate.row if _PAGE_NUMBER.fullmatch(box.text))
    own = [str(candidate.page + 1), str(pages)]
    return any(text[0].isalpha() or re.findall(r"\d+", text) in (own, own[:1]) for text in numbers)


def _likenesses(candidate: _Candidate, body_size: float) -> Iterator[Hashable]:
    """Yield a key for each way in which a row could be the same as one on another page."""
    text = candidate.line.text
    yield text
    if candidate.line.size > body_size * LARGER:
        return
    for number in re.finditer(r"(?<![\d£$€.,])\d{1,4}(?!\d)", text):
        first_page = int(number[0]) - candidate.page
        is_a_sentence = text.endswith(".") and candidate.line.size * LARGER > body_size
        if not is_a_sentence:
            yield text[: number.start()], first_page, text[number.end() :]
        # The words beside a page number may name the chapter.
        if any(_PAGE_NUMBER.fullmatch(box.text) and number[0] in box.text for box in candidate.row):
            yield first_page


def _by_height(candidates: list[_Candidate]) -> list[list[_Candidate]]:
    groups: list[list[_Candidate]] = []
    for each in candidates:
        if groups and each.height - groups[-1][0].height <= _SAME_HEIGHT:
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups
