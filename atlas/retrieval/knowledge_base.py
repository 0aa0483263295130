"""Makes articles ready to search. Each part is built on first use."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Self

from atlas.domain.folder import Domain
from atlas.local_models import LocalModels
from knowledge.files import yaml_file
from knowledge.graph.entity_graph import EntityGraph
from knowledge.index.index import Index
from knowledge.index.vector_store import QdrantServer, connect
from knowledge.index.vectors import ChunkVectors
from knowledge.ingest.chunking import Chunk, chunk_document
from knowledge.ingest.documents import Document
from knowledge.models.encoders import Embedder
from knowledge.models.output_cache import Vector
from knowledge.search.codes import Codes
from knowledge.search.languages import is_foreign
from knowledge.search.rewriting import Rewriter


@dataclass(frozen=True)
class Corpus:
    name: str
    documents: Sequence[Document]
    doc2query: Mapping[str, list[str]] = field(default_factory=dict)
    synonyms: Mapping[str, list[str]] = field(default_factory=dict)
    graph_file: Path | None = None

    @classmethod
    def of(cls, domain: Domain, with_doc2query: bool) -> Self:
        declared = domain.declared
        name, doc2query = (
            (declared.name, domain.wording.questions) if with_doc2query else (f"{declared.name}-plain", {})
        )
        return cls(name, domain.documents, doc2query, declared.synonyms, yaml_file(domain.folder, "graph"))


class KnowledgeBase:
    def __init__(self, corpus: Corpus, models: LocalModels, chunk_tokens: int, qdrant: QdrantServer | None) -> None:
        self.models = models
        self._corpus, self._chunk_tokens, self._qdrant = corpus, chunk_tokens, qdrant

    @cached_property
    def chunks(self) -> list[Chunk]:
        return [chunk for each in self._corpus.documents for chunk in self.chunks_of(each)]

    def chunks_of(self, document: Document) -> list[Chunk]:
        embedder = self.models.search_embedder
        return chunk_document(document, embedder.count_tokens, min(self._chunk_tokens, embedder.max_tokens))

    @cached_property
    def index(self) -> Index:
        embedder = self.models.search_embedder
        # Another model's vectors may have another length, so a server keeps them in a collection of their own.
        own = hashlib.sha256(str(embedder.checkpoint).encode()).hexdigest()[:8]
        return self._index(embedder, "english" if embedder is self.models.embedder else own)

    def similarity(self, index: Index, query: str, vector: Vector, ids: Sequence[str]) -> float:
        """Give the best cosine on the scale that answerability was fitted to. Another embedder has another scale."""
        vectors = index.vectors
        if index.embedder not in (self.models.embedder, self.models.multilingual):
            vectors, vector = self._default_vectors, self.models.embedder.embed([query])[0]
        return max((vectors.nearest_question(id, vector)[1] for id in ids), default=0.0)

    @cached_property
    def _default_vectors(self) -> ChunkVectors:
        return ChunkVectors(self.chunks, self._doc2query, self.models.embedder)

    @cached_property
    def _doc2query(self) -> dict[str, list[str]]:
        return {chunk.id: self._corpus.doc2query.get(chunk.section, []) for chunk in self.chunks}

    @cached_property
    def multilingual_index(self) -> Index:
        """Build the index for questions or articles that are not in English."""
        return self._index(self.models.multilingual, "multilingual")

    @cached_property
    def graph(self) -> EntityGraph:
        return EntityGraph(self._corpus.graph_file, self.chunks)

    @cached_property
    def rewriter(self) -> Rewriter:
        doc2query = (question for each in self._corpus.doc2query.values() for question in each)
        english = (chunk.titled_text for chunk in self.chunks if chunk.document not in self.foreign_documents)
        return Rewriter([*english, *doc2query], self._corpus.synonyms)

    @cached_property
    def foreign_documents(self) -> set[str]:
        """Find those that are not in English. Their words must not make a question pass for English."""
        by_document = groupby(self.chunks, key=lambda chunk: chunk.document)
        return {id for id, chunks in by_document if is_foreign(" ".join(chunk.text for chunk in chunks))}

    def is_searched_in_english(self, question: str) -> bool:
        return 2 * len(self.foreign_documents) <= len(self._corpus.documents) and self.rewriter.is_english(question)

    @cached_property
    def codes(self) -> Codes:
        return Codes(chunk.titled_text for chunk in self.chunks)

    def _index(self, embedder: Embedder, label: str) -> Index:
        doc2query = self._doc2query
        name = f"{self._corpus.name}-{self._chunk_tokens}-{label}"
        return Index(self.chunks, embedder, name, doc2query, connect(self._qdrant))
