"""Keeps chunks' vectors in Qdrant, embedded or on a server.

Embedded Qdrant locks its folder against a second process and reads all of it into memory anyway. So the embedded
store lives in memory and is filled from the embeddings on disk: commands can run side by side, it is never stale,
and only text that has not been seen before is embedded.
"""

import random
import uuid
import warnings
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from http import HTTPStatus
from itertools import islice
from typing import NamedTuple

import numpy as np
from pydantic import SecretStr
from qdrant_client import QdrantClient, models
from qdrant_client.common.client_exceptions import QdrantException
from qdrant_client.http.exceptions import ApiException, UnexpectedResponse

from knowledge.errors import KnowledgeError
from knowledge.index.scope import Scope
from knowledge.index.scores import Scores, best_first
from knowledge.index.vectors import ChunkVectors
from knowledge.ingest.chunking import Chunk
from knowledge.models.output_cache import Vector

DISTANCE = models.Distance.DOT
"""On unit vectors this is the cosine. Qdrant's own cosine drifts between identical calls."""

_FORMAT = 1
_UPLOAD_BATCH = 1024
_OVER_FETCH = 1.3
# Enough chunks to guess what share of them a filter admits.
_SAMPLE = 200


class QdrantServer(NamedTuple):
    url: str
    api_key: SecretStr | None = None


class VectorStore:
    def __init__(self, chunks: Mapping[str, Chunk], vectors: ChunkVectors, name: str, client: QdrantClient) -> None:
        self._chunks, self._vectors, self._client = chunks, vectors, client
        self._collection = f"{name}-v{_FORMAT}"
        # An edited article gets new points beside its old ones, so an interrupted sync leaves the old index whole.
        self._chunk_ids = {
            str(uuid.uuid5(uuid.NAMESPACE_URL, f"{id} {vectors.fingerprints[chunk.document]}")): id
            for id, chunk in chunks.items()
        }
        self._sample = random.Random(0).sample(list(chunks.values()), min(len(chunks), _SAMPLE))
        with _reaching_qdrant(), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Local mode is not recommended|Payload indexes have no effect")
            self._sync()

    def nearest(self, query: Vector, scope: Scope, limit: int) -> Scores:
        """Fetch more than is wanted, and keep what the scope admits.

        Qdrant's own filter makes its embedded mode twenty times slower. One for servers alone would be a second
        definition, which no eval would exercise.
        """
        admitted = sum(map(scope.admits, self._sample))
        fetch = int(_OVER_FETCH * limit * len(self._sample) / max(admitted, 1)) + 1
        while True:
            with _reaching_qdrant():
                points = self._query(query, fetch)
            scored = [(self._chunk_ids.get(str(point.id)), point.score) for point in points]
            found = best_first({id: score for id, score in scored if id and scope.admits(self._chunks[id])})
            # Qdrant orders ties by insertion, so a tie at the limit must be fetched whole before it is cut.
            scores = list(found.values())
            if len(points) < fetch or (len(scores) > limit and scores[-1] < scores[limit - 1]):
                return dict(islice(found.items(), limit))
            fetch = int(fetch * max(2, _OVER_FETCH * limit / max(len(found), 1)))

    def stored_ids(self) -> set[str]:
        with _reaching_qdrant():
            return {self._chunk_ids.get(point, point) for point in self._stored_points()}

    def _query(self, query: Vector, limit: int) -> list[models.ScoredPoint]:
        search = partial(self._client.query_points, self._collection, query, limit=limit, with_payload=False)
        with _unless_the_server_says(HTTPStatus.NOT_FOUND):
            return search().points
        # The server has come back without its storage.
        self._sync()
        return search().points

    def _sync(self) -> None:
        if not self._client.collection_exists(self._collection):
            size = len(next(iter(self._vectors.of.values())))
            # Another process may have made it meanwhile.
            with _unless_the_server_says(HTTPStatus.CONFLICT):
                self._client.create_collection(self._collection, models.VectorParams(size=size, distance=DISTANCE))
        # In strict mode, which Qdrant Cloud has on, a field with no index cannot be filtered by.
        if "id" not in self._client.get_collection(self._collection).payload_schema:
            self._client.create_payload_index(self._collection, "id", models.PayloadSchemaType.KEYWORD)
        stored = self._stored_points()
        missing = iter([point for point in self._chunk_ids if point not in stored])
        while batch := list(islice(missing, _UPLOAD_BATCH)):
            self._upload(batch)
        if gone := stored - self._chunk_ids.keys():
            self._client.delete(self._collection, models.PointIdsList(points=[*gone]))

    def _upload(self, points: list[str]) -> None:
        chunks = [self._chunks[self._chunk_ids[point]] for point in points]
        self._client.upload_collection(
            self._collection,
            vectors=np.stack([self._vectors.of[chunk.id] for chunk in chunks]),
            payload=[{"id": chunk.id} for chunk in chunks],
            ids=points,
            wait=True,
        )

    def _stored_points(self) -> set[str]:
        count = self._client.count(self._collection).count
        points, _ = self._client.scroll(self._collection, limit=count + 1, with_payload=False)
        return {str(point.id) for point in points}


def connect(server: QdrantServer | None) -> QdrantClient:
    if server is None:
        return QdrantClient(":memory:")
    api_key = server.api_key.get_secret_value() if server.api_key else None
    return QdrantClient(url=server.url, api_key=api_key, check_compatibility=False)


def check_server(server: QdrantServer) -> None:
    with _reaching_qdrant(), closing(connect(server)) as client:
        client.get_collections()


@contextmanager
def _unless_the_server_says(status: HTTPStatus) -> Iterator[None]:
    try:
        yield
    except UnexpectedResponse as error:
        if error.status_code != status:
            raise


@contextmanager
def _reaching_qdrant() -> Iterator[None]:
    try:
        yield
    except (ApiException, QdrantException) as error:
        raise KnowledgeError(_explained(error)) from error


def _explained(error: Exception) -> str:
    match error:
        case UnexpectedResponse(status_code=HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN as status):
            return f"Qdrant refused our API key ({status}). Set ATLAS_QDRANT_API_KEY to one that may read and write."
        # The client raises the first for a 429 with a Retry-After header.
        case QdrantException() | UnexpectedResponse(status_code=HTTPStatus.TOO_MANY_REQUESTS):
            return "Qdrant is limiting our requests (429). Try again shortly, or raise its rate limit."
    return f"Qdrant does not answer ({type(error).__name__}). Start it, or unset ATLAS_QDRANT_URL."
