"""Makes text plain, and cuts it into sentences and into the stemmed content words by which texts are compared."""

import difflib
import re
import threading
import unicodedata
from collections.abc import Iterable

import Stemmer

# Chinese and Japanese put no space between words, or after a sentence.
UNSPACED = "\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f"
_NEEDS_NO_SPACE = re.compile(rf"[{UNSPACED}\u3001-\u301f\uff01-\uff65]")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!^\d\.)(?<!^\d\d\.)(?<!e\.g\.)(?<!i\.e\.)\s+"
    # A closing quote stays with its sentence, which in Japanese may go on after it.
    rf"|(?:(?<=[。｡！？])|(?<=[{UNSPACED}][!?．])|(?<=[。！？][」』”’）])(?![とっをがのは]))(?![。！？!?」』”’）])\s*"
)
# Such text is compared by each pair of neighbouring characters.
_TERM = re.compile(rf"(?=([{UNSPACED}]{{2}})).|(?<![{UNSPACED}])([{UNSPACED}])|([^\W{UNSPACED}]+)")
# Japanese writes its small words and endings in hiragana.
_GRAMMAR = re.compile("[\u3040-\u309f]+")
STOP_WORDS = frozenset(
    re.split(
        r"\s+",
        """a about am an and any are as at be been but by can could did do does for from had has have how i if
        in into is it its me my no not of on or our s should so such t that the their then there these they
        this to was we were what when where which who why will with would you your""",
    )
)
_IN_ANY_QUESTION = (
    "much many long get got go need take cost pay have one know tell like want back also please whats til until"
)
_STEMMER = Stemmer.Stemmer("english")
_STEMMER_LOCK = threading.Lock()


def plain(text: str) -> str:
    """Make one line, with composed accents and no control or invisible characters."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if line.isprintable():
        return line
    return " ".join("".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).split())


def terms(text: str) -> list[str]:
    found = re.findall(r"\w+", text.lower()) if text.isascii() else map("".join, _TERM.findall(text.lower()))
    words = [word for word in found if word not in STOP_WORDS and (word.isascii() or not _GRAMMAR.fullmatch(word))]
    with _STEMMER_LOCK:
        return list(_STEMMER.stemWords(words))


def content_of(question: str) -> set[str]:
    """Give the terms that say what a question is about, without those that any question may have."""
    return {*terms(question)} - {*terms(_IN_ANY_QUESTION)}


def stems(text: str) -> list[str]:
    """Stem every word, small ones too. An apostrophe makes no difference."""
    with _STEMMER_LOCK:
        return list(_STEMMER.stemWords(re.findall(r"\w+", re.sub("['’]", "", text.lower()))))


def sentences(text: str) -> list[str]:
    return [part for line in text.splitlines() for part in _SENTENCE_END.split(line.strip()) if part]


def joined(parts: Iterable[str]) -> str:
    """Join pieces of running text with spaces, except in a script that has none."""
    pieces: list[str] = []
    for part in filter(None, parts):
        is_unspaced = pieces and _NEEDS_NO_SPACE.match(pieces[-1][-1]) and _NEEDS_NO_SPACE.match(part)
        pieces += [" ", part] if pieces and not is_unspaced else [part]
    return "".join(pieces)


def diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=0)
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))
