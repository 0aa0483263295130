"""Finds the words that differ in a diff of lines. A prompt's lines are whole paragraphs, which say too little."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_WORDS_AROUND = 6


class Piece(NamedTuple):
    change: Literal["same", "removed", "added"]
    text: str


def changed_words(diff: str) -> list[Piece]:
    """Give what was removed and added, between a few of the words that stayed. Other text comes back as it is."""
    before, after = (
        re.findall(r"\S+\s*", "".join(f"{line[1:]}\n" for line in diff.splitlines() if line.startswith(sign)))
        for sign in "-+"
    )
    pieces = []
    # Where only white space changed, the words must be compared with it.
    words = [[word.strip() for word in side] for side in (before, after)]
    compared = (before, after) if words[0] == words[1] else words
    for operation, start, end, new_start, new_end in SequenceMatcher(None, *compared, autojunk=False).get_opcodes():
        old, new = before[start:end], after[new_start:new_end]
        if operation == "equal":
            pieces.append(Piece("same", _shortened(new, is_first=not pieces, is_last=end == len(before))))
        else:
            pieces += [Piece("removed", "".join(old)), Piece("added", "".join(new))]
    if all(piece.change == "same" for piece in pieces):
        return [Piece("same", diff)]
    return [piece for piece in pieces if piece.text]


def _shortened(words: list[str], is_first: bool, is_last: bool) -> str:
    head = [] if is_first else words[:_WORDS_AROUND]
    tail = [] if is_last and not is_first else words[-_WORDS_AROUND:]
    return "".join(words if len(words) <= len(head) + len(tail) else [*head, "… ", *tail])
