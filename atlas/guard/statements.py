"""Parses a draft into statements, which are clauses with their typed values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from atlas.guard.clauses import PLACEHOLDER, asserts, clauses_of
from atlas.guard.examples import Masked
from atlas.parsing.normalization import LIST_MARKER, lines_of, sentences_of
from atlas.parsing.values import Span, ValueReader

_TEXTS_REMEMBERED = 2048


@dataclass(frozen=True)
class Statement:
    text: str
    sentence: str
    masked: Masked
    """With the condition that governs it, if any."""
    in_context: Masked
    stretches: list[Masked]
    denials: list[Masked]
    asserts: bool
    values: dict[int, Span]
    """By placeholder. Those of a condition are read once, with the clause that opened it."""
    in_list: bool
    continues: bool
    """Whether it goes on from the statement before, in one sentence or one list, or with "it"."""


@lru_cache(_TEXTS_REMEMBERED)
def statements_in(draft: str, reader: ValueReader, today: date) -> tuple[Statement, ...]:
    """Parse a draft, and remember it, since the same few passages and facts are read turn after turn."""
    return tuple(_statements(draft, reader, today))


def _statements(draft: str, reader: ValueReader, today: date) -> Iterator[Statement]:
    under_a_heading = False
    for line in lines_of(draft):
        in_list = bool(LIST_MARKER.match(line))
        under_a_heading = under_a_heading if in_list else not line.endswith((".", "!", "?"))
        for sentence in sentences_of(LIST_MARKER.sub("", line)):
            text, spans, written = _masked(sentence, reader, today)
            goes_on = bool(
                (in_list and under_a_heading) or re.match(r"(?i)(it|its|that plan|that's|both|they)\b", text)
            )
            types = {number: span.type for number, span in enumerate(spans)}
            for position, clause in enumerate(clauses_of(text)):
                yield Statement(
                    text=_unmasked(clause.text, written),
                    sentence=sentence,
                    masked=Masked(clause.in_full, types),
                    in_context=Masked(clause.in_context, types),
                    stretches=[Masked(stretch, types) for stretch in clause.stretches],
                    denials=[Masked(denial, types) for denial in clause.denials],
                    asserts=asserts(sentence, clause.text),
                    values={int(number): spans[int(number)] for number in PLACEHOLDER.findall(clause.text)},
                    in_list=in_list,
                    continues=goes_on or position > 0,
                )


def masked_sentences(text: str, reader: ValueReader, today: date) -> list[str]:
    lines = (LIST_MARKER.sub("", line) for line in lines_of(text))
    return [_masked(sentence, reader, today)[0] for line in lines for sentence in sentences_of(line)]


def _masked(sentence: str, reader: ValueReader, today: date) -> tuple[str, list[Span], list[str]]:
    """Put a placeholder where each value stood, and give the values and their words too."""
    text = re.sub("[⟦⟧]", "", reader.with_digits(sentence))
    spans = reader.read(text, today)
    written = [text[span.start : span.end] for span in spans]
    for number, span in reversed(list(enumerate(spans))):
        text = f"{text[: span.start]}⟦{number}⟧{text[span.end :]}"
    return text, spans, written


def _unmasked(text: str, written: list[str]) -> str:
    return PLACEHOLDER.sub(lambda found: written[int(found[1])], text)
