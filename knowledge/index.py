"""Chunks in Qdrant, each with a dense vector and a BM25 vector.

Embedded Qdrant locks its folder against a second process and reads all of it into memory anyway. So the embedded
index lives in memory and is filled from the embeddings on disk: commands can run side by side, the index is
never stale, and only text that has not been seen before is embedded.
"""

import hashlib
import uuid
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice

from qdrant_client import QdrantClient, models
from qdrant_client.http.exceptions import ApiException

from knowledge import bm25
from knowledge.chunking import Chunk
from knowledge.errors import KnowledgeError
from knowledge.models import Embedder
from knowledge.output_cache import Vector
from knowledge.scope import Scope
from knowledge.vectors import ChunkVectors

DISTANCE = models.Distance.DOT
"""On unit vectors this is the cosine. Qdrant's own cosine drifts between identical calls."""

Scores = dict[str, float]
"""By chunk id, best first."""

_FORMAT = 1
_UPSERT_BATCH = 256


class Index:
    def __init__(
        self,
        chunks: Sequence[Chunk],
        embedder: Embedder,
        name: str,
        questions: Mapping[str, list[str]],
        url: str | None = None,
    ) -> None:
        """`questions` are, by chunk id, questions that the chunk answers. They are searched with it."""
        if not chunks:
            raise KnowledgeError("There are no articles to index. Put Markdown, HTML or PDF files in documents/.")
        self.chunks = {chunk.id: chunk for chunk in chunks}
        self.embedder = embedder
        self.vectors = ChunkVectors(chunks, questions, embedder)
        self._questions = questions
        self._url = url
        self._client = QdrantClient(url=url, check_compatibility=False) if url else QdrantClient(":memory:")
        self._collection = f"{name}-v{_FORMAT}"
        self._chunk_ids = {_point_id(id): id for id in self.chunks}
        self.sync()

    def dense(self, query: Vector, scope: Scope, limit: int) -> Scores:
        return self._search(query.tolist(), "dense", scope, limit)

    def sparse(self, query: str, scope: Scope, limit: int) -> Scores:
        vector = bm25.query_vector(query)
        return self._search(_sparse(vector), "bm25", scope, limit) if vector else {}

    def stored_ids(self) -> set[str]:
        return {self._chunk_ids.get(point_id, point_id) for point_id in self._stored_digests()}

    def sync(self) -> None:
        """Write the points that differ from the stored ones, then remove those whose chunk is gone."""
        with _reaching_qdrant(), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Local mode is not recommended")
            if not self._client.collection_exists(self._collection):
                self._create_collection()
            stored = self._stored_digests()
            changed = (point for point in self._points() if stored.get(str(point.id)) != _digest_of(point))
            while batch := list(islice(changed, _UPSERT_BATCH)):
                self._client.upsert(self._collection, batch)
            if gone := stored.keys() - self._chunk_ids.keys():
                self._client.delete(self._collection, models.PointIdsList(points=[*gone]))

    def _search(self, query: list[float] | models.SparseVector, using: str, scope: Scope, limit: int) -> Scores:
        # A filter makes embedded Qdrant twenty times slower, so there we fetch more and filter afterwards.
        query_filter = qdrant_filter(scope) if self._url else None
        fetch = 2 * limit
        while True:
            with _reaching_qdrant():
                points = self._client.query_points(
                    self._collection, query, using, query_filter=query_filter, limit=fetch, with_payload=False
                ).points
            scored = [(self._chunk_ids.get(str(point.id)), point.score) for point in points]
            found = best_first({id: score for id, score in scored if id and scope.admits(self.chunks[id])})
            # Qdrant orders ties by insertion, so a tie at the limit must be fetched whole before it is cut.
            scores = list(found.values())
            if len(points) < fetch or (len(scores) > limit and scores[-1] < scores[limit - 1]):
                return dict(islice(found.items(), limit))
            fetch *= 4

    def _create_collection(self) -> None:
        size = len(next(iter(self.vectors.of.values())))
        self._client.create_collection(
            self._collection,
            vectors_config={"dense": models.VectorParams(size=size, distance=DISTANCE)},
            sparse_vectors_config={"bm25": models.SparseVectorParams(modifier=models.Modifier.IDF)},
        )

    def _points(self) -> Iterator[models.PointStruct]:
        terms = {
            id: bm25.terms(" ".join([chunk.titled_text, *self._questions.get(id, [])]))
            for id, chunk in self.chunks.items()
        }
        # Rounded, so that editing one article does not reweigh, and so rewrite, every other.
        typical_length = max(10, round(sum(map(len, terms.values())) / len(terms), -1))
        for id, chunk in self.chunks.items():
            payload = chunk.model_dump(mode="json")
            inputs = f"{payload} {typical_length} {self.embedder.checkpoint}".encode() + self.vectors.of[id].tobytes()
            yield models.PointStruct(
                id=_point_id(id),
                vector={
                    "dense": self.vectors.of[id].tolist(),
                    "bm25": _sparse(bm25.chunk_vector(terms[id], typical_length)),
                },
                payload=payload | {"digest": hashlib.sha256(inputs).hexdigest()},
            )

    def _stored_digests(self) -> dict[str, str]:
        count = self._client.count(self._collection).count
        points, _ = self._client.scroll(self._collection, limit=count + 1, with_payload=["digest"])
        return {str(point.id): _digest_of(point) for point in points}


def check_server(url: str) -> None:
    with _reaching_qdrant():
        QdrantClient(url=url, check_compatibility=False).get_collections()


@contextmanager
def _reaching_qdrant() -> Iterator[None]:
    try:
        yield
    except ApiException as error:
        raise KnowledgeError(
            f"Qdrant does not answer ({type(error).__name__}). Start it, or unset ATLAS_QDRANT_URL."
        ) from error


def best_first(scores: Scores) -> Scores:
    """Scores differ in their last bits between machines, so near ties are settled by id."""
    rounded = {id: round(score, 5) for id, score in scores.items()}
    return dict(sorted(rounded.items(), key=lambda entry: (-entry[1], entry[0])))


def qdrant_filter(scope: Scope) -> models.Filter:
    """`Scope.admits`, for the server."""
    must: list[models.Condition] = [
        models.Filter(
            should=[
                models.IsEmptyCondition(is_empty=models.PayloadField(key=f"applies_to.{facet}")),
                models.FieldCondition(key=f"applies_to.{facet}", match=models.MatchAny(any=list(values))),
            ]
        )
        for facet, values in scope.facets.items()
    ]
    if not scope.with_superseded:
        must.append(models.FieldCondition(key="superseded", match=models.MatchValue(value=False)))
    excluded = models.HasIdCondition(has_id=[_point_id(id) for id in sorted(scope.without_chunks)])
    return models.Filter(must=must, must_not=[excluded] if scope.without_chunks else None)


def _sparse(vector: bm25.SparseVector) -> models.SparseVector:
    return models.SparseVector(indices=list(vector), values=list(vector.values()))


def _point_id(chunk_id: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, chunk_id))


def _digest_of(point: models.PointStruct | models.Record) -> str:
    return str((point.payload or {}).get("digest"))
