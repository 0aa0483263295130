"""Reads a cell as a number, whatever its separators and unit. An ambiguous one is a `ValueError`."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from atlas.domain.schema import Quantity
from atlas.domain.sheets.cells import normalised

DecimalMark = Literal[".", ","]

_CURRENCIES = {"eur": "€", "gbp": "£", "usd": "$", "us$": "$"}
_NUMBER = re.compile(
    r"(?P<before>[^\d.,]*)(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,]-)?(?P<power>e[+-]?\d\d?)?(?P<after>\D*)"
)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SPELLINGS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?"),
    ",": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d+)?"),
}


def as_number(cell: object, mark: DecimalMark | None, quantity: Quantity | None = None, unit: str = "") -> Decimal:
    """Read a number into the base unit, from `unit` if the cell names none. `mark` settles the likes of 1,240."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        # Excel shows 15 digits, and hides what a float gets wrong after them.
        return Decimal(f"{cell:.15g}") * _unit_size(unit, quantity)
    found = _NUMBER.fullmatch(normalised(cell).replace("−", "-"))
    marks = _possible_marks(found["digits"]) if found else []
    if not found or not marks:
        raise ValueError(f"{str(cell)!r} is not a number. Write one, or leave it blank if there is none.")
    if _EITHER_WAY.fullmatch(found["digits"]):
        if mark is None:
            raise ValueError(
                f'{cell!r} may have a decimal or a thousands mark. Set decimal = "." or "," under [sheets].'
            )
        marks = [mark]
    number = Decimal(re.sub(f"[^\\d{marks[0]}]", "", found["digits"]).replace(",", ".") + (found["power"] or ""))
    around = found["before"] + found["after"]
    negative = "-" in around or ("(" in found["before"] and ")" in found["after"])
    return (-number if negative else number) * _unit_size(re.sub(r"[-+()]", "", around).strip() or unit, quantity)


def unit_in(heading: str, quantity: Quantity | None) -> str:
    """Find a heading's unit. "Fee (pence)" gives one, and "Fee (monthly)" does not."""
    units = {*_CURRENCIES, *_CURRENCIES.values(), "pence", "cent"}
    units |= (
        {unit.casefold() for unit in (*quantity.units, *quantity.symbols, *quantity.foreign)} if quantity else set()
    )
    asides = " ".join(re.findall(r"[(\[](.*?)[)\]]", normalised(heading)))
    # "Mb/s" is one unit, and "TB/month" is a unit and a period.
    words = (each for word in re.split(r"[ ,;:]", asides) for each in (word, word.partition("/")[0]))
    return next((word for word in words if quantity and {word, word.removesuffix("s")} & units), "")


def decimal_mark_in(cells: Iterable[object]) -> set[DecimalMark]:
    """Find the marks that these cells cannot do without."""
    numbers = (_NUMBER.fullmatch(normalised(cell)) for cell in cells if isinstance(cell, str))
    return {marks[0] for found in numbers if found and len(marks := _possible_marks(found["digits"])) == 1}


def _possible_marks(digits: str) -> list[DecimalMark]:
    return [mark for mark, spelling in _SPELLINGS.items() if spelling.fullmatch(digits)]


def _unit_size(unit: str, quantity: Quantity | None) -> Decimal:
    unit = _CURRENCIES.get(unit, unit)
    sizes = {name.casefold(): size for name, size in (quantity.units | quantity.symbols).items()} if quantity else {}
    if not unit or (quantity is None and unit in _CURRENCIES.values()):
        return Decimal(1)
    if size := sizes.get(unit) or sizes.get(unit.removesuffix("s")) or sizes.get(unit.removesuffix("es")):
        return size
    raise ValueError(f"{unit!r} is not a unit of this column. Write a number with no other words.")
