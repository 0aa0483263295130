"""Searches whole documents with bm25s as it comes and an embedder, fused by reciprocal rank. It is the yardstick."""

from collections import defaultdict
from collections.abc import Mapping

import bm25s
import numpy as np
import Stemmer

from knowledge.models.encoders import Embedder
from knowledge.models.output_cache import Vector

_DEPTH = 100
_RRF_K = 60


class StockHybrid:
    def __init__(self, texts: Mapping[str, str], embedder: Embedder) -> None:
        self._ids, self._stemmer = list(texts), Stemmer.Stemmer("english")
        passages = [embedder.prefixes.passage + text for text in texts.values()]
        self._vectors = embedder.embed(passages, "Embedding whole documents")
        self._bm25 = bm25s.BM25()
        # bm25s cannot index a corpus with no terms at all, and no query has the empty one.
        self._bm25.index([each or [""] for each in self._tokens(list(texts.values()))], show_progress=False)

    def search(self, query: str, vector: Vector) -> list[str]:
        (words,) = self._tokens([query])
        sparse = self._bm25.get_scores(words) if words else np.zeros(len(self._ids), dtype=np.float32)
        fused: dict[str, float] = defaultdict(float)
        for rows in ([row for row in _best(sparse) if sparse[row]], _best(self._vectors @ vector)):
            for rank, row in enumerate(rows, 1):
                fused[self._ids[row]] += 1 / (_RRF_K + rank)
        return sorted(fused, key=lambda id: (-fused[id], id))[:_DEPTH]

    def _tokens(self, texts: list[str]) -> list[list[str]]:
        return list(bm25s.tokenize(texts, stemmer=self._stemmer, return_ids=False, show_progress=False))


def _best(scores: Vector) -> list[int]:
    return [int(row) for row in np.argsort(-scores.round(5), kind="stable")[:_DEPTH]]
