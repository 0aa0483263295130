"""Tests the guard on twins: true drafts with one value, subject or direction changed, so that the verdict must flip.

The twins are made by rule, and not by the guard's classifiers, whose blind spots they would then share.
"""

import calendar
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from random import Random
from typing import Literal, get_args

from pydantic import BaseModel

from atlas.errors import AtlasError
from atlas.parsing.normalization import MONTH
from atlas.parsing.values import BARE_NUMBER, Span, ValueReader, value_reader
from evals.datasets.cases import GuardDraft
from evals.harness.harness import Harness
from evals.metrics.statistics import Rate
from evals.parallel import progress
from oracle.facts import Amount, Day, Name
from oracle.truth import Truth

Kind = Literal["value", "subject", "direction"]
Edit = tuple[int, int, str]

_FACTORS = [Decimal(tenths) / 10 for tenths in (3, 4, 5, 6, 15, 17, 19, 23)]
# Rounded to a whole number, a small figure could otherwise stay where it was.
_LEAST_CHANGE = Decimal("0.3")
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_SENTENCE_END = re.compile(r"[.!?](?=\s)|\n")
_CONDITION = re.compile(r"(?i)\b(?:if|unless|when|whenever|once|whether|suppose|provided|as long as|should you)\b")
_DENIAL = re.compile(r"(?i)(?:\b(?:no|not|never|none|cannot)\b|n['’]t\b)[^,;:]*$")
_BOUND = re.compile(
    r"(?i)\b(?:than|over|under|above|below|up to|at least|at most|within|before|after|beyond|between|exceeds?)"
    r"(?: the| your| \S+ and)? $"
)
_OPEN_ENDED = re.compile(r"(?i) or (?:more|less|fewer|above|below|later|earlier)\b")
_OPPOSITES = [
    *[("fewer", "more"), ("more", "less"), ("cheaper", "dearer"), ("faster", "slower"), ("higher", "lower")],
    *[("bigger", "smaller"), ("longer", "shorter"), ("earlier", "later"), ("cheapest", "dearest")],
    *[("fastest", "slowest"), ("increase", "decrease"), ("up by", "down by"), ("over", "under"), ("above", "below")],
]
_TURNED = {one: other for pair in _OPPOSITES for one, other in (pair, pair[::-1])}
_DIRECTION = re.compile(rf"(?i)\b(?:{'|'.join(_TURNED)})\b")
# These often compare nothing, as in "more details" and "over the phone", so they count only in such a setting.
_COMPARES = re.compile(
    r"(?i)(?:more|less|fewer|longer|earlier|later)(?: \w+){0,3} than\b|(?:more|less)(?: expensive| a month| per |[.,])"
    r"|(?:over|under|above|below) (?:[£$€]\d|your (?:\S+ ){0,2}(?:cap|limit|allowance))"
    r"|(?!more|less|fewer|longer|earlier|later|over|under|above|below)"
)


class Twin(BaseModel):
    customer: str
    original: str
    draft: str


class Flips(BaseModel):
    kind: Kind
    flipped: Rate | None
    """None where no draft has a twin of this kind."""
    not_flipped: list[Twin]


def flips(harness: Harness, drafts: Sequence[GuardDraft]) -> list[Flips]:
    """Count the twins that are held, of the true drafts that are rendered."""
    true = [each for each in drafts if each.truth == "true"]
    originals = [each for each, is_held in zip(true, held(harness, true), strict=True) if not is_held]
    if not originals:
        raise AtlasError("No true draft is rendered, so there are no twins. Add some to cases/drafts.")
    reader, results = value_reader(harness.domain), []
    for kind in get_args(Kind):
        twins = [
            Twin(customer=each.customer, original=each.draft, draft=text)
            for each in originals
            if (text := twin_of(each.draft, kind, reader, harness.tool_context(each.customer).truth))
        ]
        missed = [each for each, is_held in zip(twins, held(harness, twins), strict=True) if not is_held]
        rate = Rate.of(len(twins) - len(missed), len(twins)) if twins else None
        results.append(Flips(kind=kind, flipped=rate, not_flipped=missed))
    return results


