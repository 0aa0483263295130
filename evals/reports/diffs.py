"""Finds the words that differ in a diff of lines. A prompt's lines are whole paragraphs, which say too little."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_WORDS_AROUND = 6
_ALIKE = 0.5


class Piece(NamedTuple):
    change: Literal["same", "removed", "added"]
    text: str


def changed_words(diff: str) -> list[list[Piece]]:
    """Give a line of pieces for each line that was edited, removed or added. Other text comes back as it is."""
    removed, added = ([line[1:] for line in diff.splitlines() if line.startswith(sign)] for sign in "-+")
    gone, new = [it for it in removed if it.strip() and it not in added], [it for it in added if it not in removed]
    lines = []
    for old in gone:
        likeness = {line: SequenceMatcher(None, old.split(), line.split(), autojunk=False).ratio() for line in new}
        nearest = max(likeness, key=likeness.__getitem__, default="")
        if likeness.get(nearest, 0) >= _ALIKE:
            new.remove(nearest)
            lines.append([piece for piece in _edits(old, nearest) if piece.text])
        else:
            lines.append([Piece("removed", old)])
    lines += [[Piece("added", line)] for line in new if line.strip()]
    # Lines that only moved, or blank ones, are left out unless they are all that there is to show.
    return lines or [[Piece("same", line)] for line in diff.splitlines()]


def _edits(old: str, new: str) -> Iterator[Piece]:
    before, after = (re.findall(r"\s*\S+|\s+", f" {line}") for line in (old, new))
    for operation, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        words = before[start:end]
        if operation == "equal":
            head, tail = words[:_WORDS_AROUND] * (start > 0), words[-_WORDS_AROUND:] * (end < len(before))
            yield Piece("same", "".join(words if len(words) <= len(head + tail) else [*head, " …", *tail]).strip())
        else:
            yield Piece("removed", "".join(words).removeprefix(" "))
            yield Piece("added", "".join(after[new_start:new_end]).removeprefix(" "))
