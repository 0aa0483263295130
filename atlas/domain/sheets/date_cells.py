"""Reads a cell as a date. One that could be read in two ways is a `ValueError`.

dateutil was tried, and guesses where this must refuse: it fills in "10" and "March 2026" from today's date, and in a
day-first file it reads 20260304 as 3 April.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

from atlas.domain.sheets.cells import as_text, normalised

DateOrder = Literal["day first", "month first"]

_TIME = re.compile(r"(?i)(?:t|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt)?(?:[+-]\d\d(?::?\d\d)?)?$")
_DAY_AND_MONTH = re.compile(r"(\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)")
_ORNAMENTS = re.compile(r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bof\b|(?<=sep)t\b")
_PLAIN_DATES = [
    "%Y %m %d",
    *(f"{order} {year}" for year in ("%y", "%Y") for order in ("%d %b", "%d %B", "%b %d", "%B %d")),
    "%Y %b %d",
]
_MONTHS = 12


class DateReader:
    def __init__(self, declared: DateOrder | None, cells: Iterable[object] = ()) -> None:
        """Learn the order of day and month from `cells`, which are all of the file's dates."""
        self._declared = declared
        self._shown: dict[str, set[DateOrder]] = defaultdict(set)
        for found in (_DAY_AND_MONTH.fullmatch(_without_time(cell)) for cell in cells):
            if found and (order := _only_order(found)):
                self._shown[_separator(found)].add(order)

    def read(self, cell: object) -> date:
        if isinstance(cell, date):
            return cell.date() if isinstance(cell, datetime) else cell
        text, forms = _without_time(cell), _PLAIN_DATES
        with suppress(ValueError):
            return date.fromisoformat(text)
        if found := _DAY_AND_MONTH.fullmatch(text):
            start = "%d %m" if self._order(found) == "day first" else "%m %d"
            forms = [f"{start} %y", f"{start} %Y"]
        words = " ".join(re.findall(r"\d+|[a-z]+", _ORNAMENTS.sub("", text)))
        for form in forms:
            with suppress(ValueError):
                return datetime.strptime(words, form).date()
        raise ValueError(f"{str(cell)!r} is not a date. Write it as 2026-03-14.")

    def _order(self, found: re.Match[str]) -> DateOrder:
        only, declared, shown = _only_order(found), self._declared, self._shown[_separator(found)]
        if only and declared and only != declared:
            raise ValueError(f"{found[0]!r} cannot be {declared}, as [sheets] says. Fix one or the other.")
        # Where dates have dots, the day comes first, unless another of them shows otherwise.
        usual: DateOrder | None = (
            "day first" if (found[2] == "." and not shown) or int(found[1]) == int(found[3]) else None
        )
        order = only or declared or usual or (min(shown) if len(shown) == 1 else None)
        may_be_year_first = found[2] == "-" and len(found[4]) == 2 and int(found[3]) <= _MONTHS and not declared
        if order is None or may_be_year_first:
            raise ValueError(
                f'{found[0]!r} could be more than one date. Write it as 2026-03-14, or set dates = "day first" or '
                '"month first" under [sheets].'
            )
        return order


def _without_time(cell: object) -> str:
    return _TIME.sub("", normalised(as_text(cell)))


def _separator(found: re.Match[str]) -> str:
    """Give a date's separator. A dash follows the same custom as a slash."""
    return found[2].replace("-", "/")


def _only_order(found: re.Match[str]) -> DateOrder | None:
    if int(found[3]) > _MONTHS:
        return "month first"
    return "day first" if int(found[1]) > _MONTHS else None
