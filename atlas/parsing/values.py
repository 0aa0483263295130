"""Reads the amounts, dates and catalog names in a sentence, and how each is qualified."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache

from atlas.domain.folder import Domain
from atlas.domain.locale import delocalised
from atlas.domain.schema import DomainFile
from atlas.parsing.dates import WrittenDate, find_dates
from atlas.parsing.normalization import with_digits
from knowledge.graph.entity_resolution import NameFinder
from oracle.facts import Amount, Name, Value
from oracle.predicates import Comparison
from oracle.tables import Item

BARE_NUMBER = "number"
DateFinder = Callable[[str, date], Iterator[WrittenDate]]

_NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
_BEFORE_A_UNIT = "(?:more|extra|further|full|fewer|less|additional|monthly|free)"
_ANY_NUMBER = re.compile(rf"(?<![\w.,:/-])(?:{_NUMBER})(?![\w:]|[.,/-]\d)|(?<=\d/)\d+(?![\w:])|(?<![\w./])\d+(?=/\d)")
_SHARES_A_UNIT = re.compile(
    r" ?/ ?|-| (?:to|and|or|(?:out )?of(?: your| the| a)?) |,? (?:leaving|with|so) "
    r"| (?:down|up)\w*(?:,| and| ?/) (?:up to )?"
)
_TEXTS_KEPT = 8192
_MOST_ROUNDING = Decimal("0.05")
_AFTER_A_VERB = r"(?:well|is|used|through|pay|paying|costs|have|got)"
_COMPARISONS: dict[Comparison, str] = {
    "about": r"about|around|roughly|approx(?:imately)?|nearly|almost|close to|some|shy of|short of"
    r"|(?:just|little|bit) (?:over|above|under|below)",
    "above": rf"(?:more|higher|bigger|faster) than|{_AFTER_A_VERB} (?:over|above)|upwards of|in excess of",
    "below": rf"(?:less|fewer|lower|smaller|slower) than|{_AFTER_A_VERB} (?:under|below)",
}
_DENIES_A_COMPARISON = re.compile(r"(?i)(?:\bno|not|n't|never)(?: \w+){0,2} $")
_NEGATED = re.compile(
    r"(?i)(?:\bnot|n't|\brather than|\binstead of|\bno longer)(?: (?:be|on|at|to|in|a|an|the|usual|standard))* $"
)


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    type: str
    """A quantity, `date`, a kind of catalog item, or `number` where there is no unit."""
    value: Value
    rounding: Decimal = Decimal(0)
    comparison: Comparison = "exactly"
    negated: bool = False


class ValueReader:
    def __init__(
        self, declared: DomainFile, items: Sequence[Item], dates: Sequence[DateFinder] = (find_dates,)
    ) -> None:
        self._dates = dates
        self._locale, quantities = declared.locale, declared.quantities
        self._kinds = {item.id: item.kind for item in items}
        self._names = NameFinder({item.id: [item.name, *item.aliases] for item in items})
        # Each unit's quantity, what it is stored as, and its size. A foreign unit is stored as itself.
        self._units: dict[str, tuple[str, str, Decimal]] = {}
        for name, quantity in quantities.items():
            self._units |= {unit: (name, name, size) for unit, size in (quantity.units | quantity.symbols).items()}
            self._units |= {unit: (name, unit, Decimal(1)) for unit in quantity.foreign}
        rates = {self._units[fact.per] for fact in declared.facts.values() if fact.per in self._units}
        self._unit_of_a_rate = _any_of([unit for unit, meaning in self._units.items() if meaning in rates])
        symbols = [symbol for q in quantities.values() for symbol in (*q.symbols, *q.foreign) if not symbol.islower()]
        self._unit = rf"(?i:(?:{_any_of(list(self._units))})s?)(?![^\W\d])"
        self._amounts = [
            re.compile(rf"(?P<unit>{_any_of(symbols)}) ?(?P<number>{_NUMBER})"),
            re.compile(rf"(?<![\w.,])(?P<number>{_NUMBER})(?:[- ](?:{_BEFORE_A_UNIT} )?)?(?P<unit>{self._unit})"),
        ]
        # Several layers read the same message, and the same passages come up again and again.
        self._digits = lru_cache(_TEXTS_KEPT)(self._put_in_digits)
        self._spans = lru_cache(_TEXTS_KEPT)(self._find_spans)

    def with_digits(self, text: str) -> str:
        return self._digits(text)

    def _put_in_digits(self, text: str) -> str:
        return with_digits(delocalised(text, self._locale), self._unit, self._unit_of_a_rate)

    def read(self, text: str, today: date) -> list[Span]:
        """Find the values in a text that has been through `with_digits`."""
        return list(self._spans(text, today))

    def _find_spans(self, text: str, today: date) -> list[Span]:
        spans: list[Span] = []
        for span in self._readings(text, today):
            if all(span.end <= taken.start or taken.end <= span.start for taken in spans):
                spans.append(span)
        spans = _with_shared_units(text, sorted(spans, key=lambda span: span.start))
        return [_qualified(span, text[max(0, span.start - 40) : span.start]) for span in spans]

    def _readings(self, text: str, today: date) -> Iterator[Span]:
        for mention in self._names.find(text):
            yield Span(mention.start, mention.end, self._kinds[mention.id], Name(item=mention.id))
        for pattern in self._amounts:
            yield from map(self._amount, pattern.finditer(text))
        for written in (each for find in self._dates for each in find(text, today)):
            yield Span(written.start, written.end, "date", written.day, Decimal(written.days_either_way))
        for found in _ANY_NUMBER.finditer(text):
            yield Span(*found.span(), BARE_NUMBER, Amount(number=_number(found[0]), quantity=BARE_NUMBER))

    def _amount(self, found: re.Match[str]) -> Span:
        written = found["unit"]
        # The exact spelling first: Mb is not MB.
        spellings = [written, written[:-1], *(u for u in self._units if u.casefold() == written.casefold())]
        spellings += [unit for unit in self._units if unit.casefold() == written[:-1].casefold()]
        type, stored_as, size = next(self._units[unit] for unit in spellings if unit in self._units)
        number = _number(found["number"])
        decimals = len(found["number"].partition(".")[2])
        half_a_digit = size * Decimal(10) ** -decimals / 2 if decimals and size > 1 else Decimal(0)
        value = Amount(number=number * size, quantity=stored_as)
        return Span(*found.span(), type, value, min(half_a_digit, value.number * _MOST_ROUNDING))


@cache
def value_reader(domain: Domain) -> ValueReader:
    return ValueReader(domain.declared, domain.items)


def _with_shared_units(text: str, spans: list[Span]) -> list[Span]:
    """Give a bare number its neighbour's unit, as in "430 of your 500 GB" and "20 Mbps down and 5 up"."""
    for position, span in enumerate(spans):
        for neighbour in (*spans[position + 1 : position + 2], *spans[max(0, position - 1) : position]):
            between = text[min(span.end, neighbour.end) : max(span.start, neighbour.start)]
            amounts = span.value, neighbour.value
            if span.type != BARE_NUMBER or neighbour.type == BARE_NUMBER or not _SHARES_A_UNIT.fullmatch(between):
                continue
            if isinstance(amounts[0], Amount) and isinstance(amounts[1], Amount):
                written = _ANY_NUMBER.search(re.sub(r"[^\d.,]", " ", text[neighbour.start : neighbour.end]))
                size = amounts[1].number / _number(written[0]) if written and _number(written[0]) else 1
                value = Amount(number=amounts[0].number * size, quantity=amounts[1].quantity)
                spans[position] = replace(span, type=neighbour.type, value=value)
                break
    return spans


def _qualified(span: Span, before: str) -> Span:
    span = replace(span, negated=bool(_NEGATED.search(before)))
    for comparison, words in _COMPARISONS.items():
        if found := re.search(rf"(?i)\b(?:{words}) $", before):
            # "You can't use more than 500 GB" gives the limit itself.
            return (
                span if _DENIES_A_COMPARISON.search(before[: found.start()]) else replace(span, comparison=comparison)
            )
    return span


def _number(digits: str) -> Decimal:
    return Decimal(digits.replace(",", ""))


def _any_of(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
