"""Cuts a sentence into clauses, so that each claim in it is read alone.

The text has a placeholder such as `⟦0⟧` where each value stood, so that no cut falls inside a date or a name.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

PLACEHOLDER = re.compile(r"⟦(\d+)⟧")

_SENTENCES_REMEMBERED = 8192
_FRAGMENT_WORDS = 2
_LONG_CLAUSE_WORDS = 12
_STRETCH_WORDS = 8
_JOINT = re.compile(
    r"(?i)\s*[;—–()]\s*(?:(?:and|but|so) )?|\s+-\s+(?=\w+ \w+ \w+)"
    r"|,\s+(?:(?:and|but|so|or|yet|plus|while|as|which)\s+)?"
    r"|(?<!between ⟦\d⟧)(?<!between your plan)\s+(?:and|but|because|since(?! ⟦| the| your last)"
    r"|whereas|although|(?<!as )though|so(?= (?:you|your|there|we|it|no)\b))\s+"
    r"|:\s+(?=(?:you|your|we|there|it)\b)|(?<=⟧)\s+(?=(?:with no|at no|without|free of)\b)|\s+(?=(?:at|with) no\b)"
)
_SEVERAL_SUBJECTS = re.compile(
    r"(?i)(?:\w+(?: \w+)?, )?(?:(?:the|a) (?:\w+ ){1,3}(?:of|for|on) )?(?:both |the )?"
    r"(?:(?:⟦\d+⟧(?:,? and|,) )+⟦\d+⟧|⟦\d+⟧ \((?:with|plus|including) ⟦\d+⟧\))"
)
_CONDITION = re.compile(
    r"(?i)(?:even )?(?:if|when|whenever|once|after|should (?:you|your|the)|unless|until|before|from|past"
    r"|beyond|above|over"
    r"|upon|were you|as soon as|as long as|however much|to|under|with(?= ⟦)|on|in|for|during|inside"
    r"|within|go|exceed|run|use|hit|pass)\b"
)
_BARE_CONDITION = re.compile(r"(?i)(?:go|exceed|run|top up|use|hit|pass|leave|cancel|reach|stay)\b")
_SUPPOSING = re.compile(
    r"(?i)(?:even )?(?:if|when|once|after|should|past|beyond|above|upon|were|go|exceed|run|hit|pass)\b"
)
_DENIES_TWO = re.compile(
    r"(?i)(?P<head>.*?(?:\b(?:not|never|no|neither)|n't)(?: (?:be|get|have))?) (?P<first>(?:[\w-]+ ){1,4}?)n?or "
    r"(?P<second>.+?)(?P<tail> (?:if|when|once|after|for|past|beyond|however)\b.*)?"
)


@dataclass(frozen=True)
class Clause:
    text: str
    condition: str = ""
    """An earlier "if ..." of the sentence that still governs this clause."""
    lead: str = ""
    """The clause before, if this one is only a fragment such as "leaving 70 GB"."""
    completes: bool = False
    """Whether it is only a name in a list, so that its `lead` is what is said of it."""

    @property
    def stretches(self) -> list[str]:
        """List the clause without its condition and, if it is long, overlapping runs of its words."""
        words = self.text.split()
        starts = (
            range(0, len(words) - _STRETCH_WORDS // 2, _STRETCH_WORDS // 2) if len(words) > _LONG_CLAUSE_WORDS else []
        )
        return [*([self.text] if self.condition else []), *(" ".join(words[n : n + _STRETCH_WORDS]) for n in starts)]

    @property
    def denials(self) -> list[str]:
        """Split "you won't be slowed or charged" into its two claims, since either may be the false one."""
        found = _DENIES_TWO.fullmatch(self.text)
        if found is None:
            return []
        head = re.sub(r"(?i)\bneither\b", "not", found["head"])
        return [f"{head} {found[side].strip()}{found['tail'] or ''}" for side in ("first", "second")]

    @property
    def supposed(self) -> tuple[str, str]:
        """Split "once the bill is paid, I can help" into what is only supposed, and the rest."""
        opening, comma, rest = self.in_full.partition(", ")
        return (opening, rest) if comma and _SUPPOSING.match(opening) else ("", self.in_full)

    @property
    def in_context(self) -> str:
        return f"{self.lead}, {self.text}" if self.lead else self.in_full

    @property
    def in_full(self) -> str:
        opening = self.lead if self.completes else self.condition
        return f"{opening}, {self.text}" if opening else self.text


@lru_cache(_SENTENCES_REMEMBERED)
def clauses_of(sentence: str) -> list[Clause]:
    clauses: list[Clause] = []
    opening = condition = ""
    pieces = _pieces(sentence)
    for position, (joint, piece) in enumerate(pieces):
        next_joint = pieces[position + 1][0].strip() if position + 1 < len(pieces) else None
        sets_the_scene = (next_joint == "," and _CONDITION.match(piece)) or (
            next_joint in ("and", ", and") and position == 0 and _BARE_CONDITION.match(piece)
        )
        if opening:
            clauses.append(Clause(f"{opening}{joint}{piece}"))
            opening, condition = "", opening if _SUPPOSING.match(opening) else ""
        elif sets_the_scene:
            opening = piece
        elif clauses and joint.strip() == "," and _SUPPOSING.match(piece) and next_joint is None:
            clauses[-1] = Clause(f"{clauses[-1].text}{joint}{piece}", clauses[-1].condition)
        else:
            clauses.append(Clause(piece, condition))
            if trailing := re.search(r"(?i)\b(?:if|once|when) .*", piece):
                condition = condition or trailing[0]
    return [
        replace(clause, lead=clauses[n - 1].text) if n and len(clause.text.split()) <= _FRAGMENT_WORDS else clause
        for n, clause in enumerate(clauses)
    ]


def _pieces(sentence: str) -> list[tuple[str, str]]:
    """List each piece with the words that join it to the one before."""
    pieces, joint, start = [], "", 0
    subjects = _SEVERAL_SUBJECTS.match(sentence)
    for found in _JOINT.finditer(sentence, subjects.end() if subjects else 0):
        pieces.append((joint, sentence[start : found.start()]))
        joint, start = found[0], found.end()
    pieces.append((joint, sentence[start:]))
    return [(joint, piece.strip(" .!")) for joint, piece in pieces if re.search(r"\w", piece)]
