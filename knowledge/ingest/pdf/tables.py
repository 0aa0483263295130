"""Finds a table that has no rules, by the gutters between its columns.

pdfplumber's text strategy takes a whole page for one table, headings and prose included.
"""

import re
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
_WIDEST_LINE_GAP = 0.55
_TIGHTER = 0.15
_FIGURE = re.compile(r"\W*\d[\d.,]*\W*")
_WORDS_IN_A_HEADING = 5
CHECK_IT = "Check it with `atlas index --show`, and use the file that the PDF was made from if it is wrong."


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
        warn(f"the columns of a table do not line up. {CHECK_IT}")
    elif not merged(header).is_bold and min(map(length_in_words, cells[0])) >= _WORDS_IN_A_HEADING:
        warn(f"text that stands side by side was read as a table, and may be in columns. {CHECK_IT}")
    return replace(whole, cells=cells, is_bold=merged(header).is_bold), len(rows)


def _aligned(rows: list[Row]) -> list[Row]:
    """Take the first rows, for as long as they keep to the same columns."""
    if len(rows[0]) < 2 or any(box.cells for box in rows[0]):
        return []
    taken, columns = rows[:1], columns_of(rows[0])
    for place, row in enumerate(rows[1:], 1):
        line = merged(row)
        bridges = any(sum(overlaps(box, column) for column in columns) > 1 for box in row)
        stands_out = line.size > LARGER * merged(rows[0]).size or any(box.cells for box in row)
        is_another_header = (
            len(row) > 1 and line.is_bold and not merged(taken[-1]).is_bold and gap(taken[-1], row) > 1.5
        )
        if bridges or stands_out or is_another_header or gap(taken[-1], row) > _WIDEST_ROW_GAP:
            break
        if len(row) == 1 and _is_outside(row[0], taken[-1], rows[place + 1 : place + 5], columns):
            break
        taken.append(row)
        columns = columns_of(row, columns)
    return taken


def _is_outside(line: Box, above: Row, below: list[Row], columns: list[Span]) -> bool:
    """Tell a line under a table from part of a wrapped cell, or the name of a group of rows."""
    if not overlaps(line, columns[0]) or line.text[:1].islower():
        return gap(above, [line]) > 1 and all(len(row) == 1 for row in below)
    return not below or len(below[0]) < 2 or merged(below[0]).is_bold or ends_a_sentence(line.text)


def _unwrapped(lines: Cells, rows: list[Row]) -> Cells:
    """Join the lines of each row whose cells wrap. They are set closer together than the rows are."""
    gaps = [gap(*pair) for pair in pairwise(rows)]
    # A header is often set further apart than the rows are.
    line_space = min(max(gaps[1:], default=gaps[0]) - _TIGHTER, _WIDEST_LINE_GAP)
    groups = [lines[:1]]
    for line, space in zip(lines[1:], gaps, strict=True):
        if space >= line_space:
            groups.append([])
        groups[-1].append(line)
    cells: Cells = []
    for group in groups:
        is_one_row = _is_one_row(group)
        for place, line in enumerate(group):
            if cells and ((place and is_one_row) or (not (is_one_row and len(group) > 1) and _goes_on(line))):
                cells[-1] = ["\n".join(filter(None, pair)) for pair in zip(cells[-1], line, strict=True)]
            else:
                cells.append(line)
    return cells


def _is_one_row(lines: Cells) -> bool:
    """Tell by there being only one name in the first column, and no two figures in any."""
    columns = [[*filter(None, column)] for column in zip(*lines, strict=True)]
    has_two_figures = any(sum(bool(_FIGURE.fullmatch(cell)) for cell in column) > 1 for column in columns)
    names = sum(not cell[0].islower() for cell in columns[0][1:]) + 1
    return not has_two_figures and (names == 1 or any(len(column) == 1 for column in columns[1:] if len(lines) < 4))


def _goes_on(line: list[str]) -> bool:
    """Tell by its words alone that a line finishes the cells above it."""
    filled = [*filter(None, line)]
    is_a_scrap = not line[0] and len(filled) == 1 and not _FIGURE.fullmatch(filled[0])
    return is_a_scrap or (
        len(filled) < len(line) and filled[0][0].islower() and not any(map(_FIGURE.fullmatch, filled))
    )
