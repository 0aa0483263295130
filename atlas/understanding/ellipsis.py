"""Completes a message that only swaps one part of the question before, as "and for 2 years?" does."""

import re
from collections.abc import Sequence

from atlas.domain.folder import Domain
from atlas.parsing.records import RecordMention
from atlas.parsing.values import BARE_NUMBER, Span
from atlas.understanding.mentions import Mentions, Period
from atlas.understanding.subject import records_named
from knowledge.text import terms
from oracle.truth import Truth

Part = Span | Period | RecordMention

_SAYS_NOTHING = {
    *terms("one ones just same say had were went took got go use used plan instead rather over more extra")
}


def completed(text: str, earlier: str, domain: Domain, truth: Truth) -> str | None:
    """Put the message's items, figures and records into the earlier question. Give None if it says anything else."""
    mentions, before = (Mentions.of(each, domain, truth.today, with_guesses=each is text) for each in (text, earlier))
    # In "the blue one, not the red one", only the first is meant.
    mentions = mentions.split(r",? not ")[0]
    parts, old_parts = (_parts(each, domain, truth, each is mentions) for each in (mentions, before))
    rest = mentions.text
    for _, part in parts:
        rest = rest[: part.start] + " " * (part.end - part.start) + rest[part.end :]
    asks_anew = re.match(r"(?i)\s*(?:what|when|how|why|where|which|who|can|could|do|does|is|am|are|will|would)", rest)
    if not parts or asks_anew or {*terms(rest)} - _SAYS_NOTHING:
        return None
    swaps, added = {}, []
    for kind, part in parts:
        words = mentions.message[part.start : part.end]
        words = next((truth.catalog[id].name for span, id in mentions.item_spans if span is part), words)
        if old := _counterpart(kind, [each for each in old_parts if each[1] not in swaps]):
            is_bare = kind == BARE_NUMBER
            swaps[old] = re.sub(r"\d[\d,.]*", words, before.message[old.start : old.end], count=1) if is_bare else words
        else:
            added.append(words)
    question = before.message
    for old in sorted(swaps, key=lambda each: -each.start):
        question = question[: old.start] + swaps[old] + question[old.end :]
    return f"{question.rstrip('?. ')} for {' and '.join(added)}" if added else question


def _parts(mentions: Mentions, domain: Domain, truth: Truth, is_a_fragment: bool) -> list[tuple[str, Part]]:
    """List what can be swapped, each with its kind. A record's name hides the date or the number in it."""
    records = [
        each
        for collection in domain.declared.collections
        for each in records_named(mentions, collection, domain, truth, in_question=is_a_fragment)
    ]
    values: list[tuple[str, Part]] = [(each.type, each) for each in mentions.values]
    values += [("period", each) for each in mentions.periods if each.is_counted or each.unit != "month"]
    free = [(kind, it) for kind, it in values if all(it.end <= each.start or each.end <= it.start for each in records)]
    return [*((each.collection, each) for each in records), *free]


def _counterpart(kind: str, parts: Sequence[tuple[str, Part]]) -> Part | None:
    """Find the last part of the same kind. A bare number stands for any figure, and an item for any item."""
    same = [part for each, part in parts if each == kind]
    if kind == BARE_NUMBER:
        same = same or [it for _, it in parts if isinstance(it, Period) or _kind_of_value(it) == "amount"]
    return next(reversed(same), None)


def _kind_of_value(part: Part) -> str | None:
    return part.value.kind if isinstance(part, Span) else None
