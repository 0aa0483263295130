"""Makes a chunk's dense vector from its own text, its doc2query questions and the document around it."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from knowledge.ingest.chunking import Chunk
from knowledge.models.encoders import Embedder
from knowledge.models.output_cache import Vector

# Customers describe their problem and articles name its cure. A doc2query question speaks the customer's language.
_DOC2QUERY_SHARE = 0.7
# A section alone may not say what it is about.
_DOCUMENT_SHARE = 0.3


class ChunkVectors:
    def __init__(self, chunks: Sequence[Chunk], doc2query: Mapping[str, list[str]], embedder: Embedder) -> None:
        self._prefixes = embedder.prefixes
        texts = [self._prefixes.passage + chunk.titled_text for chunk in chunks]
        texts += [self._prefixes.query + question for each in doc2query.values() for question in each]
        self._embedded = dict(zip(texts, embedder.embed(texts, "Indexing the articles"), strict=True))
        self._doc2query = doc2query
        own = {chunk.id: self._own_vector(chunk) for chunk in chunks}
        by_document = defaultdict(list)
        for chunk in chunks:
            by_document[chunk.document].append(own[chunk.id])
        whole = {document: _direction(vectors) for document, vectors in by_document.items()}
        self.of = {c.id: (1 - _DOCUMENT_SHARE) * own[c.id] + _DOCUMENT_SHARE * whole[c.document] for c in chunks}

        recipe = [embedder.checkpoint, _DOC2QUERY_SHARE, _DOCUMENT_SHARE]
        prefixes = self._prefixes if any(self._prefixes) else ()
        inputs: dict[str, list[object]] = {id: [*recipe, *prefixes] for id in whole}
        for chunk in chunks:
            inputs[chunk.document] += [chunk.model_dump_json(), doc2query.get(chunk.id, [])]
        self.fingerprints = {id: hashlib.sha256(repr(each).encode()).hexdigest() for id, each in inputs.items()}
        """By document, of all that its vectors are made from. The vectors' own last bits differ between CPUs."""

    def nearest_question(self, chunk_id: str, query: Vector) -> tuple[str, float]:
        """Find the chunk's nearest question, with its cosine. A chunk that lists none stands in for one itself."""
        scored = [(text, float(self._of_question(text) @ query)) for text in self._doc2query.get(chunk_id, [])]
        return max(scored, key=lambda each: round(each[1], 5), default=("", float(self.of[chunk_id] @ query)))

    def _of_question(self, question: str) -> Vector:
        vector: Vector = self._embedded[self._prefixes.query + question]
        return vector

    def _own_vector(self, chunk: Chunk) -> Vector:
        text: Vector = self._embedded[self._prefixes.passage + chunk.titled_text]
        if not self._doc2query.get(chunk.id):
            return text
        asked = _direction([self._of_question(question) for question in self._doc2query[chunk.id]])
        return _direction([(1 - _DOC2QUERY_SHARE) * text, _DOC2QUERY_SHARE * asked])


def _direction(vectors: list[Vector]) -> Vector:
    total = np.sum(vectors, axis=0)
    return np.asarray(total / np.linalg.norm(total), dtype=np.float32)
