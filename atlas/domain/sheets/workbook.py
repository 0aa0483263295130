"""Reads an Excel workbook's cells, as they are shown."""

import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from atlas.errors import AtlasError

_MOST_COLUMNS = 500
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


class TooManyRowsError(Exception):
    pass


def visible_worksheets(path: Path, most_rows: int) -> dict[str, list[list[Any]]]:
    from openpyxl import load_workbook

    try:
        _refuse_huge_or_uncalculated(path, most_rows)
        book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
        visible: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in visible:
            # Some programs record the wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
        return {sheet.title: [_values(row, path) for row in sheet.iter_rows()] for sheet in visible}
    except (AtlasError, TooManyRowsError):
        raise
    except Exception as error:
        raise AtlasError(f"{path} is not a readable workbook ({type(error).__name__}). Save it again.") from error


def _refuse_huge_or_uncalculated(path: Path, most_rows: int) -> None:
    """Refuse a sheet that openpyxl would take minutes over, or a formula that it would read as a blank."""
    with zipfile.ZipFile(path) as archive:
        for xml in (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/sheet")):
            if xml.count(b"</c></row>") > most_rows:
                raise TooManyRowsError
            if formula := _UNCALCULATED.search(xml):
                raise AtlasError(f"{path}, cell {formula[1].decode()}: its formula has no value. Save it from Excel.")


def _values(row: Sequence[Any], path: Path) -> list[Any]:
    # Formatting alone can stretch a row to the sheet's last column.
    if beyond := next((cell for cell in row[_MOST_COLUMNS:] if cell.value is not None), None):
        raise AtlasError(f"{path}, cell {beyond.coordinate}: the limit is {_MOST_COLUMNS} columns. Remove some.")
    return [*map(_value, row[:_MOST_COLUMNS])]


def _value(cell: Any) -> Any:
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return f"{cell.value:0{len(cell.number_format)}}"
    if isinstance(cell.value, int | float) and "%" in cell.number_format:
        # A sign in quotes or after a backslash is only shown, and does not scale the number.
        scales = "%" in re.sub(r'"[^"]*"|[\\_*].', "", cell.number_format)
        return f"{cell.value * (100 if scales else 1):.12g}%"
    return "" if cell.value is None else cell.value.strip() if isinstance(cell.value, str) else cell.value
