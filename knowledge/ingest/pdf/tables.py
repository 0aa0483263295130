"""Finds a table that has no rules, by the gutters between its columns.

pdfplumber's text strategy takes a whole page for one table, headings and prose included.
"""

from dataclasses import replace
from itertools import pairwise

from knowledge.ingest.blocks import Warn
from knowledge.ingest.pdf.boxes import (
    LARGER,
    Box,
    Cells,
    Row,
    Span,
    columns_of,
    ends_a_sentence,
    gap,
    length_in_words,
    merged,
    overlaps,
)

_WIDEST_ROW_GAP = 2.5
_PLAIN_GUTTER = 1.5
_TIGHTER = 0.2
_WORDS_IN_A_HEADING = 5
_CHECK = "Check it with `atlas index --show`, and use the file that the PDF was made from if it is wrong."


def table_at(rows: list[Row], warn: Warn) -> tuple[Box, int] | None:
    """Read the table that the first row heads, if there is one. Give it with the number of rows that it takes."""
    rows = _aligned(rows)
    if sum(len(row) > 1 for row in rows) < 2:
        return None
    header, body = rows[0], [box for row in rows[1:] for box in row]
    columns = columns_of(body)
    # A heading may be set left over figures that are set right, and never overlap them.
    by_order = len(header) == len(columns)
    columns = columns if by_order else columns_of(header, columns)
    whole = merged([*header, *body])
    widest_gutter = max((right[0] - left[1] for left, right in pairwise(columns)), default=0)
    # Justified lines have wide spaces, of which two may fall in line by chance.
    if widest_gutter < _PLAIN_GUTTER * whole.size and (len(rows) < 4 or len(columns) < 2):
        return None
    placed = [[[box.text for box in row if overlaps(box, column)] for column in columns] for row in rows]
    placed[0] = [[box.text] for box in header] if by_order else placed[0]
    cells = _unwrapped([[" ".join(texts) for texts in row] for row in placed], rows)
    if any(len(texts) > 1 for row in placed for texts in row):
        warn(f"the columns of a table do not line up. {_CHECK}")
    elif not merged(header).is_bold and min(map(length_in_words, cells[0])) >= _WORDS_IN_A_HEADING:
        warn(f"text that stands side by side was read as a table, and may be in columns. {_CHECK}")
    return replace(whole, cells=cells, is_bold=merged(header).is_bold), len(rows)


def _aligned(rows: list[Row]) -> list[Row]:
    """Take the first rows, for as long as they keep to the same columns."""
    if len(rows[0]) < 2 or any(box.cells for box in rows[0]):
        return []
    taken, columns = rows[:1], columns_of(rows[0])
    for row, following in zip(rows[1:], [*rows[2:], []], strict=False):
        line = merged(row)
        bridges = any(sum(overlaps(box, column) for column in columns) > 1 for box in row)
        stands_out = line.size > LARGER * merged(rows[0]).size or any(box.cells for box in row)
        is_another_header = (
            len(row) > 1 and line.is_bold and not merged(taken[-1]).is_bold and gap(taken[-1], row) > 1.5
        )
        if bridges or stands_out or is_another_header or gap(taken[-1], row) > _WIDEST_ROW_GAP:
            break
        if len(row) == 1 and _is_outside(row[0], taken[-1], following, columns):
            break
        taken.append(row)
        columns = columns_of(row, columns)
    return taken


def _is_outside(line: Box, above: Row, below: Row, columns: list[Span]) -> bool:
    """Tell a line under a table from the rest of a wrapped cell, or the name of a group of rows."""
    if not overlaps(line, columns[0]) or line.text[:1].islower():
        return gap(above, [line]) > 1
    return len(below) < 2 or merged(below).is_bold or ends_a_sentence(line.text)


def _unwrapped(lines: Cells, rows: list[Row]) -> Cells:
    """Join each line that only goes on with the cells above it to their row."""
    gaps = [gap(*pair) for pair in pairwise(rows)]
    # A header is often set further apart than the rows are.
    between_rows = max(gaps[1:], default=0)
    cells = lines[:1]
    for line, space in zip(lines[1:], gaps, strict=True):
        is_tight, is_partial = space < between_rows - _TIGHTER, not all(line)
        in_mid_sentence = next(filter(None, line), "")[:1].islower()
        is_a_scrap = not line[0] and sum(map(bool, line)) == 1
        if is_a_scrap or is_tight + is_partial + in_mid_sentence >= 2 + (
            bool(line[0]) and line[0][:1].isupper() and sum(map(bool, line)) > 1
        ):
            cells[-1] = ["\n".join(filter(None, pair)) for pair in zip(cells[-1], line, strict=True)]
        else:
            cells.append(line)
    return cells
