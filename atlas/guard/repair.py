"""Shortens a held draft by the sentences that were held, where the rest can stand without them.

It only deletes, and reads only the draft's form. What it gives must be checked again before it is sent.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

from atlas.guard.findings import Check
from atlas.parsing.normalization import LIST_MARKER, MONTH

_Kind = Literal["sentence", "item", "row"]

# A line goes on into the next where that starts in lower case, or is indented and no item itself.
_LINE = re.compile(r"\S.*(?:\n(?:[ \t]*[a-z]|[ \t]+(?![-*+•–]\s|\d{1,2}[.)]\s)[^\s|]).*)*")
_SENTENCE_END = re.compile(r"[.!?][\"'”’)*_]*(?:\s*\[\d{1,2}\])*(?=\s+[^\sa-z])")
_ABBREVIATION = re.compile(rf"(?i)\b(?:e\.g|i\.e|approx|incl?|vs|mrs?|ms|dr)\.|\b(?:{MONTH}|no)\.(?= \d)")
_STEP = re.compile(r"(?i)\W*(?:\d{1,2}[.)](?:\s|$)|(?:step \w+|first(?:ly)?|second(?:ly)?|then|next,|finally)\b)")
_LEANS_BACK = re.compile(
    r"(?i)^\W*(?:that|which|so|but|and|or|because|however|therefore|thus|hence|still|yet|plus|then|next|finally"
    r"|if (?:so|not)|as a result|as such|in (?:addition|other words|short)|for (?:example|instance)|besides"
    r"|additionally|alternatively|furthermore|moreover|consequently|meanwhile)\b"
    r"|\b(?:it|its|they|them|their|these|those|both|either|neither|also|instead|otherwise|as well|afterwards?"
    r"|the (?:same|rest|other|former|latter|above))\b"
    r"|\bthis\b(?! (?:week|month|year|cycle))|\b(?:of|for|to|with|on|after|before|by|than|from|past|over|do) that\b"
    r"|\b(?:that|too|then|there|one|though)[.,!?]"
)
_BARE_ANSWER = re.compile(
    r"(?i)\W*(?:yes|no|nope|not|sure|correct|absolutely|of course|(?:all )?done|all set|(?:good|great|bad) news"
    r"|unfortunately)\b(?:\W+[^\W\d]+){0,5}\W*"
)
_COURTESY = re.compile(
    r"(?i)\W*(?:hi|hello|hey|dear|thanks?|sorry|(?:i|we)(?:['’]m|['’]re| am| are) (?:so |very )?(?:sorry|happy|glad)"
    r"|i (?:apologi[sz]e|understand)|(?:i )?hope|(?:please )?let (?:me|us) know|feel free|happy to|have a|enjoy"
    r"|(?:good|great) question|(?:kind |best )?regards|if you (?:have|need) any\w*)\b|.*\?\W*$"
)
_COUNTS = re.compile(r"(?i)\b(?:\d|two|three|four|five|six|seven|eight|nine|ten|both)\b")
_TOTAL = re.compile(r"(?i)\btotal\b")


class Shortened(NamedTuple):
    text: str
    dropped: list[str]


@dataclass(frozen=True)
class _Unit:
    """The least that can be dropped."""

    kind: _Kind
    text: str
    start: int
    end: int
    indent: int

    @property
    def leads_in(self) -> bool:
        return self.text.rstrip("*_").endswith(":") or bool(re.fullmatch(r"#.*|\*\*[^*.!?]+\*\*", self.text))


def without_held(draft: str, check: Check) -> Shortened | None:
    """Drop each sentence, list item or table row that a held finding points at. Give None if the rest cannot stand."""
    # Whatever else such a draft says may be about the other customer.
    if any(breach.rule == "other_customer" for breach in check.breaches):
        return None
    spans = [claim.span for claim in check.claims if claim.verdict != "confirmed"]
    spans += [breach.span for breach in check.breaches]
    units, held = list(_units(draft)), set[_Unit]()
    for span in spans:
        touched = {unit for unit in units if span and unit.start < span[1] and span[0] < unit.end}
        if not touched:
            return None
        held |= touched
    if not held or not _stands(units, held):
        return None
    return Shortened(_joined(draft, units, held), [unit.text for unit in units if unit in held])


def _units(draft: str) -> Iterator[_Unit]:
    for line in _LINE.finditer(draft):
        text, at = line[0].rstrip(), line.start()
        indent = at - draft.rfind("\n", 0, at) - 1
        kind: _Kind = "item" if LIST_MARKER.match(text) else "row" if "|" in text else "sentence"
        ends = list(_sentence_ends(text)) if kind == "sentence" else []
        for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
            words = text[start:end].lstrip()
            yield _Unit(kind, words, at + end - len(words), at + end, indent)


def _sentence_ends(line: str) -> Iterator[int]:
    abbreviated = {found.end() for found in _ABBREVIATION.finditer(line)}
    for found in _SENTENCE_END.finditer(line):
        if found.end() not in abbreviated:
            yield found.end()


def _stands(units: list[_Unit], held: set[_Unit]) -> bool:
    kept = [unit for unit in units if unit not in held]
    if all(unit.leads_in or _COURTESY.match(unit.text) or _BARE_ANSWER.fullmatch(unit.text) for unit in kept):
        return False
    return not any(
        _is_needed(unit, units[:n][::-1], units[n + 1 :], held) for n, unit in enumerate(units) if unit in held
    )


def _is_needed(unit: _Unit, before: list[_Unit], after: list[_Unit], held: set[_Unit]) -> bool:
    """Tell whether what is kept depends on a held unit. Its neighbours are listed nearest first."""
    previous, following = (side[0] if side and side[0] not in held else None for side in (before, after))
    if _STEP.match(unit.text) or (following and _LEANS_BACK.search(following.text)):
        return True
    # The "No" of "No. You have no cap." is as false as its reason, and no finding points at it.
    if previous and (_BARE_ANSWER.fullmatch(previous.text) or re.fullmatch(r"\d{1,2}\.", previous.text)):
        return True
    if unit.kind != "sentence":
        return _breaks_its_list(unit, before, after, held)
    introduces = following and (unit.leads_in or following.kind != "sentence")
    return bool(introduces or (previous and previous.leads_in))


def _breaks_its_list(unit: _Unit, before: list[_Unit], after: list[_Unit], held: set[_Unit]) -> bool:
    above, below = (list(takewhile(lambda each: each.kind == unit.kind, side)) for side in (before, after))
    lead_in = before[len(above)] if len(before) > len(above) else None
    others = [each for each in (*above[::-1], *below) if each not in held]
    if unit.kind == "row":
        rule = next((n for n, each in enumerate(others) if not re.search(r"\w", each.text)), -1)
        others = others[rule + 1 :]
        if not above or not others:
            return True
    has_children = below and below[0].indent > unit.indent and below[0] not in held
    orphans_a_parent = above and above[0].indent < unit.indent and above[0] not in held
    if has_children or orphans_a_parent or any(_TOTAL.search(each.text) for each in others):
        return True
    return bool(lead_in and lead_in not in held and (not others or (lead_in.leads_in and _COUNTS.search(lead_in.text))))


def _joined(draft: str, units: list[_Unit], held: set[_Unit]) -> str:
    """Keep the rest as it was written. Where a unit goes, the widest of the gaps around it stays."""
    text, end, gaps = "", 0, []
    for unit in units:
        gaps.append(draft[end : unit.start])
        end = unit.end
        if unit not in held:
            text += max(reversed(gaps), key=lambda gap: gap.count("\n")) + unit.text
            gaps = []
    return text.strip()
