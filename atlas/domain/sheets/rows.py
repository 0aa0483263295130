"""Reads a sheet's rows, under a header that may have a title above it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

from atlas.domain.sheets.workbook import TooManyRowsError, visible_worksheets
from atlas.errors import AtlasError
from knowledge.files import read_text, require_small

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
MAX_ROWS = 200_000

_ROWS_ABOVE_THE_HEADER = 50
_NEARLY = 0.85
_DELIMITERS = ",;\t|"

Cells = list[Any]


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, Any]
    """By column. Text is stripped, and a blank is ""."""
    absent: list[str]
    """The columns that the row stops short of."""


@dataclass(frozen=True)
class Sheet:
    path: Path
    headings: dict[str, str]
    """As they were typed, by column."""
    rows: list[Row]
    delimiter: str | None

    def require(self, required: Sequence[str], known: Sequence[str]) -> None:
        """Check the columns. An unknown one is passed over, unless it looks like a slip for one that is known."""
        absent = [name for name in known if name not in self.headings]
        for name, heading in self.headings.items():
            if name not in known and (near := get_close_matches(name, absent, 1, _NEARLY)):
                raise AtlasError(
                    f"{self.path} has a column {heading}, which is nearly {near[0]}. Rename it, either way."
                )
        for name in required:
            if name not in self.headings:
                raise AtlasError(f"{self.path} has no column {name}. Add it, or rename the one that holds it.")
        if not self.rows:
            raise AtlasError(f"{self.path} has no rows under its header. Add some, or remove the file.")

    def unread(self, read: Collection[str]) -> list[str]:
        """List the headings of the other columns that hold anything."""
        others = (name for name in self.headings if name not in read)
        return [self.headings[name] for name in others if any(row.cells[name] != "" for row in self.rows)]

    def error(self, row: Row, column: str, problem: str) -> AtlasError:
        heading = self.headings.get(column, column)
        return AtlasError(f"{self.path}, row {row.number}, column {heading}: {problem} Nothing was imported.")


def column_name(heading: object) -> str:
    """Normalise a heading, so that "Monthly Fee (£)" and "MonthlyFee" are both monthly_fee."""
    spaced = re.sub(r"\(.*?\)|\[.*?\]|(?<=[a-z])(?=[A-Z])", " ", str(heading))
    return "_".join(re.findall(r"[^\W_]+", spaced.casefold()))


def read_sheet(path: Path, columns: Collection[str], aliases: Mapping[str, str] | None = None) -> Sheet:
    """Read the rows under the one that names most of `columns`, with whichever delimiter or on whichever worksheet.

    `aliases` gives the column that each other heading stands for.
    """
    aliases = aliases or {}
    columns = [*columns, *aliases]
    require_small(path)
    if path.suffix.lower() in (".xls", ".ods"):
        raise AtlasError(f"{path} is in a format that Atlas does not read. Save it as .xlsx or CSV.")
    if path.suffix.lower().startswith(".xls"):
        try:
            worksheets = visible_worksheets(path, MAX_ROWS + _ROWS_ABOVE_THE_HEADER)
        except TooManyRowsError:
            raise _too_many_rows(path) from None
        (name, start), *others = _headers(path, worksheets, columns)
        if rival := next((other for other, _ in others if other != name), None):
            raise AtlasError(f"{path} has the same columns on the sheets {name} and {rival}. Put all the rows on one.")
        return _sheet(path, worksheets[name], start, None, aliases)
    text = read_text(path)
    if "\0" in text:
        raise AtlasError(f"{path} is not text. Save it as CSV, or give it its true extension.")
    guesses = {delimiter: _csv_rows(path, text, delimiter, strict=False) for delimiter in _DELIMITERS}
    (delimiter, start), *_ = _headers(path, guesses, columns)
    return _sheet(path, _csv_rows(path, text, delimiter, strict=True), start, delimiter, aliases)


def _headers(path: Path, readings: Mapping[str, Iterable[Cells]], columns: Collection[str]) -> list[tuple[str, int]]:
    """Find each reading and row that names as many of the columns as any does."""
    named = {
        (reading, index): len({column_name(cell) for cell in row} & set(columns))
        for reading, rows in readings.items()
        for index, row in enumerate(islice(rows, _ROWS_ABOVE_THE_HEADER))
    }
    if not (most := max(named.values(), default=0)):
        listed = ", ".join(dict.fromkeys(columns))
        raise AtlasError(f"{path} has no header row. Add one that names the columns, such as {listed}.")
    return [place for place, count in named.items() if count == most]


def _sheet(path: Path, rows: Iterable[Cells], start: int, delimiter: str | None, aliases: Mapping[str, str]) -> Sheet:
    numbered = islice(enumerate(rows, 1), start, None)
    _, header = next(numbered)
    filled = ((n, cells) for n, cells in numbered if cells[: len(header)] != header and any(c != "" for c in cells))
    below = list(islice(filled, MAX_ROWS + 1))
    if len(below) > MAX_ROWS:
        raise _too_many_rows(path)
    given = [column_name(cell) for cell in header]
    names = [name if aliases.get(name) in given else aliases.get(name, name) for name in given]
    sheet = Sheet(path, {name: str(cell) for name, cell in zip(names, header, strict=True) if name}, [], delimiter)
    if repeated := next((name for name in sheet.headings if names.count(name) > 1), None):
        raise AtlasError(f"{path} has two columns called {repeated}. Rename or remove one.")
    width = max(index for index, name in enumerate(names, 1) if name)
    # Some programs end every row with a delimiter. One row that is longer than the rest has a value cut in two.
    usual_length = max(len(header), min((len(cells) for _, cells in below), default=0))
    for number, cells in below:
        absent = [name for name in names[len(cells) :] if name and delimiter]
        row = Row(number, dict.fromkeys(sheet.headings, "") | dict(zip(names, cells, strict=False)), absent)
        if delimiter and (any(cells[width:]) or len(cells) > usual_length):
            raise sheet.error(row, str(len(cells)), f"it has no heading. Put a value with a {delimiter!r} in quotes.")
        sheet.rows.append(row)
    return sheet


def _csv_rows(path: Path, text: str, delimiter: str, strict: bool) -> Iterator[Cells]:
    """Parse CSV. Unless it is strict, a quote that is never closed swallows the rows after it."""
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict):
            number += 1
            yield [cell.strip() for cell in cells]
    except csv.Error as error:
        if strict:
            raise AtlasError(
                f"{path}, row {number + 1}: a quote is not closed where its cell ends ({error}). Nothing was imported."
            ) from error


def _too_many_rows(path: Path) -> AtlasError:
    return AtlasError(f"{path} is over the limit of {MAX_ROWS:,} rows. Read them through source.py instead.")