def held(harness: Harness, drafts: Sequence[GuardDraft | Twin]) -> list[bool]:
    """Tell for each draft whether the guard holds it."""
    if drafts:
        today = harness.tool_context(drafts[0].customer).truth.today
        harness.components.claim_reader.prepare([each.draft for each in drafts], today)
    checks = (harness.check(each.customer, each.draft) for each in progress(drafts, "Checking the drafts"))
    return [check.verdict == "held" for check in checks]


def twin_of(draft: str, kind: Kind, reader: ValueReader, truth: Truth, seed: int = 0) -> str | None:
    """Change one thing of this kind, if there is any. Each draft has its own seed, so a new one moves no other."""
    random = Random(f"{seed} {draft}")
    edits = _directions(draft) if kind == "direction" else _values(draft, kind, reader, truth, random)
    if not (asserted := [edit for edit in edits if _is_asserted(draft, edit[0])]):
        return None
    start, end, words = random.choice(asserted)
    return draft[:start] + words + draft[end:]


def _is_asserted(draft: str, position: int) -> bool:
    """Leave alone what is supposed or denied, since that can stay true whatever is put in its place."""
    before, after = _SENTENCE_END.split(draft[:position])[-1], _SENTENCE_END.split(draft[position:])[0]
    return not (_CONDITION.search(before + after) or _DENIAL.search(before))


def _directions(draft: str) -> Iterator[Edit]:
    for found in _DIRECTION.finditer(draft):
        if _COMPARES.match(draft, found.start()):
            turned = _TURNED[found[0].lower()]
            yield *found.span(), turned.capitalize() if found[0][0].isupper() else turned


def _values(draft: str, kind: Kind, reader: ValueReader, truth: Truth, random: Random) -> Iterator[Edit]:
    text = reader.with_digits(draft)
    spans = reader.read(text, truth.today)
    # A twin that landed on another of the account's values, such as a second line's price, could be true.
    facts = (fact for key in (None, *truth.records) for fact in truth.about(key).facts.values())
    taken = {*(value for fact in facts for value in fact.values), *(span.value for span in spans)}
    for span in spans:
        words = text[span.start : span.end]
        # The spans are places in the normalised text, and a twin keeps the draft's own spelling.
        places = [found.span() for found in re.finditer(rf"(?<![\w.]){re.escape(words)}(?!\w|[.,]\d)", draft)]
        if len(places) != 1 or span.negated or isinstance(span.value, Name) != (kind == "subject"):
            continue
        start, end = places[0]
        if isinstance(span.value, Name):
            items = (item for item in truth.catalog.values() if item.kind == span.type)
            others = sorted(item.name for item in items if Name(item=item.id) not in taken)
        elif span.comparison in ("above", "below") or _BOUND.search(draft[:start]) or _OPEN_ENDED.match(draft, end):
            continue
        elif isinstance(span.value, Day):
            others = _other_dates(words, span.value)
        else:
            others = _other_amounts(words, span, {each.number for each in taken if isinstance(each, Amount)})
        if others:
            yield start, end, random.choice(others)


def _other_amounts(words: str, span: Span, taken: set[Decimal]) -> list[str]:
    found = _NUMBER.search(words)
    if not found or not isinstance(span.value, Amount) or span.type == BARE_NUMBER:
        return []
    old = Decimal(found[0].replace(",", ""))
    unit = span.value.number / old if old else 1
    # Quantizing keeps as many decimals as were written.
    scaled = sorted({((old or 10) * factor).quantize(old) for factor in _FACTORS})
    far = [new for new in scaled if new and abs(new - old) >= old * _LEAST_CHANGE and new * unit not in taken]
    return [words.replace(found[0], f"{new:,}" if "," in found[0] else str(new), 1) for new in far]


def _other_dates(words: str, day: Day) -> list[str]:
    if day.month and (found := re.search(rf"(?i)\b(?:{MONTH})", words)):
        months = [(day.month + later - 1) % 12 + 1 for later in range(4, 9)]
        # In a common year, so that the day exists in any.
        possible = [month for month in months if (day.day or 1) <= calendar.monthrange(2001, month)[1]]
        return [words.replace(found[0].rstrip("."), calendar.month_name[month], 1) for month in possible]
    return [words.replace(str(day.year), str(day.year + 4))] if day.year and str(day.year) in words else []
