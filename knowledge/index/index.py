"""Indexes chunks for dense and sparse search."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import cached_property
from itertools import islice

from qdrant_client import QdrantClient

from knowledge.errors import KnowledgeError
from knowledge.index.bm25 import Bm25
from knowledge.index.scope import Scope
from knowledge.index.scores import Scores
from knowledge.index.vector_store import VectorStore
from knowledge.index.vectors import ChunkVectors
from knowledge.ingest.chunking import Chunk
from knowledge.models.encoders import Embedder
from knowledge.models.output_cache import Vector
from knowledge.text import terms


class Index:
    def __init__(
        self,
        chunks: Sequence[Chunk],
        embedder: Embedder,
        name: str,
        doc2query: Mapping[str, list[str]],
        qdrant: QdrantClient,
    ) -> None:
        """Index the chunks. `doc2query` gives, by chunk id, questions that are searched with the chunk."""
        if not chunks:
            raise KnowledgeError(
                "There are no articles to index. Put Markdown, HTML, text, PDF or DOCX files in documents/."
            )
        self.chunks = {chunk.id: chunk for chunk in chunks}
        self.embedder = embedder
        self.vectors = ChunkVectors(chunks, doc2query, embedder)
        self.store = VectorStore(self.chunks, self.vectors, name, qdrant)
        self._doc2query = doc2query

    def dense_search(self, query: Vector, scope: Scope, limit: int) -> Scores:
        return self.store.nearest(query, scope, limit)

    def sparse_search(self, query: str, scope: Scope, limit: int) -> Scores:
        admitted = ((id, score) for id, score in self._bm25.matches(query) if scope.admits(self.chunks[id]))
        return dict(islice(admitted, limit))

    def coverage(self, wanted: Set[str], chunk_id: str) -> float:
        """Give the share of these terms that a chunk has, each weighted by its inverse document frequency."""
        weights = {term: math.log((len(self.chunks) + 1) / (self._frequencies[term] + 0.5)) for term in sorted(wanted)}
        held = {*terms(self._searched_text(chunk_id))}
        return sum(weight for term, weight in weights.items() if term in held) / (sum(weights.values()) or 1)

    @cached_property
    def _frequencies(self) -> Counter[str]:
        return Counter(term for id in self.chunks for term in {*terms(self._searched_text(id))})

    @cached_property
    def _bm25(self) -> Bm25:
        return Bm25({id: self._searched_text(id) for id in self.chunks})

    def _searched_text(self, chunk_id: str) -> str:
        return " ".join([self.chunks[chunk_id].titled_text, *self._doc2query.get(chunk_id, [])])
