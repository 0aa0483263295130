"""Writes dates and numbers as the domain's locale has them, and turns such text back into the one form that is read."""

import calendar
import re
from datetime import date
from decimal import Decimal
from functools import cache

from babel import Locale, dates, numbers

from atlas.domain.schema import Quantity
from oracle.facts import Day


def written_day(day: Day, locale: str) -> str:
    if day.year and day.month and day.day:
        return str(dates.format_date(date(day.year, day.month, day.day), "long", locale))
    parts = (day.day, day.month and dates.get_month_names(locale=locale)[day.month], day.year)
    return " ".join(str(part) for part in parts if part)


def written_number(number: Decimal, locale: str, decimals: int = 0) -> str:
    """Write a number in full, or with `decimals` digits if it is not whole."""
    pattern = "#,##0." + "0" * decimals if decimals and number != number.to_integral_value() else "#,##0.##########"
    return _plain_spaces(numbers.format_decimal(number, pattern, locale))


def written_amount(number: Decimal, quantity: Quantity, locale: str) -> str:
    unit, number = quantity.written_in, number / quantity.written_size
    digits = written_number(number, locale, quantity.decimals)
    if unit in quantity.symbols:
        symbol_first = Locale.parse(locale).currency_formats["standard"].pattern.startswith("¤")
        sign, size = ("-", digits[1:]) if number < 0 else ("", digits)
        return f"{sign}{unit}{size}" if symbol_first else f"{digits} {unit}"
    if number == 1 and unit not in quantity.units:
        unit = unit.removesuffix("s")
    return f"{digits} {unit}" if unit[0].isalpha() else f"{digits}{unit}"


def is_month_first(locale: str) -> bool:
    return dates.get_date_format("short", locale).pattern.startswith("M")


def delocalised(text: str, locale: str) -> str:
    """Rewrite decimal commas, month names and month-first dates as British English has them."""
    for pattern, replacement in _rewrites(locale):
        text = pattern.sub(replacement, text)
    if numbers.get_decimal_symbol(locale) != ",":
        return text
    group = re.escape(_plain_spaces(numbers.get_group_symbol(locale)))
    number = rf"(?<![\d.,])\d{{1,3}}(?:{group}\d{{3}})+(?:,\d+)?|\d+,\d+"
    return re.sub(
        rf"(?:{number})(?!\d)", lambda found: re.sub(r"[^\d,]", "", found[0]).replace(",", "."), _plain_spaces(text)
    )


@cache
def _rewrites(locale: str) -> list[tuple[re.Pattern[str], str]]:
    rewrites = [(re.compile(r"(?<![\d/])(\d\d?)/(\d\d?)\b(?=/\d\d|\.?$|[,.] )"), r"\2/\1")] * is_month_first(locale)
    if not locale.startswith("en"):
        for number, name in dates.get_month_names(locale=locale).items():
            # Babel's long form, with whatever small words the language puts between the parts.
            date_in_words = rf"(?i)\b(\d\d?)\.? (?:\w{{2}} )?{re.escape(name)}(?: \w{{2}}(?= \d{{4}}))?\b"
            rewrites.append((re.compile(date_in_words), rf"\1 {calendar.month_name[number]}"))
    return rewrites


def _plain_spaces(text: str) -> str:
    return re.sub("[\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]", " ", text)
