"""Searches as the libraries' tutorials do: default settings, fusion in Qdrant, 20 reranked, no cache."""

import zlib
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from qdrant_client import QdrantClient, models
from sentence_transformers import CrossEncoder, SentenceTransformer

from atlas.local_models import CHECKPOINTS
from knowledge.ingest.chunking import Chunk
from knowledge.text import terms

_RERANKED = 20
_K1, _B = 1.5, 0.75


class StockPipeline:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self._chunks = chunks
        self._embedder = SentenceTransformer(str(CHECKPOINTS["embedder"].download()), device="cpu")
        self._reranker = CrossEncoder(str(CHECKPOINTS["reranker"].download()), device="cpu")
        vectors = self._embedder.encode([chunk.titled_text for chunk in chunks])
        words = [terms(chunk.titled_text) for chunk in chunks]
        typical_length = fmean(map(len, words))
        self._qdrant = QdrantClient(":memory:")
        self._qdrant.create_collection(
            "stock",
            vectors_config={"dense": models.VectorParams(size=vectors.shape[1], distance=models.Distance.COSINE)},
            sparse_vectors_config={"bm25": models.SparseVectorParams(modifier=models.Modifier.IDF)},
        )
        points = [
            models.PointStruct(id=n, vector={"dense": vector.tolist(), "bm25": _sparse(each, typical_length)})
            for n, (vector, each) in enumerate(zip(vectors, words, strict=True))
        ]
        self._qdrant.upsert("stock", points)

    def search(self, question: str) -> list[str]:
        words = list(set(terms(question)))
        searches = [
            models.Prefetch(query=self._embedder.encode(question).tolist(), using="dense", limit=_RERANKED),
            models.Prefetch(query=_sparse(words, max(len(words), 1)), using="bm25", limit=_RERANKED),
        ]
        fusion = models.FusionQuery(fusion=models.Fusion.RRF)
        points = self._qdrant.query_points("stock", fusion, prefetch=searches, limit=_RERANKED).points
        found = [self._chunks[int(point.id)] for point in points]
        ranks = self._reranker.rank(question, [chunk.titled_text for chunk in found])
        return [found[int(each["corpus_id"])].id for each in ranks]


def _sparse(words: list[str], typical_length: float) -> models.SparseVector:
    saturation = _K1 * (1 - _B + _B * len(words) / typical_length)
    counts = Counter(zlib.crc32(word.encode()) for word in words)
    return models.SparseVector(indices=list(counts), values=[n * (_K1 + 1) / (n + saturation) for n in counts.values()])
