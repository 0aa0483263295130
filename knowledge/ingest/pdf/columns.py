"""Puts a page's lines in reading order. Text in columns is read down each, and a table is read across."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median

from knowledge.ingest.blocks import Warn
from knowledge.ingest.pdf.boxes import (
    LARGER,
    Box,
    Row,
    Span,
    columns_of,
    ends_a_sentence,
    gap,
    length_in_words,
    merged,
    overlaps,
    rows_of,
    runs_on,
)
from knowledge.ingest.pdf.tables import CHECK_IT, table_at

_WORDS_IN_A_LINE_OF_PROSE = 3
_SHARE_THAT_RUNS_ON = 0.25
_BLANK_LINE = 0.8
_ROW_SPACE = 0.5
_FEW_LINES = 3


def in_reading_order(boxes: list[Box], warn: Warn) -> Iterator[Box]:
    """Yield a box for each line, and one for each table."""
    rows, start = rows_of(boxes), 0
    while start < len(rows):
        band, spans = _band(rows[start:])
        columns = [[box for row in band for box in row if overlaps(box, span)] for span in spans]
        if len(columns) > 1 and _are_prose(band, columns, warn):
            for column in columns:
                yield from in_reading_order(column, warn)
            start += len(band)
        elif found := table_at(rows[start:], warn):
            yield found[0]
            start += found[1]
        else:
            lines = [box for box in rows[start] if not box.cells]
            yield from [merged(lines)] if lines else []
            yield from (box for box in rows[start] if box.cells)
            start += 1


def _band(rows: list[Row]) -> tuple[list[Row], list[Span]]:
    """Take the first rows, for as long as a gutter runs down between them."""
    spans = columns_of(rows[0])
    for count, row in enumerate(rows[1:], 1):
        wider = columns_of(row, spans)
        if len(wider) == 1 or (len(spans) > 1 and _starts_afresh(rows[:count], rows[count:], spans[-1])):
            return rows[:count], spans
        spans = wider
    return rows, spans


def _starts_afresh(above: list[Row], below: list[Row], last_column: Span) -> bool:
    """Tell a heading or a closing line under the columns from a line of the first column."""
    if gap(above[-1], below[0]) < _BLANK_LINE or any(overlaps(box, last_column) for box in below[0]):
        return False
    endings = [row[-1].text for row in above[-_FEW_LINES:] if overlaps(row[-1], last_column)]
    is_a_heading = below[0][0].size > LARGER * above[-1][0].size
    goes_on = any(overlaps(row[-1], last_column) and row[-1].left >= last_column[0] - 1 for row in below[:_FEW_LINES])
    return bool(endings) and ends_a_sentence(endings[-1]) and (is_a_heading or not goes_on)


def _are_prose(band: list[Row], columns: list[list[Box]], warn: Warn) -> bool:
    """Tell columns from a table: their lines are long, their sentences run from line to line, and no rows line up."""
    texts = [[merged(row).text for row in rows_of(column)] for column in columns]
    if any(median(map(length_in_words, lines)) < _WORDS_IN_A_LINE_OF_PROSE for lines in texts):
        return False
    flows = [runs_on(*pair) for lines in texts for pair in pairwise(lines)]
    has_sentences = all(any(mark in line for line in lines for mark in ".!?。") for lines in texts)
    if not (flows and has_sentences and fmean(flows) >= _SHARE_THAT_RUNS_ON):
        return False
    if not _start_in_step(columns):
        return True
    first = next((row for row in band if len(row) > 1), band[0])
    if merged(first).is_bold or all(length_in_words(box.text) <= _WORDS_IN_A_LINE_OF_PROSE for box in first):
        return False
    warn(f"text that stands side by side was read as columns, and may be a table. {CHECK_IT}")
    return True


def _start_in_step(columns: list[list[Box]]) -> bool:
    """Tell whether paragraphs always start side by side, as the cells of a table's rows do."""
    top = max(min(box.top for box in column) for column in columns)
    starts = [
        {
            round(row[0].top)
            for above, row in pairwise(rows_of(column))
            if row[0].top > top + 1 and gap(above, row) >= _ROW_SPACE and not row[0].text[:1].islower()
        }
        for column in columns
    ]
    shared = set.intersection(*starts)
    return len(shared) >= 2 and len(shared) + 1 >= max(map(len, starts))
