"""Reads which passages a model says that it used, and checks that against what the passages say."""

import re
from collections.abc import Collection, Sequence

from atlas.retrieval.screening import usable_text
from atlas.turn import Draft, Passage, Turn
from knowledge.text import sentences, terms

SOURCES_IN_WORDS = ("your account", "our help article", "our help articles")
"""What stands for a mark that names no passage, one, or several."""

_NUMBERS = r"\d{1,2}(?:\s*(?:,|and)\s*\d{1,2})*"
_MARK = rf"\[(?:(?:(?:article|source)s? )?{_NUMBERS}|account(?: facts?)?)\](?!\()"
_MARKS = rf"{_MARK}(?:,? ?(?:and )?{_MARK})*"
_KIND = r"(?:(?:article|source)s? )?"
# A bare preposition is no sign, since a sentence may end in one: "switch it on [1]".
_ATTRIBUTION = (
    r"according to|per|based on|see|refer to|(?:comes?|is|are|taken) from|(?:stated|mentioned|described|explained|noted"
    r"|shown|outlined|detailed|listed|given|provided|found|specified|indicated|supported|confirmed|set out) (?:in|by)"
)
_LIST_OF_SOURCES = rf"^[ \t*(]*(?:sources?|references?)\**:\**\s*(?:{_MARK}|{_NUMBERS})[^\n]*$"
_ASIDE = rf"[ \t]*\((?:(?:as )?(?:{_ATTRIBUTION}|from|sources?:)(?: also)? )?{_KIND}{_MARKS}\)"
_APART = re.compile(rf"(?im){_LIST_OF_SOURCES}|{_ASIDE}")
_AS_AN_OBJECT = re.compile(rf"(?i)\b(?P<before>{_ATTRIBUTION}) {_KIND}(?P<marks>{_MARKS})")
# After a full stop, a mark belongs to the last sentence unless the next word is in lower case.
_AS_A_SUBJECT = re.compile(rf"(?im)(?:^|(?<=[.!?] )){_KIND}(?P<marks>(?>{_MARKS}))(?= (?-i:[a-z]))")
_ANYWHERE = re.compile(rf"(?i)[ \t]*{_MARKS}")
_SHARE_TO_CITE = 0.5
# A passage that the model names needs fewer of a sentence's words, and one that it never saw needs more.
_IF_NAMED, _IF_UNSEEN = 0.25, -0.15


def with_names_read(written: str, turn: Turn) -> Draft:
    """Take the passages' numbers out of a text. A number that no passage has cites nothing."""
    ids = {str(number): passage.chunk.id for number, passage in enumerate(turn.passages, 1)}
    marks = re.findall(rf"(?im){_LIST_OF_SOURCES}|{_MARK}", written)
    named = dict.fromkeys(ids[number] for number in re.findall(r"\d+", " ".join(marks)) if number in ids)
    text = _APART.sub("", written)
    text = _AS_AN_OBJECT.sub(lambda found: f"{found['before']} {_in_words(found['marks'])}", text)
    text = _AS_A_SUBJECT.sub(lambda found: _in_words(found["marks"]).capitalize(), text)
    return Draft(author="model", text=_ANYWHERE.sub("", text).strip(), citations=list(named))


def _in_words(marks: str) -> str:
    """Name the source where the sentence needs it, as in "according to [1]"."""
    return SOURCES_IN_WORDS[min(len(re.findall(r"\d+", marks)), 2)]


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
