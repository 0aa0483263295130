"""Parses a draft into statements, which are clauses with their typed values."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import takewhile

from rapidfuzz import fuzz

from atlas.guard.clauses import PLACEHOLDER, Clause, clauses_of
from atlas.guard.draft_values import DraftValues
from atlas.guard.examples import Masked
from atlas.parsing.normalization import LIST_MARKER, placed_lines, sentences_of
from atlas.parsing.values import Span
from oracle.facts import Name
from oracle.truth import Truth

_LIKENESS_WITHOUT_A_COMMA = re.compile(
    r"(?i)(?:^|(?<=, )|(?<=and )|(?<=but ))(?:just )?(?:un)?like (?:⟦\d+⟧|yours|your(?: \w+){1,2}?)"
    r"(?= (?:(?:it|they|you|this|that|the|your|our|there)\b|⟦))"
)


@dataclass(frozen=True)
class Sentence:
    written: str
    text: str
    """With a placeholder for each value, and for each name of an item or a record."""
    spans: Sequence[Span]
    words: Sequence[str]
    """What each placeholder stands for."""
    records: Mapping[int, str]
    """For each placeholder that is a record, plain words such as "your line"."""
    place: range = range(0)
    """Where its line or its cell stands in the draft."""
    in_list: bool = False
    heading: str = ""
    """The words that lead into its list."""

    def masked(self, text: str) -> Masked:
        """Make a part of it ready for the classifiers, whose examples name no record."""
        plain = PLACEHOLDER.sub(lambda found: self.records.get(int(found[1]), found[0]), text)
        return Masked(plain, {number: span.type for number, span in enumerate(self.spans)})

    def unmasked(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda found: self.words[int(found[1])], text)

    def spans_in(self, text: str) -> dict[int, Span]:
        return {int(number): self.spans[int(number)] for number in PLACEHOLDER.findall(text)}

    @property
    def is_a_question(self) -> bool:
        return self.text.endswith("?")

    @property
    def figures(self) -> list[Span]:
        return [span for span in self.spans if not isinstance(span.value, Name)]

    @property
    def has_a_name(self) -> bool:
        return any(isinstance(span.value, Name) for span in self.spans)

    @property
    def opens_with_a_name(self) -> bool:
        return self.text.startswith("⟦0⟧") and isinstance(self.spans[0].value, Name)


@dataclass(frozen=True)
class Statement:
    clause: Clause
    whole: Sentence
    position: int
    """Among its sentence's clauses."""
    introduces: bool = False
    """Whether it only leads into a list of items or records, which are its real subjects."""

    @property
    def text(self) -> str:
        return self.whole.unmasked(self.clause.text)

    @property
    def sentence(self) -> str:
        return self.whole.written

    @cached_property
    def masked(self) -> Masked:
        """Give it with the condition that governs it, if any."""
        return self.whole.masked(self.clause.in_full)

    @cached_property
    def in_context(self) -> Masked:
        return self.whole.masked(self.clause.in_context)

    @cached_property
    def values(self) -> dict[int, Span]:
        """List its values by placeholder. Those of a condition are read once, with the clause that opened it."""
        return {n: span for n, span in self.whole.spans_in(self.clause.text).items() if n not in self.whole.records}

    def span_in(self, draft: str) -> tuple[int, int]:
        """Find its words in the draft as it was written, with Markdown and with numbers in words."""
        start, end = self.whole.place.start, self.whole.place.stop
        for words in (self.sentence, self.text):
            found = fuzz.partial_ratio_alignment(words, draft[start:end])
            if found and len(words) < end - start:
                # A number in words is longer than its digits, so the match may stop short of the next mark.
                ends_alike = words.split()[-1] in draft[start + found.dest_start : start + found.dest_end]
                rest = re.match(r"" if ends_alike else r"(?:(?![,;.!?](?: |$)).)*", draft[start + found.dest_end : end])
                start, end = start + found.dest_start, start + found.dest_end + (rest.end() if rest else 0)
        touched = [word.span() for word in re.finditer(r"\S+", draft) if word.start() < end and start < word.end()]
        return (touched[0][0], touched[-1][1]) if touched else (start, end)

    @property
    def figures(self) -> dict[int, Span]:
        return {number: span for number, span in self.values.items() if not isinstance(span.value, Name)}


def statements_in(draft: str, reader: DraftValues, today: date, truth: Truth | None = None) -> list[Statement]:
    """Parse a draft. With the customer's `truth`, the names of their records are read too."""
    sentences, statements = list(_sentences(draft, reader, today, truth)), []
    for place, sentence in enumerate(sentences):
        listed = [] if sentence.in_list else list(takewhile(lambda each: each.in_list, sentences[place + 1 :]))
        introduces = bool(listed) and sentence.text.endswith(":") and all(each.opens_with_a_name for each in listed)
        clauses = clauses_of(sentence.text)
        # An item that is only a name completes the words that lead into its list.
        if sentence.heading and sentence.opens_with_a_name and sentence.text.strip(" .,") == "⟦0⟧":
            clauses = [Clause("⟦0⟧", lead=sentence.heading, completes=True)]
        for position, clause in enumerate(clauses):
            statements.append(Statement(clause, sentence, position, introduces and position == len(clauses) - 1))
    return statements


def masked_sentences(text: str, reader: DraftValues, today: date) -> list[str]:
    return [sentence.text for sentence in _sentences(text, reader, today, None)]


def _sentences(draft: str, reader: DraftValues, today: date, truth: Truth | None) -> Iterator[Sentence]:
    heading = earlier = ""
    for line, place in placed_lines(draft):
        in_list = bool(LIST_MARKER.match(line))
        for written in sentences_of(LIST_MARKER.sub("", line)):
            text, spans = reader.in_sentence(written, today)
            sentence = _masked(
                written, text, reader.with_records(text, spans, earlier, truth) if truth else spans, reader
            )
            yield replace(sentence, place=place, in_list=in_list, heading=heading if in_list else "")
            heading, earlier = heading if in_list else text.strip(" :."), f"{earlier} {text}"


def _masked(written: str, text: str, spans: Sequence[Span], reader: DraftValues) -> Sentence:
    words, collections = [text[span.start : span.end] for span in spans], reader.declared.collections
    for number, span in reversed(list(enumerate(spans))):
        text = f"{text[: span.start]}⟦{number}⟧{text[span.end :]}"
    records = {
        number: f"your {collections[span.type].one}"
        for number, span in enumerate(spans)
        if span.type in collections and isinstance(span.value, Name) and ("/" in span.value.item or not span.value.item)
    }
    # No clause ends inside "the December and January bills".
    for number in (number for number in records if number + 1 in records):
        text = text.replace(f"⟦{number}⟧ and ⟦{number + 1}⟧", f"⟦{number}⟧ & ⟦{number + 1}⟧")
    text = _LIKENESS_WITHOUT_A_COMMA.sub(r"\g<0>,", text)
    return Sentence(written, text, spans, words, records)
