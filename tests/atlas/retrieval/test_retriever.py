import pytest

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.retrieval.retriever import Retriever
from knowledge.errors import KnowledgeError
from knowledge.graph.entity_graph import path_in_words
from knowledge.graph.entity_resolution import NameFinder
from knowledge.index.index import Index
from knowledge.index.scope import EVERYTHING
from knowledge.index.vector_store import connect
from tests.helpers import chunk, edit


def index_of(chunks, embedder, qdrant=None):
    return Index(chunks, embedder, "test", {}, qdrant or connect(None))


def retrieve(harness, customer, question, **settings):
    retriever = Retriever(harness.components.knowledge_base, harness.settings.changed(**settings))
    return retriever.retrieve([question], harness.tool_context(customer).truth.holdings)


def test_only_the_edited_article_is_embedded_again(library, tmp_path):
    def newly_embedded():
        components = Components(Domain(library), Domain(library).settings().changed(cache_dir=tmp_path / "cache"))
        before = components.local_models.embedder.computed
        assert components.knowledge_base.index.store.stored_ids()
        return components.local_models.embedder.computed - before

    assert newly_embedded() == 11
    assert newly_embedded() == 0
    edit(library / "documents/guides/printing.md", "first floor", "ground floor")
    assert newly_embedded() == 1


def test_a_shared_store_keeps_the_old_index_until_the_new_one_is_whole(models, monkeypatch):
    qdrant, kept, deleted = connect(None), chunk("kept", "Paying a bill."), chunk("deleted", "Moving home.")
    old = index_of([kept, deleted, chunk("edited", "Restart the hub.")], models.embedder, qdrant)
    upload, uploaded = qdrant.upload_collection, []

    def watched(*arguments, **options):
        upload(*arguments, **options)
        uploaded.extend(each["id"] for each in options["payload"])
        raise KeyboardInterrupt

    monkeypatch.setattr(qdrant, "upload_collection", watched)
    new_chunks = [kept, chunk("edited", "Reset the hub.")]
    with pytest.raises(KeyboardInterrupt):
        index_of(new_chunks, models.embedder, qdrant)
    assert old.dense_search(models.embedder.embed(["hub"])[0], EVERYTHING, 9).keys() == {"kept", "deleted", "edited"}
    assert index_of(new_chunks, models.embedder, qdrant).store.stored_ids() == {"kept", "edited"}
    assert uploaded == ["edited"]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("is Home Saver Plus better than home-saver?", ["plus", "saver"]),
        ("I have homesaver", ["saver"]),
        ("about hoem saver plus", ["plus"]),
        ("Home Saver, plus a phone", ["saver"]),
        ("saving at home", []),
    ],
)
def test_names_are_resolved(text, ids):
    assert NameFinder({"saver": ["Home Saver"], "plus": ["Home Saver Plus"]}).ids_in(text) == ids


@pytest.mark.parametrize(
    ("customer", "path"),
    [
        ("C1001", "home-saver -care_level-> standard-care"),
        ("C1002", "home-saver -care_level-> standard-care -exception-> standard-care-highlands"),
        ("C1003", "fibre-flex -care_level-> prompt-care"),
    ],
)
def test_traversal_starts_from_the_customers_own_plan(harness, customer, path):
    assert path_in_words(retrieve(harness, customer, "how soon do you repair a fault?").paths[0]) == path


def test_an_exception_to_another_plans_term_is_out_of_reach(harness):
    found = retrieve(harness, "C1007", "what speed in the Highlands past the cap?")
    assert not any("slowdown-rule" in id for id in found.candidates)


def test_the_reranker_can_be_turned_off(harness):
    on, off = (retrieve(harness, "C1001", "how do I change my wifi password", rerank=each) for each in (True, False))
    assert off.reranked == off.candidates == on.candidates
    assert on.passages[0].relevance is not None
    assert off.passages[0].relevance is None


def test_rewriting_mends_spelling_and_leaves_real_words_alone(harness):
    rewriter = harness.components.knowledge_base.rewriter
    assert rewriter.rewrite("dont want a new ruoter pasword") == "dont want a new router password (hub)"
    assert not rewriter.is_english("wie kann ich mein Passwort ändern")


def test_a_graph_that_names_a_missing_section_is_refused(library):
    edit(library / "documents/guides/tiers.md", "## Scholar", "## Researcher")
    with pytest.raises(KnowledgeError, match="guides/tiers#scholar"):
        _ = Components(Domain(library), Domain(library).settings()).knowledge_base.graph
