"""Decides which of the account's records each sentence of a draft speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from atlas.domain.folder import Domain
from atlas.parsing.normalization import LIST_MARKER, lines_of, sentences_of
from atlas.parsing.records import RecordMention, find_records, noun_of
from atlas.parsing.values import value_reader
from oracle.truth import Truth

_NEXT_CLAUSE = re.compile(r"(?i),? (?:and|but|while|whereas) |[,;] ")
_TO_CALL = re.compile(r"(?i)\b(?:call|ring|dial|text|phone|reach|contact)(?: \w+){0,4} (?:(?:at|on) )?\(?$")
_GOES_ON = re.compile(r"(?i)\b(?:it|its|that|this|they|both)\b")


@dataclass(frozen=True)
class Section:
    text: str
    """With a plain "your line" in place of a record's name, whose figures are no claim."""
    records: tuple[str, ...] | None = None
    """The keys of the records that it names. None names none, and an empty tuple names one that does not exist."""
    as_written: str = ""
    """Its first line, with the records' names."""


def sections_of(draft: str, domain: Domain, truth: Truth) -> list[Section]:
    """Cut a draft wherever its subject changes from one record to another."""
    pieces = [piece for line in lines_of(draft) for piece in _pieces(line, domain, truth)] if truth.records else []
    if all(piece.records is None for piece in pieces):
        return [Section(draft)]
    sections: list[Section] = []
    for piece in pieces:
        last = sections[-1] if sections else None
        goes_on = last and (last.records is None or _GOES_ON.search(piece.text) or LIST_MARKER.match(piece.text))
        if last and goes_on and piece.records is None:
            sections[-1] = replace(last, text=f"{last.text}\n{piece.text}")
        else:
            sections.append(piece)
    return sections


def _pieces(line: str, domain: Domain, truth: Truth) -> Iterator[Section]:
    for sentence in map(value_reader(domain).with_digits, sentences_of(line)):
        mentions = sorted(_mentions(sentence, domain, truth), key=lambda each: each.start)
        start, group = 0, mentions[:1]
        for mention in mentions[1:]:
            joints = list(_NEXT_CLAUSE.finditer(sentence, group[-1].end, mention.start))
            # In "the work line and the tablet are active", the two share what is said.
            if joints and len(sentence[group[-1].end : joints[-1].start()].split()) > 1:
                yield _section(sentence, start, joints[-1].start(), group, domain)
                start, group = joints[-1].end(), []
            group.append(mention)
        yield _section(sentence, start, len(sentence), group, domain) if group else Section(sentence)


def _mentions(sentence: str, domain: Domain, truth: Truth) -> Iterator[RecordMention]:
    for name, collection in domain.declared.collections.items():
        for each in find_records(sentence, name, collection, truth.records_of(name), truth.today):
            # A number that is no record's may be the provider's own, to call.
            if each.keys or not _TO_CALL.search(sentence[: each.start]):
                yield each


def _section(sentence: str, start: int, end: int, mentions: list[RecordMention], domain: Domain) -> Section:
    text = sentence[start:end]
    for mention in reversed(mentions):
        collection = domain.declared.collections[mention.collection]
        noun = noun_of(mention.collection, collection)
        before, after = text[: mention.start - start], text[mention.end - start :]
        before = re.sub(
            rf"(?i)(?:\b(?:the|your) )?(?:{noun} (?:(?:of|for|from|dated|end\w*|in|with) )*)?\(?$", "", before
        )
        after = re.sub(rf"(?i)^\)?(?:'s)?(?: {noun}\b)?", "", after)
        text = f"{before}your {collection.one}{after}"
    keys = tuple(key for mention in mentions for key in mention.keys)
    return Section(text, keys if all(mention.keys for mention in mentions) else (), sentence[start:end])
