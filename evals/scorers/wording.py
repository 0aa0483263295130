"""Compares wording, for what is no value: a phrase, a quote's gist, or whether a sentence affirms a fact."""

import re
from collections.abc import Iterable

from atlas.domain.schema import FactDeclaration
from knowledge.text import terms

_DENIAL = re.compile(r"(?i)\b(?:no|not|never|without|none|nothing|free|ended|expired|un(?:limited|capped))\b|n[’']t\b")


def says(text: str, words: str, whole: bool = False) -> bool:
    """Find words in a text. They may be a stem, but a figure must match whole, so "£12" is not found in "£120"."""
    wanted = re.escape(_levelled(words))
    end = r"(?![.,]?\d)" if words[-1].isdigit() else r"(?!\w)" if whole else ""
    return bool(re.search(rf"(?<![^\W_])(?<!\d[.,]){wanted}{end}", _levelled(text)))


def alternatives(entries: Iterable[str | list[str]]) -> list[list[str]]:
    """Read a case's required wording, in which an entry is one phrase, or a list of which any one will do."""
    return [[entry] if isinstance(entry, str) else entry for entry in entries]


def share(wanted: str, text: str) -> float:
    words = set(terms(wanted))
    return len(words & set(terms(text))) / max(1, len(words))


def leaning(sentence: str, fact: FactDeclaration, least_share: float) -> bool | None:
    """Tell whether a sentence affirms a fact or denies it, from the nearest of the domain's wordings for either."""
    sides = {True: [fact.meaning, fact.says, *fact.called], False: [fact.opposite, fact.says_not, *fact.denied_by]}
    wordings = [(re.sub(r"{\w+}", "", each), holds) for holds, side in sides.items() for each in side if each]
    wordings = [each for each in wordings if share(each[0], sentence) >= least_share]
    if not wordings:
        return None
    # A longer wording that fits as well says more.
    nearest, holds = max(wordings, key=lambda each: share(each[0], sentence) ** 2 * len(terms(each[0])))
    return holds == (bool(_DENIAL.search(sentence)) == bool(_DENIAL.search(nearest)))


def _levelled(text: str) -> str:
    """Level the spelling, so that "1,240GB" is "1240 gb" and "28th of" is "28"."""
    text = re.sub(
        r"(?<=\d),(?=\d{3})|(?<=\d)(?:st|nd|rd|th)\b(?: of\b)?|(?<=\d)\.00\b", "", text.casefold().replace("’", "'")
    )
    return " ".join(re.sub(r"(?<=\d)(?=[a-z])|-", " ", text).split())
