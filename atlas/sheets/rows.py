"""A sheet's rows, under a header that may have a title above it."""

import csv
import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain, islice
from pathlib import Path
from typing import Any

from atlas.errors import AtlasError
from knowledge.files import read_text, require_small

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
MAX_ROWS = 200_000

_MOST_COLUMNS = 500
_ROWS_ABOVE_THE_HEADER = 50
_NEARLY = 0.85
_DELIMITERS = ",;\t|"
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')

Cells = list[Any]


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, Any]
    """By column. Text is stripped, and a blank is ""."""


@dataclass(frozen=True)
class Sheet:
    path: Path
    headings: dict[str, str]
    """As they were typed, by column."""
    rows: list[Row]
    delimiter: str | None

    def require(self, required: Sequence[str], known: Sequence[str]) -> None:
        """A column that is not known is passed over, unless it looks like a slip for one that is."""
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

    def error(self, row: Row, column: str, problem: str) -> AtlasError:
        heading = self.headings.get(column, column)
        return AtlasError(f"{self.path}, row {row.number}, column {heading}: {problem} Nothing was imported.")


def column_name(heading: object) -> str:
    """ "Monthly Fee (£)" and "MonthlyFee" are both monthly_fee."""
    spaced = re.sub(r"\(.*?\)|\[.*?\]|(?<=[a-z])(?=[A-Z])", " ", str(heading))
    return "_".join(re.findall(r"[^\W_]+", spaced.casefold()))


def read_sheet(path: Path, columns: Collection[str]) -> Sheet:
    """The header is the row that names most of `columns`, under whichever delimiter or worksheet that is."""
    require_small(path)
    if path.suffix.lower() in (".xls", ".ods"):
        raise AtlasError(f"{path} is in a format that Atlas does not read. Save it as .xlsx or CSV.")
    readings = _worksheets(path) if path.suffix.lower().startswith(".xls") else _under_each_delimiter(path)
    best: tuple[int, str | None, Cells, Iterable[tuple[int, Cells]]] = (0, None, [], [])
    for delimiter, cells in readings:
        numbered = enumerate(cells, 1)
        top = list(islice(numbered, _ROWS_ABOVE_THE_HEADER))
        for number, row in top:
            if (known := len({column_name(cell) for cell in row} & set(columns))) > best[0]:
                best = known, delimiter, row, chain(top[number:], numbered)
    known, delimiter, header, below = best
    if not known:
        raise AtlasError(f"{path} has no header row. Add one that names the columns, such as {', '.join(columns)}.")
    return _sheet(path, header, below, delimiter)


def _sheet(path: Path, header: Cells, below: Iterable[tuple[int, Cells]], delimiter: str | None) -> Sheet:
    names = [column_name(cell) for cell in header]
    sheet = Sheet(path, {name: str(cell) for name, cell in zip(names, header, strict=True) if name}, [], delimiter)
    if repeated := next((name for name in sheet.headings if names.count(name) > 1), None):
        raise AtlasError(f"{path} has two columns called {repeated}. Rename or remove one.")
    for number, cells in below:
        if cells[: len(header)] == header or all(cell == "" for cell in cells):
            continue
        row = Row(number, dict.fromkeys(sheet.headings, "") | dict(zip(names, cells, strict=False)))
        if delimiter and any(cells[len(names) :]):
            raise sheet.error(row, str(len(cells)), f"it has no heading. Put a value with a {delimiter!r} in quotes.")
        sheet.rows.append(row)
        if len(sheet.rows) > MAX_ROWS:
            raise _too_many_rows(path)
    return sheet


def _under_each_delimiter(path: Path) -> Iterator[tuple[str, Iterator[Cells]]]:
    text = read_text(path)
    if "\0" in text:
        raise AtlasError(f"{path} is not text. Save it as CSV, or give it its true extension.")
    return ((delimiter, _csv_rows(path, text, delimiter)) for delimiter in _DELIMITERS)


def _csv_rows(path: Path, text: str, delimiter: str) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            # A quote that is never closed would swallow every row after it.
            if (
                cells
                and cells[-1].endswith("\n")
                and text.endswith(cells[-1].replace('"', '""'))
                and text.count('"') % 2
            ):
                raise csv.Error(f"a quote opens in row {number} and never closes")
            yield [cell.strip() for cell in cells]
    except csv.Error as error:
        raise AtlasError(f"{path}, line {reader.line_num}: {error}. Mend it. Nothing was imported.") from error


def _worksheets(path: Path) -> Iterator[tuple[None, Iterator[Cells]]]:
    from openpyxl import load_workbook

    try:
        _look_over(path)
        book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
        visible: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in visible:
            # Some programs record the wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            yield None, iter([[_value(cell) for cell in row[:_MOST_COLUMNS]] for row in sheet.iter_rows()])
    except AtlasError:
        raise
    except Exception as error:
        raise AtlasError(f"{path} is not a readable workbook ({type(error).__name__}). Save it again.") from error


def _look_over(path: Path) -> None:
    """For what openpyxl would take minutes to find, or would read as a blank."""
    with zipfile.ZipFile(path) as archive:
        for xml in (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/sheet")):
            if xml.count(b"</c></row>") > MAX_ROWS + _ROWS_ABOVE_THE_HEADER:
                raise _too_many_rows(path)
            if formula := _UNCALCULATED.search(xml):
                raise AtlasError(f"{path}, cell {formula[1].decode()}: its formula has no value. Save it from Excel.")


def _value(cell: Any) -> Any:
    if isinstance(cell.value, int | float) and "%" in cell.number_format:
        return f"{cell.value * 100:.12g}%"
    return "" if cell.value is None else cell.value.strip() if isinstance(cell.value, str) else cell.value


def _too_many_rows(path: Path) -> AtlasError:
    return AtlasError(f"{path} is over the limit of {MAX_ROWS:,} rows. Read them through source.py instead.")
