"""One contract for Qdrant, embedded and over HTTP."""

import uuid

import pytest
from pydantic import SecretStr

from knowledge.errors import KnowledgeError
from knowledge.index.index import Index
from knowledge.index.scope import EVERYTHING, Scope
from knowledge.index.vector_store import QdrantServer, check_server, connect
from tests.helpers import chunk


@pytest.fixture(params=["embedded", "qdrant_stand_in", "qdrant_server_url"])
def index_of(request, models):
    server = None if request.param == "embedded" else request.getfixturevalue(request.param)
    client, name = connect(server and QdrantServer(getattr(server, "url", server))), f"test-{uuid.uuid4().hex}"
    yield lambda *chunks: Index(chunks, models.embedder, name, {}, client)
    if request.param == "qdrant_server_url":
        client.delete_collection(f"{name}-v1")


def found(index, scope=EVERYTHING, limit=9):
    return list(index.dense_search(index.embedder.embed(["restart"])[0], scope, limit))


def test_ties_do_not_depend_on_the_order_of_indexing(index_of):
    twins = [chunk(f"twin-{n:03}", "Restart the hub.") for n in reversed(range(120))]
    assert found(index_of(*twins), limit=3) == ["twin-000", "twin-001", "twin-002"]


def test_a_filter_finds_what_ranks_far_down(index_of):
    others = [chunk(f"other-{n}", f"Restart the hub {n}.", applies_to={"plan": ("b",)}) for n in range(40)]
    index = index_of(
        *others,
        chunk("old", "Restart it.", superseded=True),
        chunk("barred", "Restart it."),
        chunk("mine", "Paying a bill.", applies_to={"plan": ("a", "c")}),
        chunk("anyones", "Moving home."),
    )
    scope = Scope(facets={"plan": ("a",)}, without_chunks=frozenset({"barred"}))
    assert sorted(found(index, scope)) == ["anyones", "mine"]


def test_the_index_follows_edits_and_deletions(index_of):
    index_of(chunk("kept", "Moving home."), chunk("deleted", "Restart it."), chunk("edited", "Paying a bill."))
    index = index_of(chunk("kept", "Moving home."), chunk("edited", "Restart the hub."))
    assert (found(index), index.store.stored_ids()) == (["edited", "kept"], {"edited", "kept"})


@pytest.mark.filterwarnings("ignore:Api key is used with an insecure connection")
def test_a_server_gets_the_key_and_a_payload_index_and_a_wrong_key_is_named(qdrant_stand_in, models):
    qdrant_stand_in.api_key = "right"
    for wrong in (None, SecretStr("wrong")):
        with pytest.raises(KnowledgeError, match=r"401.*ATLAS_QDRANT_API_KEY"):
            check_server(QdrantServer(qdrant_stand_in.url, wrong))
    client = connect(QdrantServer(qdrant_stand_in.url, SecretStr("right")))
    assert found(Index([chunk("a", "Restart it.")], models.embedder, "keyed", {}, client)) == ["a"]
    assert qdrant_stand_in.indexed == {"keyed-v1": {"id": "keyword"}}
