"""BM25 as sparse vectors. A chunk's vector holds the term frequencies; Qdrant supplies the IDF."""

import re
import threading
import zlib
from collections import Counter

import Stemmer

SparseVector = dict[int, float]

_K1 = 1.5
_B = 0.75
STOP_WORDS = frozenset(
    re.split(
        r"\s+",
        """a about am an and any are as at be been but by can could did do does for from had has have how i if
        in into is it its me my no not of on or our s should so such t that the their then there these they
        this to was we were what when where which who why will with would you your""",
    )
)
_STEMMER = Stemmer.Stemmer("english")
_STEMMER_LOCK = threading.Lock()


def terms(text: str) -> list[str]:
    words = [word for word in re.findall(r"\w+", text.lower()) if word not in STOP_WORDS]
    with _STEMMER_LOCK:
        return list(_STEMMER.stemWords(words))


def chunk_vector(chunk_terms: list[str], typical_length: float) -> SparseVector:
    saturation = _K1 * (1 - _B + _B * len(chunk_terms) / typical_length)
    counts = Counter(map(_dimension, chunk_terms))
    return {dimension: count * (_K1 + 1) / (count + saturation) for dimension, count in counts.items()}


def query_vector(query: str) -> SparseVector:
    return dict.fromkeys(map(_dimension, terms(query)), 1.0)


def _dimension(term: str) -> int:
    # A hash needs no shared vocabulary, so a chunk can be indexed alone.
    return zlib.crc32(term.encode())
