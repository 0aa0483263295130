"""One cell's text as a typed value. What cannot be read, or could be read in two ways, is a `ValueError`."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from atlas.domain.schema import Quantity

DecimalMark = Literal[".", ","]
DateOrder = Literal["day first", "month first"]

_NOTHING = {"", "-", "–", "—", "n/a", "none", "null"}
_FLAGS = dict.fromkeys(["yes", "y", "true", "t", "1", "x", "✓", "ja", "wahr", "oui", "vrai"], True) | dict.fromkeys(
    ["no", "n", "false", "f", "0", "nein", "falsch", "non", "faux"], False
)
_CURRENCIES = {"eur": "€", "gbp": "£", "usd": "$", "us$": "$"}
_NUMBER = re.compile(
    r"(?P<before>[^\d.,]*)(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,]-)?(?P<power>e[+-]?\d\d?)?(?P<after>\D*)"
)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SPELLINGS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?"),
    ",": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d+)?"),
}
_TIME = re.compile(r"(?i)(?:t|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?(?:z|[+-]\d\d:?\d\d)?$")
_DAY_AND_MONTH = re.compile(r"(\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)")
_ORNAMENTS = re.compile(r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bof\b|(?<=sep)t\b")
_PLAIN_DATES = [
    "%Y %m %d",
    *(f"{order} {year}" for year in ("%y", "%Y") for order in ("%d %b", "%d %B", "%b %d", "%B %d")),
    "%Y %b %d",
]
_MONTHS = 12


def is_nothing(cell: object) -> bool:
    return isinstance(cell, str) and cell.casefold() in _NOTHING


def as_text(cell: object) -> str:
    """Excel keeps 1001 as 1001.0."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def as_flag(cell: object) -> bool:
    if (flag := _FLAGS.get(as_text(cell).casefold())) is None:
        raise ValueError(f"{cell!r} is neither yes nor no. Write one of those.")
    return flag


def as_list(cell: object, separators: str = ",;|\n") -> list[str]:
    return [part.strip() for part in re.split(f"[{re.escape(separators)}]", as_text(cell)) if part.strip()]


def as_number(cell: object, mark: DecimalMark | None, quantity: Quantity | None = None, unit: str = "") -> Decimal:
    """In the quantity's base unit, from `unit` if the cell names none. `mark` settles only the likes of 1,240."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        # Excel shows 15 digits, and hides what a float gets wrong after them.
        return Decimal(f"{cell:.15g}") * _unit_size(unit, quantity)
    found = _NUMBER.fullmatch(_levelled(cell).replace("−", "-"))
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
    """ "Fee (pence)" gives a unit, and "Fee (monthly)" does not."""
    units = {*_CURRENCIES, *_CURRENCIES.values(), "pence", "cent"}
    units |= (
        {unit.casefold() for unit in (*quantity.units, *quantity.symbols, *quantity.foreign)} if quantity else set()
    )
    words = (word for aside in re.findall(r"[(\[](.*?)[)\]]", _levelled(heading)) for word in aside.split())
    return next((word for word in words if quantity and {word, word.removesuffix("s")} & units), "")


def decimal_mark_in(cells: Iterable[object]) -> set[DecimalMark]:
    """The marks that these cells cannot do without."""
    numbers = (_NUMBER.fullmatch(_levelled(cell)) for cell in cells if isinstance(cell, str))
    return {marks[0] for found in numbers if found and len(marks := _possible_marks(found["digits"])) == 1}


def as_date(cell: object, declared: DateOrder | None, shown: DateOrder | None = None) -> date:
    """`shown` is the order of the file's other dates."""
    if isinstance(cell, date):
        return cell.date() if isinstance(cell, datetime) else cell
    text = _TIME.sub("", _levelled(as_text(cell)))
    with suppress(ValueError):
        return date.fromisoformat(text)
    if found := _DAY_AND_MONTH.fullmatch(text):
        # Where dates have dots, the day comes first, unless the domain says otherwise.
        usual = "day first" if found[2] == "." or int(found[1]) == int(found[3]) else None
        order = _order_of(found) or declared or usual or shown
        may_be_year_first = found[2] == "-" and len(found[4]) == 2 and int(found[3]) <= _MONTHS and not declared
        if order is None or may_be_year_first:
            raise ValueError(
                f'{cell!r} could be more than one date. Write it as 2026-03-14, or set dates = "day first" or '
                '"month first" under [sheets].'
            )
        forms = [f"{'%d %m' if order == 'day first' else '%m %d'} {year}" for year in ("%y", "%Y")]
    else:
        forms = _PLAIN_DATES
    words = " ".join(re.findall(r"\d+|[a-z]+", _ORNAMENTS.sub("", text)))
    for form in forms:
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    raise ValueError(f"{str(cell)!r} is not a date. Write it as 2026-03-14.")


def date_order_in(cells: Iterable[object]) -> set[DateOrder]:
    """The orders that these cells cannot do without."""
    dates = (_DAY_AND_MONTH.fullmatch(_TIME.sub("", _levelled(cell))) for cell in cells if isinstance(cell, str))
    return {order for found in dates if found and found[2] != "." and (order := _order_of(found))}


def _order_of(found: re.Match[str]) -> DateOrder | None:
    if int(found[3]) > _MONTHS:
        return "month first"
    return "day first" if int(found[1]) > _MONTHS else None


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


def _levelled(cell: object) -> str:
    """With ordinary spaces and digits, and without the apostrophe that tells Excel to keep a cell as text."""
    return " ".join(unicodedata.normalize("NFKC", str(cell)).casefold().removeprefix("'").split())
