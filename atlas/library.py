"""A domain's articles, ready to search. Each part is built on first use and shared within the process."""

from functools import cached_property

from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from knowledge.chunking import Chunk, chunk_document
from knowledge.graph import EntityGraph
from knowledge.index import Index
from knowledge.rewriting import Rewriter


class Library:
    def __init__(self, domain: Domain, models: LocalModels, chunk_tokens: int, qdrant_url: str | None) -> None:
        self.models = models
        self._domain, self._chunk_tokens, self._qdrant_url = domain, chunk_tokens, qdrant_url

    @cached_property
    def chunks(self) -> list[Chunk]:
        embedder = self.models.embedder
        limit = min(self._chunk_tokens, embedder.max_tokens)
        return [chunk for each in self._domain.documents for chunk in chunk_document(each, embedder.count_tokens, limit)]

    @cached_property
    def index(self) -> Index:
        return Index(self.chunks, self.models.embedder, self._collection, self._qdrant_url)

    @cached_property
    def multilingual_index(self) -> Index:
        """For questions in another language than the articles'."""
        return Index(self.chunks, self.models.multilingual, f"{self._collection}-multilingual", self._qdrant_url)

    @cached_property
    def graph(self) -> EntityGraph:
        return EntityGraph(self._domain.folder / "graph.yaml", self.chunks)

    @cached_property
    def rewriter(self) -> Rewriter:
        return Rewriter((chunk.titled_text for chunk in self.chunks), self._domain.declared.synonyms)

    @property
    def _collection(self) -> str:
        return f"{self._domain.declared.name}-{self._chunk_tokens}"
