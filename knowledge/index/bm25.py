"""Runs sparse search, with BM25.

BM25 runs beside Qdrant, not in it: embedded Qdrant scores sparse vectors one point at a time in Python, which
would be most of a search's time. It also means that every back end ranks words alike.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from knowledge.text import terms


class Bm25:
    def __init__(self, texts: Mapping[str, str]) -> None:
        import bm25s

        self._ids = sorted(texts)
        self._scorer = bm25s.BM25(dtype="float64")
        # bm25s cannot index a corpus with no terms at all, and no query has the empty one.
        self._scorer.index([terms(texts[id]) or [""] for id in self._ids], show_progress=False)

    def matches(self, query: str) -> Iterator[tuple[str, float]]:
        """Yield every text that shares a term with the query, best first, and ties by id."""
        if wanted := list(dict.fromkeys(terms(query))):
            scores = self._scorer.get_scores(wanted).round(5)
            matching = np.flatnonzero(scores)
            for row in matching[np.argsort(-scores[matching], kind="stable")]:
                yield self._ids[row], float(scores[row])
