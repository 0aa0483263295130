"""Finds which of an account's records a text names: by a label, a number, a date, or as the latest."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from dateutil.relativedelta import relativedelta

from atlas.domain.schema import Collection
from atlas.parsing.dates import find_dates
from atlas.parsing.normalization import MONTH
from knowledge.text import terms
from oracle.facts import Day
from oracle.records import Record

_NUMBER = re.compile(r"(?<![\w.,£$€])\(?\d(?:[ ().-]{0,2}\d){2,}\b(?![.,]\d| ?[GM]B)")
_MEANT_AS_A_NUMBER = re.compile(r"(?i)(?:\bend\w*(?: in| with)?|number|#) ?$")
_JOINS_PARTS_OF_A_NAME = re.compile(
    r"(?i)(?:['’]s)?(?: (?:\w+ )?(?:end\w*(?: in| with)?|number|of|for|from|in))?[ (,]*"
)
_BY_ORDER = (
    r"\b(?:(?P<second>(?:second|2nd)[- ](?:to[- ])?last)|(?P<first>first|oldest|earliest)"
    r"|last|latest|previous|past|(?:most )?recent|newest) (?:(?P<count>\d+) )?(?:(?!month)\w+ )?(?:NOUN|one)\b"
    r"|(?P<before>(?:NOUN|one) before (?:last|that))"
)


@dataclass(frozen=True)
class RecordMention:
    collection: str
    start: int
    end: int
    keys: tuple[str, ...]
    """The records that fit. There are none if the text names one that the account does not have."""
    together: bool = False
    """Whether all of them are meant, as in "my last 3 bills"."""


def noun_of(name: str, collection: Collection) -> str:
    """Give a pattern for the words that mean any record of a collection."""
    nouns = (name, collection.one, *collection.also_called)
    return rf"(?:{'|'.join(map(re.escape, nouns))})s?"


def find_records(
    text: str, name: str, collection: Collection, records: list[Record], today: date, in_question: bool = False
) -> list[RecordMention]:
    """Find the mentions. A date names a record only beside its noun, unless the collection is `in_question`."""
    found = [*_by_label(text, name, collection, records)]
    if collection.date:
        dated = sorted(records, key=lambda record: record.attributes[collection.date or ""], reverse=True)
        found += _by_date(text, name, collection, dated, today, in_question)
        found += _by_order(text, name, collection, dated)
    merged: list[RecordMention] = []
    for mention in sorted(found, key=lambda each: (each.start, -each.end)):
        last = merged[-1] if merged else None
        if last and mention.end <= last.end:
            continue
        shared = tuple(key for key in mention.keys if last and key in last.keys)
        if last and shared and _JOINS_PARTS_OF_A_NAME.fullmatch(text, min(last.end, mention.start), mention.start):
            merged[-1] = replace(last, end=mention.end, keys=shared)
        else:
            merged.append(mention)
    return merged


def _by_label(text: str, name: str, collection: Collection, records: list[Record]) -> Iterator[RecordMention]:
    labels = {r.key: [r.id, *(str(r.attributes.get(each) or "") for each in collection.labels)] for r in records}
    nouns = {*terms(" ".join([name, collection.one, *collection.also_called]))}
    for word in re.finditer(r"[^\W\d]\w*", text):
        stems = {*terms(word[0])} - nouns
        is_id = bool(re.search(r"\d", word[0]))
        keys = tuple(key for key, each in labels.items() if stems & {*terms(" ".join(each[not is_id :]))})
        # In "it doesn't work", the word is no line's name.
        is_a_verb = re.search(r"(?i)(?:n['’]?t|\bnot|\bto|\bit|\bthat|\bwill|\bstill|\bi) $", text[: word.start()])
        if keys and not (is_a_verb and not re.match(rf"(?i) {noun_of(name, collection)}", text[word.end() :])):
            yield RecordMention(name, *word.span(), keys)
    for number in _NUMBER.finditer(text):
        digits = re.sub(r"\D", "", number[0])
        keys = tuple(key for key, each in labels.items() if any(re.sub(r"\D", "", it).endswith(digits) for it in each))
        as_long = any(len(re.sub(r"\D", "", it)) == len(digits) for each in labels.values() for it in each[1:])
        announced = _MEANT_AS_A_NUMBER.search(text[: number.start()]) and collection.labels
        if keys or (as_long and len(digits) > len("2026")) or announced:
            yield RecordMention(name, *number.span(), keys)


def _by_date(
    text: str, name: str, collection: Collection, records: list[Record], today: date, in_question: bool
) -> Iterator[RecordMention]:
    noun = noun_of(name, collection)
    dates = {record.key: date.fromisoformat(record.attributes[collection.date or ""]) for record in records}
    for start, end, day in _days(text, today):
        beside = re.match(rf"(?i)(?:['’]?s)? {noun}\b", text[end:]) or re.search(
            rf"(?i)\b{noun} (?:was |come to )?(?:back )?(?:(?:of|for|from|in|on|dated) )?$", text[:start]
        )
        fitting = {key: when for key, when in dates.items() if _falls_on(when, day)}
        # With no year given, people mean the latest.
        keys = tuple(key for key, when in fitting.items() if when.year == max(fitting.values()).year)
        is_ahead = (day.year or today.year, day.month or 0) >= (today.year, today.month)
        if (beside or in_question) and (keys or not is_ahead or in_question):
            yield RecordMention(name, start, end, keys)


def _days(text: str, today: date) -> Iterator[tuple[int, int, Day]]:
    yield from ((each.start, each.end, each.day) for each in find_dates(text, today))
    months = [month[:3].lower() for month in calendar.month_name]
    for found in re.finditer(rf"(?i)\b(?!may (?:i|we|be)\b)(?P<month>{MONTH})", text):
        yield *found.span(), Day(month=months.index(found[0][:3].lower()))
    for found in re.finditer(r"(?i)\b(?:last month|(\d+) months ago)", text):
        then = today - relativedelta(months=min(int(found[1] or 1), 1200))
        yield *found.span(), Day(year=then.year, month=then.month)


def _falls_on(when: date, day: Day) -> bool:
    return all(
        said in (None, real) for said, real in zip((day.year, day.month, day.day), when.timetuple(), strict=False)
    )


def _by_order(text: str, name: str, collection: Collection, newest_first: list[Record]) -> Iterator[RecordMention]:
    noun = noun_of(name, collection)
    for found in re.finditer(_BY_ORDER.replace("NOUN", noun), text, re.IGNORECASE):
        if re.search(rf"(?i)\b{noun}\b", text):
            keys = [record.key for record in newest_first][:: -1 if found["first"] else 1]
            plural = found[0].lower().endswith("s") and not found["before"]
            count = int(found["count"] or (len(keys) if plural else 1))
            start = int(bool(found["second"] or found["before"]))
            yield RecordMention(name, *found.span(), tuple(keys[start : start + count]), together=count > 1)
