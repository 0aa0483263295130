"""The embedder and the reranker as settings."""

import shutil

import pytest

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.local_models import CHECKPOINTS, search_models
from knowledge.errors import KnowledgeError
from knowledge.models.checkpoint import Checkpoint
from tests.helpers import run

QUESTION = "where can I leave my car?"
OTHER = CHECKPOINTS["multilingual"]


@pytest.fixture
def components(library):
    domain = Domain(library)
    return lambda **settings: Components(domain, domain.settings().changed(**settings))


def retrieve(components):
    return components.retriever.retrieve([QUESTION])


def test_the_defaults_by_any_name_are_the_models_that_the_rest_shares(components, models):
    named = {"embedder": CHECKPOINTS["embedder"].name, "reranker": str(CHECKPOINTS["reranker"])}
    assert search_models(components().settings) == search_models(components(**named).settings) == models


def test_prefixes_reach_search_and_nothing_else(components, models):
    prefixed = components(query_prefix="query: ", passage_prefix="passage: ", reranker_query_prefix="Q: ")
    index, default = prefixed.knowledge_base.index, components().knowledge_base.index
    (chunk,) = (each for each in index.chunks.values() if each.document == "guides/parking")
    passage, query = models.embedder.embed([f"passage: {chunk.titled_text}", f"query: {QUESTION}"])
    assert index.vectors.of[chunk.id] == pytest.approx(passage, abs=1e-5)
    assert index.embedder.embed_queries([QUESTION])[0] == pytest.approx(query, abs=1e-5)
    assert index.vectors.fingerprints != default.vectors.fingerprints
    assert index.embedder.max_tokens == default.embedder.max_tokens - 2
    logit = models.reranker.logits([(f"Q: {QUESTION}", chunk.titled_text)])[0][0]
    assert retrieve(prefixed).passages[0].relevance == pytest.approx(logit, abs=1e-3)
    assert prefixed.local_models == models


def test_another_embedder_searches_and_abstention_keeps_its_scale(components):
    other = components(embedder=OTHER.name)
    assert other.knowledge_base.index.embedder.checkpoint == OTHER
    assert retrieve(other).reranked != retrieve(components()).reranked
    assert retrieve(other).signals["similarity"] == retrieve(components()).signals["similarity"]


def test_a_folder_is_a_model_and_an_edit_gives_it_another_revision(components, tmp_path):
    folder = shutil.copytree(CHECKPOINTS["reranker"].download(), tmp_path / "mine")
    ours, theirs = (retrieve(each).passages[0].relevance for each in (components(), components(reranker="mine")))
    assert theirs == pytest.approx(ours, abs=1e-3)
    before = Checkpoint.named("mine")
    (folder / "config.json").write_text("{}")
    assert Checkpoint.named("mine").revision != before.revision


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"embedder": "./no such folder"}, "is no folder"),
        ({"embedder": "."}, "Cannot use"),
        ({"reranker": CHECKPOINTS["entailment"].name}, "a reranker gives one"),
    ],
)
def test_a_model_that_cannot_serve_is_named(components, settings, said):
    with pytest.raises(KnowledgeError, match=said):
        retrieve(components(**settings))


def test_a_study_takes_a_prefix_with_commas(atlas_eval):
    after = f"embedder={OTHER.name},query_prefix=Given a question, find its answer: ,k=2"
    assert [each["after"] for each in atlas_eval("study", "embedder=", after, "--json").json] == [after] * 3


def test_an_unknown_variable_gets_one_warning_without_its_value(library, monkeypatch, caplog):
    monkeypatch.setenv("ATLAS_EMBEDER", "secret")
    finished = run("atlas", "doctor", "--json", "--domain", library)
    warnings = [message for message in caplog.messages if "ATLAS_" in message]
    assert warnings == ["Warning: ATLAS_EMBEDER is no setting, so it is ignored. Did you mean ATLAS_EMBEDDER?"]
    assert finished.code == 0
