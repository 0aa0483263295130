"""Reads a PDF as blocks: from its text layer, or for a scan from the text that OCR saved beside it."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median_low

from knowledge.errors import KnowledgeError
from knowledge.files import read_text, require_short
from knowledge.ingest.blocks import Block, Heading, Paragraph, Warn, table_blocks
from knowledge.ingest.markdown import markdown_blocks
from knowledge.ingest.pdf.boxes import LARGER, LIST_MARKER, Box, Cells, commonest_size, ends_a_sentence, gap, runs_on
from knowledge.ingest.pdf.columns import in_reading_order
from knowledge.ingest.pdf.hyphens import Dehyphenator
from knowledge.ingest.pdf.margins import without_margins
from knowledge.ingest.pdf.pages import boxes_on
from knowledge.ingest.pdf.scans import has_text, transcript_path, unreadable
from knowledge.ingest.pdf.tables import CHECK_IT
from knowledge.text import plain

_PARAGRAPH_SPACE = 0.35
_MOST_FOOTNOTES = 12
_PAGES_NAMED = 10
_A_VALUE = re.compile(r"\W*(?!20\d\d$)\d")
_BULLET = re.compile(r"^[•◦▪■●○‣·*–\uf000-\uf0ff] ")


@dataclass
class _Passage:
    """A paragraph, a heading or a table, as far as it has been read."""

    boxes: list[Box]
    page: int
    """The one that it has reached."""


def pdf_blocks(path: Path, warn: Warn) -> list[Block]:
    """Read a PDF. A transcript comes first, since a scan's text layer may hold only a stamp or a cover."""
    if transcript_path(path).exists():
        require_short(len(transcript := read_text(transcript_path(path))), path)
        return markdown_blocks(transcript, warn)
    if not has_text(path):
        raise KnowledgeError(
            f"{path} has no text layer. Put its text in {transcript_path(path).name}. "
            "For a scan in a domain's documents/, `atlas index --ocr` does that."
        )
    problems: dict[int, list[str]] = defaultdict(list)
    pages, heights = _pages(path, problems)
    # A line that every page has counts once.
    distinct = {re.sub(r"\d", "", box.text): box for page in pages for box in page}
    pages = without_margins(pages, heights, commonest_size(distinct.values()))
    body_size = round(commonest_size(box for page in pages for box in page))
    lines = [list(in_reading_order(page, problems[number].append)) for number, page in enumerate(pages, 1)]
    blocks = list(_blocks(_passages(lines, body_size), body_size, problems))
    _report(problems, warn)
    return blocks


def _pages(path: Path, problems: dict[int, list[str]]) -> tuple[list[list[Box]], list[float]]:
    import pdfplumber

    # It warns of each small fault that it repairs.
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    pages, heights = [], []
    try:
        with pdfplumber.open(path) as pdf:
            for page in pdf.pages:
                pages.append(boxes_on(page, problems[page.page_number].append))
                heights.append(float(page.height))
                page.close()
    except Exception as error:
        raise unreadable(path, error) from error
    return pages, heights


def _report(problems: dict[int, list[str]], warn: Warn) -> None:
    pages: dict[str, list[str]] = defaultdict(list)
    for number in sorted(problems):
        for problem in dict.fromkeys(problems[number]):
            pages[problem].append(str(number))
    for problem, numbers in pages.items():
        more = f" and {len(numbers) - _PAGES_NAMED} more" * (len(numbers) > _PAGES_NAMED)
        warn(f"page{'s' * (len(numbers) > 1)} {', '.join(numbers[:_PAGES_NAMED])}{more}: {problem}")


