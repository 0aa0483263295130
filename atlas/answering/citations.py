"""Reads which passages a model says that it used, and checks that against what the passages say."""

import re
from collections.abc import Collection, Sequence

from atlas.retrieval.screening import usable_text
from atlas.turn import Draft, Passage, Turn
from knowledge.text import sentences, terms

_NUMBERS = r"\d{1,2}(?:\s*(?:,|and)\s*\d{1,2})*"
_MARK = rf"\[(?:(?:(?:article|source)s? )?{_NUMBERS}|account(?: facts?)?)\](?!\()"
_MARKS = rf"{_MARK}(?:,? ?(?:and )?{_MARK})*"
_NAMES = re.compile(
    rf"(?im)^[ \t*(]*(?:sources?|references?)\**:\**\s*(?:{_MARK}|{_NUMBERS})[^\n]*$"
    rf"|[ \t]*\((?:see |source: )?(?:articles? )?(?:{_MARK}[, ]*)+\)|[ \t]*{_MARKS}"
)
# A bare preposition is no sign, since a sentence may end in one: "switch it on [1]".
_ATTRIBUTION = (
    r"according to|per|based on|see|refer to|(?:comes?|is|are|taken) from|(?:stated|mentioned|described|explained|noted"
    r"|shown|outlined|detailed|listed|given|provided|found|specified|indicated|supported|confirmed|set out) (?:in|by)"
)
_AS_A_NOUN = re.compile(rf"(?i)(?<![(\w])({_ATTRIBUTION}) (?:(?:article|source)s? )?({_MARKS})")
_SHARE_TO_CITE = 0.5
# A passage that the model names needs fewer of a sentence's words, and one that it never saw needs more.
_IF_NAMED, _IF_UNSEEN = 0.25, -0.15


def with_names_read(written: str, turn: Turn) -> Draft:
    """Take the passages' numbers out of a text. A number that no passage has cites nothing."""
    ids = {str(number): passage.chunk.id for number, passage in enumerate(turn.passages, 1)}
    numbers = [number for mark in _NAMES.findall(written) for number in re.findall(r"\d+", mark)]
    named = list(dict.fromkeys(ids[number] for number in numbers if number in ids))
    text = _NAMES.sub("", _AS_A_NOUN.sub(_in_words, written))
    return Draft(author="model", text=text.strip(), citations=named)


def _in_words(found: re.Match[str]) -> str:
    """Name the source where the sentence needs it, as in "according to [1]"."""
    sources = {0: "your account", 1: "our help article"}
    numbers = re.findall(r"\d+", found[2])
    return f"{found[1]} {sources.get(len(numbers), 'our help articles')}"


def passages_behind(
    text: str, passages: Sequence[Passage], named: Collection[str] = (), besides: Sequence[str] = ()
) -> list[Passage]:
    """Find for each sentence the passage that holds most of it, unless the facts `besides` them hold more."""
    facts = set(terms(" ".join(besides)))
    trusted = [passage for passage in passages if passage.chunk.trusted]
    known = [set(terms(f"{passage.chunk.title} {usable_text(passage)}")) for passage in trusted]
    credits = [_IF_UNSEEN if each.via == "draft" else _IF_NAMED * (each.chunk.id in named) for each in trusted]
    behind: dict[str, Passage] = {}
    for words in filter(None, (set(terms(sentence)) for sentence in sentences(text))):
        shares = [len(words & theirs) / len(words) + credit for theirs, credit in zip(known, credits, strict=True)]
        if shares and max(shares) >= max(_SHARE_TO_CITE, len(words & facts) / len(words)):
            best = trusted[shares.index(max(shares))]
            behind[best.chunk.id] = best
    return list(behind.values())
