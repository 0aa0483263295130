"""Finds dates in the ways that people write them. All-digit dates are read day first.

dateparser was measured on 307 drafts. It missed or misread 9 of their 34 dates, and took 40 other things for dates,
such as "£49" and "we".
"""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from atlas.parsing.normalization import MONTH
from oracle.facts import Day

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_MONTH = rf"(?P<month>{MONTH})"
_YEAR = r"(?P<year>20\d\d\b|'\d\d\b|(?:next|this|last) year)"
_THEN_YEAR = rf"(?:,? (?:of )?{_YEAR})?"
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? )?(?:the )?"
_PREPOSITIONS = "in|until|till|by|of|from|since|to|into|before|after|this|next|last|through"
_AFTER_PREPOSITION = "|".join(rf"(?<=\b{word} )" for word in _PREPOSITIONS.split("|"))
_PART_OF_MONTH = r"(?:the )?(?P<part>end of|last day of|late|middle of|mid|start of|beginning of|early)[- ]"
_PARTS = {"end of": 28, "late": 26, "middle of": 15, "mid": 15, "start of": 3, "beginning of": 3, "early": 5}
_DAYS_EITHER_WAY = 4

# Most exact first, since a later pattern may match a piece of an earlier one.
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b",
        r"(?<![\d.])(?P<day>\d\d?)([-/.])(?P<month>\d\d?)\2(?P<year>20\d\d|\d\d)\b(?!\.\d)",
        rf"\b(?P<day>\d\d?)[-/]{_MONTH}(?:[-/](?P<year>20\d\d|\d\d)\b)?",
        rf"\b{_WEEKDAY}{_DAY} (?:of )?{_MONTH}{_THEN_YEAR}",
        rf"\b{_WEEKDAY}{_MONTH} (?:the )?{_DAY}{_THEN_YEAR}",
        rf"\b{_PART_OF_MONTH}{_MONTH}{_THEN_YEAR}",
        r"(?:(?<=\bdue on )|(?<=\bdue at )|(?<=\bends at )|(?<=\bdue by ))"
        + rf"{_PART_OF_MONTH}(?P<month>(?:this|next|the) month)",
        rf"\b{_MONTH},? (?:of )?{_YEAR}",
        rf"(?:{_AFTER_PREPOSITION}){_MONTH}(?! (?-i:[A-Z]))",
        r"(?:(?<=\bon )|(?<=\bby )|(?<=\bdue ))(?P<day>\d\d?)/(?P<month>\d\d?)\b",
        r"\bthe (?P<day>\d{1,2})(?:st|nd|rd|th)\b",
        rf"(?:{_AFTER_PREPOSITION})(?P<year>20\d\d)\b",
        r"(?:\blater |(?<=\bis due )|(?<=\bends )|(?<=\buntil )"
        r"|(?<=\btill ))(?:(?P<year>(?:this|next) year)|(?P<month>(?:this|next) month))",
        r"\b(?P<year>(?:next|last) year)\b",
        r"(?:(?<=\bdue )|(?<=\bends )|(?<=\bresets ))(?P<near>today|tomorrow)\b",
    )
]


@dataclass(frozen=True)
class WrittenDate:
    start: int
    end: int
    day: Day
    days_either_way: int


def find_dates(text: str, today: date) -> Iterator[WrittenDate]:
    """Find every reading of a date, overlapping ones too, the most exact first."""
    for pattern in _PATTERNS:
        for found in pattern.finditer(text):
            parts = {name: part.lower() for name, part in found.groupdict().items() if part}
            vague = _DAYS_EITHER_WAY if parts.get("part") in _PARTS else 0
            yield WrittenDate(found.start(), found.end(), _day(parts, today), vague)


def _day(parts: dict[str, str], today: date) -> Day:
    if "near" in parts:
        return Day.of(today + timedelta(days=parts["near"] == "tomorrow"))
    year, month = _year(parts.get("year"), today), _month(parts.get("month"), today)
    day = int(parts["day"]) if "day" in parts else _PARTS.get(parts.get("part", ""))
    if month and parts.get("part") == "last day of":
        day = calendar.monthrange(year or today.year, month)[1]
    if month and day and month > len(_MONTHS):
        day, month = month, day
    return Day(year=year, month=month, day=day)


def _year(written: str | None, today: date) -> int | None:
    if written is None:
        return None
    if written.endswith("year"):
        return today.year + written.startswith("next") - written.startswith("last")
    return 2000 + int(written[-2:])


def _month(written: str | None, today: date) -> int | None:
    if written is None:
        return None
    if written.endswith("month"):
        return today.month % 12 + 1 if written.startswith("next") else today.month
    return int(written) if written.isdecimal() else _MONTHS.index(written[:3]) + 1


def next_such(day: Day, today: date) -> date | None:
    """Find the date that a customer means. With no year it is the next such, and with no day the month's first."""
    if not (day.month or day.day):
        return None
    try:
        when = date(day.year or today.year, day.month or today.month, day.day or 1)
    except ValueError:
        return None
    if day.year or when >= (today if day.day else today.replace(day=1)):
        return when if day.day or day.year else max(when, today)
    return when + (relativedelta(years=1) if day.month else relativedelta(months=1))