def _passages(pages: list[list[Box]], body_size: int) -> list[_Passage]:
    gaps = [gap([a], [b]) for page in pages for a, b in pairwise(page) if round(a.size) == round(b.size) == body_size]
    spacings = sorted(each for each in gaps if each > -0.5)
    leading = median_low(spacings[: len(spacings) // 2 + 1] or [0])
    passages: list[_Passage] = []
    for page, box in ((number, box) for number, boxes in enumerate(pages, 1) for box in boxes):
        # Footnotes stand between the two halves of a sentence that crosses a page.
        recent = reversed(passages[-_MOST_FOOTNOTES:])
        last = next((each for each in recent if each.boxes[0].size * LARGER > box.size), None)
        has_turned = last is not None and (last.page < page or box.top < last.boxes[-1].top)
        if last and (has_turned or last is passages[-1]) and _goes_on(last.boxes, box, has_turned, leading, body_size):
            last.boxes.append(box)
            last.page = page
        else:
            passages.append(_Passage([box], page))
    return passages


def _goes_on(before: list[Box], box: Box, has_turned: bool, leading: float, body_size: int) -> bool:
    first, last = before[0], before[-1]
    if first.cells and box.cells:
        has_its_own_header = box.cells[0] != first.cells[0] and (box.is_bold or _is_a_header(box.cells))
        return has_turned and len(box.cells[0]) == len(first.cells[0]) and not has_its_own_header
    smaller, larger = sorted([round(last.size), round(box.size)])
    if first.cells or box.cells or larger > smaller * LARGER:
        return False
    if larger > body_size * LARGER:
        return smaller == larger and not has_turned and gap([last], [box]) < 1
    marker = box.text.partition(" ")[0]
    in_a_list = bool(LIST_MARKER.fullmatch(first.text.partition(" ")[0]))
    # A line of a sentence may happen to start with "12." or a dash.
    if LIST_MARKER.fullmatch(marker) and (in_a_list or ends_a_sentence(last.text) or marker[0] not in "23456789–-"):
        return False
    if in_a_list and box.left <= first.left + 1 and not (has_turned or runs_on(last.text, box.text)):
        return False
    if has_turned:
        return not ends_a_sentence(last.text) and (last.is_bold == box.is_bold or runs_on(last.text, box.text))
    if box.text[:1].isupper() and 2 * (last.right - last.left) < box.right - box.left:
        # The line was ended by hand, as an item is whose bullet is a drawing.
        return False
    is_close = gap([last], [box]) <= leading + _PARAGRAPH_SPACE and last.is_bold == box.is_bold
    return is_close or (box.text[:1].islower() and not ends_a_sentence(last.text))


def _is_a_header(cells: Cells) -> bool:
    """Tell a first row of words over rows of figures."""
    first, *others = (bool(re.search(r"\d", "".join(row))) for row in cells)
    return not first and bool(others) and all(others)


def _blocks(passages: list[_Passage], body_size: int, problems: dict[int, list[str]]) -> Iterator[Block]:
    """Make the blocks. A PDF has only sizes, so text set larger than the body is taken as a heading."""
    words = Dehyphenator(box.text for passage in passages for box in passage.boxes)
    sizes = {round(passage.boxes[0].size) for passage in passages if not passage.boxes[0].cells}
    heading_sizes = sorted((size for size in sizes if size > body_size * LARGER), reverse=True)
    for boxes, page in ((passage.boxes, passage.page) for passage in passages):
        text, size = plain(words.join("\n".join(box.text for box in boxes))), round(boxes[0].size)
        if boxes[0].cells:
            rows = [[*map(words.join, row)] for row in _rows(box.cells or [] for box in boxes)]
            yield from _table(rows, boxes[0].is_bold, problems[page].append)
        elif text and size in heading_sizes:
            yield Heading(heading_sizes.index(size) + 1, text)
        elif text:
            yield Paragraph(_BULLET.sub("- ", text))


def _table(rows: Cells, starts_in_bold: bool, warn: Warn) -> list[Block]:
    """Make a table. One with no header, such as of opening hours, must not have its first row taken for one."""
    has_a_header = starts_in_bold or not rows[0][0] or not all(_A_VALUE.match(cell) for cell in rows[0][1:])
    if not has_a_header and len(rows[0]) == 2:
        return [
            Paragraph(plain(": ".join(filter(None, (name.rstrip(":"), value)))))
            for name, value in rows
            if name or value
        ]
    if not has_a_header:
        warn(f"a table seems to have no header, and its first row was taken for one. {CHECK_IT}")
    return table_blocks(rows)


def _rows(parts: Iterable[Cells]) -> Cells:
    """Join the parts of a table that crosses pages, with its header only once."""
    header, *rows = (row for part in parts for row in part)
    return [header, *(row for row in rows if row != header)]
