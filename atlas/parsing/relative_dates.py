"""Finds the dates that are given from today, such as "this Sunday" and "early next month"."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta, weekday

from atlas.parsing.dates import WrittenDate
from atlas.parsing.normalization import MONTH
from oracle.facts import Day

_WEEKDAYS = [name.lower() for name in calendar.day_name]
_MONTHS = [name[:3].lower() for name in calendar.month_name]
_WEEKDAY = "|".join(_WEEKDAYS)
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
# The month in which each season starts, in the northern hemisphere.
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_THIRDS = {"early": 0, "start": 0, "beginning": 0, "mid": 1, "middle": 1, "late": 2, "end": 2}
_STEPS = {"last": -1, "next": 1}
_SAYS_WHEN = re.compile(r"(?i)\b(?:due|end(?:s|ed)|expire[sd]|finishe[sd]|renews|resets) $")
_RELATIVE = re.compile(
    rf"(?i)\b(?:the (?P<ordinal>{'|'.join(_ORDINALS)}) (?P<nth_day>{_WEEKDAY}) (?:in|of) (?P<in_month>{MONTH})"
    rf"|(?:the )?(?:(?P<third>{'|'.join(_THIRDS)})(?: of| in)?[ -])?(?P<which>this(?: coming)?|next|last|the|on) "
    rf"(?P<stretch>{_WEEKDAY}|week|month|year|{'|'.join(_SEASONS)}|{MONTH})"
    r"|(?P<weeks>\d|a) weeks? (?:today|(?P<tomorrow>tomorrow))"
    r"|(?P<near>(?:the day after )?tomorrow|yesterday))\b(?!'s|,? (?:the )?\d)"
)


def find_relative_dates(text: str, today: date) -> Iterator[WrittenDate]:
    """Give each as the middle of the days that it can mean, and how far those reach either way."""
    for found in _RELATIVE.finditer(text):
        parts = {name: part.lower() for name, part in found.groupdict().items() if part}
        if _SAYS_WHEN.search(text[: found.start()]):
            parts["says_when"] = ""
        if days := _days(parts, today):
            reach = ((days[1] - days[0]).days + 1) // 2
            yield WrittenDate(*found.span(), Day.of(days[0] + timedelta(reach)), reach)


def _days(parts: dict[str, str], today: date) -> tuple[date, date] | None:
    if "near" in parts:
        day = today + timedelta({"yesterday": -1, "tomorrow": 1}.get(parts["near"], 2))
        return day, day
    if "weeks" in parts:
        day = today + timedelta(weeks=int(parts["weeks"].replace("a", "1")), days="tomorrow" in parts)
        return day, day
    if "ordinal" in parts:
        nth, start = _ORDINALS[parts["ordinal"]], _months(_MONTHS.index(parts["in_month"][:3]), 1, "this", today)[0]
        day = start + relativedelta(day=1 if nth > 0 else 31, weekday=weekday(_WEEKDAYS.index(parts["nth_day"]), nth))
        return day, day
    days = _stretch(
        parts["stretch"], parts["which"], "third" in parts or ("says_when" in parts and parts["which"] in _STEPS), today
    )
    if days is None or "third" not in parts:
        return days
    third = (days[1] - days[0]) / 3
    return days[0] + third * _THIRDS[parts["third"]], days[0] + third * (_THIRDS[parts["third"]] + 1)


def _stretch(name: str, which: str, is_a_date: bool, today: date) -> tuple[date, date] | None:
    step = _STEPS.get(which, 0)
    if name in _WEEKDAYS:
        day = today + relativedelta(days=step or 1, weekday=weekday(_WEEKDAYS.index(name), step or 1))
        # People disagree on whether "next Friday" is the coming one.
        return None if which == "the" else (day, day + timedelta(weeks=step > 0))
    if name in _SEASONS:
        return _months(_SEASONS[name], 3, which, today)
    if name not in ("week", "month", "year"):
        return _months(_MONTHS.index(name[:3]), 1, which, today) if step else None
    # "This month" alone is mostly when something is counted, and no date.
    if not (is_a_date or (name == "week" and which not in ("the", "on"))):
        return None
    start = {"week": today - timedelta(today.weekday()), "month": today.replace(day=1)}.get(
        name, date(today.year, 1, 1)
    )
    length = relativedelta(weeks=name == "week", months=name == "month", years=name == "year")
    return start + length * step, start + length * (step + 1) - timedelta(1)


def _months(first: int, count: int, which: str, today: date) -> tuple[date, date]:
    """Find the coming run of months that starts with this one, or the last that is over."""
    starts = (date(today.year + years, first, 1) for years in range(-2, 3))
    runs = [(start, start + relativedelta(months=count, days=-1)) for start in starts]
    if which == "last":
        return [run for run in runs if run[1] < today][-1]
    return next(run for run in runs if run[which != "next"] > today)
