"""Reads a draft's values, with those that every trade has: shares, multiples, lengths of time and relative dates."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import cache

from atlas.domain.folder import Domain
from atlas.domain.schema import Quantity
from atlas.parsing.dates import find_dates
from atlas.parsing.records import RecordMention, find_records, noun_of
from atlas.parsing.relative_dates import find_relative_dates
from atlas.parsing.values import BARE_NUMBER, Span, ValueReader
from oracle.arithmetic import PERCENT
from oracle.facts import Amount, Name
from oracle.truth import Truth

TIMES = "times"
DAYS_IN = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 360}

_MULTIPLES = {"twice": "2", "double": "2", "triple": "3", "treble": "3", "half": "0.5", "a third": "0.333"}
_MULTIPLES |= {
    "three quarters": "0.75",
    "two thirds": "0.667",
    "a quarter": "0.25",
    "a fifth": "0.2",
    "a sixth": "0.167",
    "a tenth": "0.1",
}
_MULTIPLE = re.compile(
    rf"(?i)\b({'|'.join(_MULTIPLES)})(?: of)?(?= (?:as|the|what|yours?|its|their|that)\b| (?-i:[A-Z]))"
)
_TO_CALL = re.compile(
    r"(?i)\b(?:call|ring|dial|text|phone|reach|contact)(?: (?!your|it\b)\w+){0,4} (?:(?:at|on) )?\(?$"
)
_DATES_SOMETHING_ELSE = re.compile(r"(?i)\b(?:due|by|until|before|after|ends?|resets?|renews?)\b[^,.;]{0,14}$")


class DraftValues(ValueReader):
    def __init__(self, domain: Domain) -> None:
        quantities = dict(domain.declared.quantities)
        self.percent = _declared(quantities, "percent", {PERCENT: 1, "percent": 1, "per cent": 1})
        self.duration = _declared(quantities, "duration", DAYS_IN)
        _declared(quantities, TIMES, {TIMES: 1, "x": 1})
        self.declared = domain.declared.model_copy(update={"quantities": quantities})
        super().__init__(self.declared, domain.items, (find_relative_dates, find_dates))

    def with_digits(self, text: str) -> str:
        text = re.sub(r"(?i)\bone[ -](?=third|quarter|fifth|sixth|tenth)", "a ", text)
        text = super().with_digits(_MULTIPLE.sub(lambda found: f"{_MULTIPLES[found[1].lower()]} {TIMES}", text))
        text = re.sub(r"(?i)\b(?:a|per|each|every) quarter\b(?! of)", "over 3 months", text)
        return re.sub(
            r"(?<=\d )(?:monthly (?=bills|fees|charges)|(?:monthly )?(?=payments|instal))", "months of ", text
        )

    def in_sentence(self, sentence: str, today: date) -> tuple[str, Sequence[Span]]:
        """Give a sentence with its numbers in digits, and its values."""
        text = re.sub("[⟦⟧]", "", self.with_digits(sentence))
        return text, self.read(text, today)

    def with_records(self, text: str, spans: Sequence[Span], earlier: str, truth: Truth) -> list[Span]:
        """Add the records that a sentence names. Each is a name of its collection's type, which lists its keys."""
        records: list[Span] = []
        for mention in sorted(self._mentions(text, spans, earlier, truth), key=lambda each: each.start):
            noun = noun_of(mention.collection, self.declared.collections[mention.collection])
            before = re.search(
                rf"(?i)(?:\b(?:the|your) )?(?:{noun} (?:(?:of|for|from|dated|end\w*|in|with) )*)?\(?$",
                text[: mention.start],
            )
            after = re.match(rf"(?i)\)?(?:(?:'s)? {noun}\b)?", text[mention.end :])
            start = max([before.start() if before else mention.start, *(each.end for each in records)])
            end = mention.end + (after.end() if after else 0)
            if start < end:
                records.append(Span(start, end, mention.collection, Name(item=" ".join(mention.keys))))
        kept = [span for span in spans if all(span.end <= each.start or each.end <= span.start for each in records)]
        return sorted([*kept, *records], key=lambda span: span.start)

    def _mentions(self, text: str, spans: Sequence[Span], earlier: str, truth: Truth) -> Iterator[RecordMention]:
        for span in (each for each in spans if isinstance(each.value, Amount) and each.type != BARE_NUMBER):
            # In "that $55 February bill" there is no 55 February.
            text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
        for name, collection in self.declared.collections.items():
            records = truth.records_of(name)
            plainly = find_records(text, name, collection, records, truth.today) if truth.records else []
            # A number that is no record's may be the provider's own, to call.
            yield from (each for each in plainly if each.keys or not _TO_CALL.search(text[: each.start]))
            is_spoken_of = re.search(rf"(?i)\b{noun_of(name, collection)}\b", f"{earlier} {text}")
            if not (records and collection.date and (is_spoken_of or ":" in text)):
                continue
            # Once a draft speaks of bills, a bill's date is enough to name it.
            dates = find_records(re.sub(r"\bone\b", "___", text), name, collection, records, truth.today, True)
            for each in dates:
                is_part = any(it.start <= each.start < it.end and it.end > each.end for it in spans)
                is_new = all(it.end <= each.start or each.end <= it.start for it in plainly)
                if (
                    each.keys
                    and is_new
                    and (is_spoken_of or not each.start)
                    and not is_part
                    and not _DATES_SOMETHING_ELSE.search(text[: each.start])
                ):
                    yield each


def length_in(words: str) -> tuple[Decimal, str] | None:
    """Read a length of time in the unit that it is written in, since a month is no set number of days."""
    found = re.match(rf"(?i)(\d+(?:\.\d+)?)[a-z -]*?({'|'.join(DAYS_IN)})", words)
    if found is None:
        return None
    count, unit = Decimal(found[1]), found[2].lower()
    return (2 * count, "week") if unit == "fortnight" else (count, unit)


@cache
def draft_values(domain: Domain) -> DraftValues:
    return DraftValues(domain)


def _declared(quantities: dict[str, Quantity], name: str, units: dict[str, int]) -> str:
    """Name the domain's own quantity for these units, or else add one."""
    for own, quantity in quantities.items():
        if units.keys() & quantity.units.keys():
            return own
    name += "_" * (name in quantities)
    quantities[name] = Quantity(written_in=next(iter(units)), units={u: Decimal(size) for u, size in units.items()})
    return name
