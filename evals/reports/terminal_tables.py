"""Draws a table in the terminal. One that is too wide comes in parts, so that no name or figure is broken."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.table import Table as RichTable

from atlas.cli.display import console, safe
from evals.reports.table import Table

_WIDTH_WHEN_PIPED = 150
_LONGEST_NAME = 40
_ROOM_FOR_PROSE = 24
_GAP = 2


class _Column(NamedTuple):
    heading: str
    cells: list[str]

    @property
    def width(self) -> int | None:
        """Give the width that keeps each cell on one line, or None for prose, which wraps to the room that is left."""
        widest = max([1, *map(cell_len, (*self.heading.split(), *self.cells))])
        return widest if widest <= _LONGEST_NAME else None


def widen_if_piped() -> None:
    if not console.is_terminal:
        console.width = max(console.width, _WIDTH_WHEN_PIPED)


def show_table(table: Table) -> None:
    widen_if_piped()
    console.print(safe(table.title, "bold cyan"))
    columns = [_Column(heading, cells) for heading, *cells in zip_longest(table.header, *table.rows, fillvalue="")]
    whole = _drawn(columns, is_tight=False)
    fits = console.measure(whole, options=console.options.update_width(10 * console.width)).maximum <= console.width
    for number, drawn in enumerate([whole] if fits else (_drawn(part, is_tight=True) for part in _parts(columns))):
        console.line(bool(number))
        console.print(drawn)
    console.print(safe(f"{table.note}\n" if table.note else "", "dim"))


def _parts(columns: list[_Column]) -> Iterator[list[_Column]]:
    """Share out the columns. Each part starts with the first, which names the rows."""
    part = columns[:2]
    for column in columns[2:]:
        if sum((each.width or _ROOM_FOR_PROSE) + _GAP for each in (*part, column)) - _GAP > console.width:
            yield part
            part = columns[:1]
        part.append(column)
    yield part


def _drawn(columns: list[_Column], is_tight: bool) -> RichTable:
    drawn = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for column in columns:
        drawn.add_column(safe(column.heading), overflow="fold", width=column.width if is_tight else None)
    for row in zip(*(column.cells for column in columns), strict=True):
        drawn.add_row(*map(safe, row), style="bold" if row[0] == "all" else "")
    return drawn
