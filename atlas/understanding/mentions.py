"""Reads what a message mentions: items, amounts, dates, lengths of time and facts, each with its place."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Self

from atlas.domain.folder import Domain
from atlas.parsing.values import BARE_NUMBER, Span, value_reader
from atlas.understanding.lexicon import FactMention, lexicon_of
from oracle.facts import Amount, Day, Name

_UNITS = {"min": "minute", "hr": "hour", "yr": "year", "mth": "month", "wk": "week", "night": "day", "annum": "year"}
UNIT_OF_TIME = r"(?P<unit>min(?:ute)?|h(?:ou)?r|day|night|w(?:ee)?k|m(?:on)?th|y(?:ea)?r|annum)s?\b"
_WHOLE = "whole|full|first|next"
_LENGTH_OF_TIME = re.compile(
    rf"(?i)(?:(?<![\w£$€.,])(?P<count>\d+(?:\.\d+)?)[- ]?(?:(?:more|full|whole|extra|working) )?"
    rf"|\b(?:(?P<half>half(?: an?)?)|an?|per|each|every|the(?= (?:{_WHOLE}|year))) (?:(?:{_WHOLE}) )?)"
    rf"{UNIT_OF_TIME}|\b(?P<yearly>annual(?:ly)?|yearly)\b|\b(?P<weekly>weekly)|\ba (?P<two>fortnight)"
)


@dataclass(frozen=True)
class Period:
    start: int
    end: int
    count: Decimal
    unit: str
    is_counted: bool
    """Whether a number was given, as in "1 month" and not "a month"."""


@dataclass(frozen=True)
class Mentions:
    """Covers a message, or the stretch of it from `start` to `end`."""

    message: str
    """With its numbers in digits."""
    start: int
    end: int
    values: tuple[Span, ...]
    periods: tuple[Period, ...]
    named_facts: tuple[FactMention, ...]
    guessed: frozenset[int] = frozenset()
    """The places of words that may be an item's nickname, or may be nothing of the kind."""

    @classmethod
    def of(cls, message: str, domain: Domain, today: date, with_guesses: bool = False) -> Self:
        reader, lexicon = value_reader(domain), lexicon_of(domain)
        text = reader.with_digits(" ".join(message.replace("’", "'").split()))
        values, guessed = reader.read(text, today), set()
        facts = [each for each in lexicon.facts_in(text) if _is_clear_of(each, values)]
        kinds = {item.id: item.kind for item in domain.items}
        for nickname, is_plain in lexicon.nicknames_in(text):
            span = Span(nickname.start, nickname.end, kinds[nickname.id], Name(item=nickname.id))
            if _is_clear_of(span, values) and ((is_plain := is_plain and _is_clear_of(span, facts)) or with_guesses):
                values.append(span)
                guessed |= set() if is_plain else {span.start}
        periods = [_period(found) for found in _LENGTH_OF_TIME.finditer(text)]
        values = sorted((each for each in values if _is_clear_of(each, periods)), key=lambda span: span.start)
        return cls(text, 0, len(text), tuple(values), tuple(periods), tuple(facts), frozenset(guessed))

    def stretch(self, start: int, end: int) -> Self:
        return replace(
            self,
            start=start,
            end=end,
            values=tuple(each for each in self.values if start <= each.start < end),
            periods=tuple(each for each in self.periods if start <= each.start < end),
            named_facts=tuple(each for each in self.named_facts if start <= each.start < end),
        )

    def split(self, pattern: str) -> list[Self]:
        """Cut at a pattern, but never inside a value or a fact's name."""
        joints = [
            found
            for found in re.compile(pattern, re.IGNORECASE).finditer(self.message, self.start, self.end)
            if not any(each.start < found.end() and found.start() < each.end for each in self._spans)
        ]
        starts, ends = [self.start, *(each.end() for each in joints)], [*(each.start() for each in joints), self.end]
        return [self.stretch(start, end) for start, end in zip(starts, ends, strict=True) if start < end]

    @property
    def _spans(self) -> tuple[Span | FactMention, ...]:
        return (*self.values, *self.named_facts)

    @property
    def text(self) -> str:
        return self.message[self.start : self.end]

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"\b(?:{pattern})(?!\w)", self.text, re.IGNORECASE)

    def precedes(self, span: Span | FactMention | Period, pattern: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{pattern}) ?$", self.message[self.start : span.start]))

    def follows(self, span: Span | FactMention | Period, pattern: str) -> bool:
        return bool(re.match(rf"(?i) ?(?:{pattern})\b", self.message[span.end : self.end]))

    @property
    def item_spans(self) -> list[tuple[Span, str]]:
        return [(span, span.value.item) for span in self.values if isinstance(span.value, Name)]

    @property
    def items(self) -> list[str]:
        return list(dict.fromkeys(item for _, item in self.item_spans))

    def amounts(self, quantity: str | None = None) -> list[tuple[Span, Amount]]:
        """List the amounts of one quantity, or of any."""
        found = [(span, span.value) for span in self.values if isinstance(span.value, Amount)]
        return [
            each for each in found if each[1].quantity == quantity or (not quantity and each[0].type != BARE_NUMBER)
        ]

    @property
    def days(self) -> list[tuple[Span, Day]]:
        return [(span, span.value) for span in self.values if isinstance(span.value, Day)]

    @property
    def facts(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.named_facts for name in each.facts))

    @cached_property
    def kinds(self) -> dict[int, str]:
        """Say what is mentioned at each place."""
        kinds = {each.start: "fact" for each in self.named_facts} | {each.start: "period" for each in self.periods}
        return kinds | {it.start: BARE_NUMBER if it.type == BARE_NUMBER else it.value.kind for it in self.values}

    @property
    def other_words(self) -> str:
        """Give the text without all that was recognised."""
        text = list(self.message)
        for each in (*self._spans, *self.periods):
            text[each.start : each.end] = " " * (each.end - each.start)
        return "".join(text[self.start : self.end])


def unit_of_time(word: str) -> str:
    return _UNITS.get(word.lower(), word.lower())


def _period(found: re.Match[str]) -> Period:
    unit = unit_of_time(found["unit"] or ("year" if found["yearly"] else "week"))
    count = Decimal(found["count"] or ("0.5" if found["half"] else 2 if found["two"] else 1))
    return Period(*found.span(), count, unit, bool(found["count"] or found["half"] or found["two"]))


def _is_clear_of(span: Span | FactMention, others: Iterable[Span | Period | FactMention]) -> bool:
    return all(span.end <= other.start or other.end <= span.start for other in others)
