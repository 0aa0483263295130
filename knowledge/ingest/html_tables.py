"""Reads an HTML table as rows of text, with every value under its own heading."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, zip_longest

from bs4 import Tag

_WIDEST_SPAN = 50


def rows_of(table: Tag, text_of: Callable[[Tag], str]) -> list[list[str]]:
    """Read a table's rows, header first. "Fee" over "Monthly" and "Yearly" becomes "Fee Monthly" and "Fee Yearly"."""
    cells = [list(row(["th", "td"])) for row in table("tr")]
    rows, depth = list(_spread(cells, text_of)), 1
    while depth < len(cells) - 1 and _subdivides(cells[depth], cells[depth - 1]):
        depth += 1
    columns = zip_longest(*rows[:depth], fillvalue="")
    return [[" ".join(dict.fromkeys(column)).strip() for column in columns], *rows[depth:]]


def _subdivides(row: list[Tag], above: list[Tag]) -> bool:
    both_are_headings = all(cell.name == "th" for cell in (*above, *row))
    return both_are_headings and len(row) > 1 and any(_span(cell, "colspan") > 1 for cell in above)


def _spread(cells: list[list[Tag]], text_of: Callable[[Tag], str]) -> Iterator[list[str]]:
    """Repeat a cell in each row and column that it spans."""
    grid: dict[int, dict[int, str]] = defaultdict(dict)
    for top, row in enumerate(cells):
        for cell in row:
            left, text = next(column for column in count() if column not in grid[top]), text_of(cell)
            for down in range(_span(cell, "rowspan")):
                grid[top + down] |= dict.fromkeys(range(left, left + _span(cell, "colspan")), text)
        yield [text for _, text in sorted(grid.pop(top, {}).items())]


def _span(cell: Tag, name: str) -> int:
    given = str(cell.get(name, ""))
    return min(max(int(given), 1), _WIDEST_SPAN) if re.fullmatch(r"[0-9]{1,6}", given) else 1
