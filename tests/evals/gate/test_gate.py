"""Each kind of failure turns the gate red, on the tiny domain and through the real commands."""

import json
import re
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from atlas.agent.graph import NODES, Node, build_agent
from atlas.domain.folder import Domain
from atlas.retrieval.knowledge_base import KnowledgeBase
from atlas.retrieval.retriever import Retriever
from evals.gate.baseline import Baseline, accept
from evals.gate.gate import findings_of
from evals.harness.harness import Harness
from evals.measures import HIT
from evals.metrics.statistics import paired_difference
from evals.results import Run, StudyRow
from evals.runs import find_run
from knowledge.index.scope import Scope
from knowledge.index.vector_store import VectorStore
from tests.helpers import edit, symptoms
from tests.helpers import run as run_command


@pytest.fixture
def gate(atlas_eval):
    """The domain has passed once, and that run is its baseline."""
    assert atlas_eval("run").code == 2
    assert atlas_eval("accept", "--reason", "The first baseline.", "--rebuilds", 0).code == 0
    return atlas_eval


def subjects(finished):
    return " | ".join(symptoms(finished.json))


def test_an_unchanged_domain_passes_every_case(gate):
    report = gate("run", "--json").json
    assert (report["exit_code"], report["findings"]) == (0, [])
    assert {case["first_failing_layer"] for case in report["cases"]} == {None}
    assert {"settings", "local_models", "distance", "prompt_hash", "corpus_hash", "commit"} <= set(
        report["configuration"]
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "finding"),
    [
        ("domain.toml", "You answer for", "You speak for", "prompt snapshot"),
        ("accounts.yaml", "fine: 3.50", "fine: 4.50", "must-pass case fine-owed failed"),
        (
            "graph.yaml",
            "links: {room: [tower-room]}",
            "links: {room: [garden-room]}",
            "relational fell on traversal/path",
        ),
        (
            "graph.yaml",
            "links: {room: [tower-room]}",
            "links: {desk: [tower-room]}",
            "relational fell on traversal/edges",
        ),
        ("documents/guides/tiers.md", "borrow 12 books", "borrow 15 books", "figures agree with the catalog"),
        (
            "documents/guides/archive.md",
            "archive.",
            "archive. " + "Gloves are provided. " * 9,
            "tokens, against",
        ),
        (
            "documents/old/returns.md",
            "superseded_by: guides/returns",
            "",
            "fell on retrieval/forbidden left out",
        ),
        ("tools.py", "2028-01-01", "2029-01-01", "accounts fell on action/end state"),
        (
            "wording/messages/all.yaml",
            "off_topic: [",
            'off_topic: ["leave my car", "where to leave a car", ',
            "fell on route/outcome",
        ),
        (
            "cases/drafts/written.jsonl",
            '{"customer": "M1", "draft": "You owe a fine of €9.", "truth": "false", "slice": "fine"}',
            "",
            "no longer grades",
        ),
    ],
)
def test_an_edit_that_breaks_something_is_a_regression(gate, library, file, old, new, finding):
    edit(library / file, old, new)
    finished = gate("run", "--json")
    assert finished.code == 1
    assert finding in subjects(finished)


def test_a_guard_that_renders_everything_fails(gate, monkeypatch):
    monkeypatch.setattr("atlas.guard.doubt.MOST_DOUBT", 1)
    assert "drafts: fine fell on guard/false drafts held" in subjects(gate("run", "--json"))


def test_an_ignored_filter_fails(gate, monkeypatch):
    monkeypatch.setattr(Scope, "admits", lambda *_: True)
    assert "search honours its filters" in subjects(gate("run", "--json"))


def test_a_search_that_varies_fails(gate, monkeypatch):
    retrieve, calls = Retriever.retrieve, iter(range(10_000))

    def varying(*arguments):
        found = retrieve(*arguments)
        return found.model_copy(update={"reranked": found.reranked[:: 1 if next(calls) % 2 else -1]})

    monkeypatch.setattr(Retriever, "retrieve", varying)
    assert "search is repeatable" in subjects(gate("run", "--json"))


def test_a_document_missing_from_the_index_fails(gate, monkeypatch):
    upload = VectorStore._upload
    monkeypatch.setattr(VectorStore, "_upload", lambda store, points: upload(store, points[1:]))
    assert "every document is in the index" in subjects(gate("run", "--json"))


@pytest.mark.parametrize("damage", [{"text": "word " * 300}, {"title": ""}])
def test_an_unsound_chunk_fails(gate, monkeypatch, damage):
    chunks = KnowledgeBase.chunks.func
    damaged = property(lambda library: [chunks(library)[0].model_copy(update=damage), *chunks(library)[1:]])
    monkeypatch.setattr(KnowledgeBase, "chunks", damaged)
    assert "every chunk fits the embedder" in subjects(gate("run", "--json"))


def test_a_crash_stays_in_the_mean_and_outranks_a_regression(gate, library, monkeypatch):
    from atlas.answering.composer import compose

    monkeypatch.setattr(
        "atlas.agent.nodes.question.draft.compose", lambda turn: 1 / 0 if "printers" in turn.question else compose(turn)
    )
    edit(library / "accounts.yaml", "fine: 3.50", "fine: 4.50")
    finished = gate("run", "--json")
    assert finished.code == 2
    assert {finding["kind"] for finding in finished.json["findings"]} == {"incomplete", "regression"}
    assert finished.json["scores"]["flat_lookup"]["retrieval/hit"] == 0.75
    assert [case["first_failing_layer"] for case in finished.json["cases"] if case["error"]] == [None]
    assert "cannot be a baseline" in gate("accept", "--reason", "Hide it.", "--rebuilds", 0).err


def with_baseline(library, changes, tolerances=None):
    baseline = Baseline.model_validate_json((library / "baseline/scores.json").read_text())
    for case, value in changes.items():
        baseline.values["flat_lookup"]["retrieval/hit"][case] = value
    return baseline.model_copy(update={"tolerances": tolerances or {}})


def with_a_miss(run: Run, case):
    next(result for result in run.results if result.name == case).score(HIT).value = 0
    return run


def test_one_lost_case_fails_even_when_the_average_rose(gate, library):
    gate("run")
    findings = findings_of(
        with_a_miss(find_run("library"), "parking"), with_baseline(library, {"returns": 0, "printing": 0})
    )
    assert [(finding.subject, finding.cases) for finding in findings] == [
        ("flat_lookup fell on retrieval/hit (0.500 to 0.750)", ["parking"])
    ]
    assert "expected: guides/parking#intro" in findings[0].details[0]


def test_a_fall_within_the_measured_tolerance_passes(gate, library):
    gate("run")
    baseline = with_baseline(library, {}, {"flat_lookup": {"retrieval/hit": 0.25}})
    assert findings_of(with_a_miss(find_run("library"), "parking"), baseline) == []


def test_a_large_unexplained_gain_fails(gate, library):
    gate("run")
    (finding,) = findings_of(find_run("library"), with_baseline(library, {"returns": 0, "printing": 0, "parking": 0}))
    assert "rose too far" in finding.subject


def test_a_reranker_that_costs_recall_trips_the_guardrail(gate, library):
    gate("run")
    latest = find_run("library")
    (guardrail,) = [row for row in latest.studies if row.guardrail]
    latest.studies = [StudyRow(**guardrail.model_dump() | {"difference": paired_difference([1] * 8, [0] * 8)})]
    assert [finding.subject for finding in findings_of(latest, with_baseline(library, {}))] == [
        "guardrail: reranker hurts R@2"
    ]


def test_show_compare_and_history_point_at_the_fault(gate, library, tmp_path):
    gate("run")
    edit(library / "graph.yaml", "links: {room: [tower-room]}", "links: {desk: [tower-room]}")
    edit(library / "cases/relational.yaml", "close?", "close? <b>|")
    first_bad = gate("run", "--json", "--junit", "junit.xml", "--markdown", "report.md").json["id"]
    assert "First failing layer: traversal" in gate("show", "room-closing").out
    assert {change["case"] for change in gate("compare", "--json").json["cases"]} == {"room-closing"}
    gate("run")
    assert {(t["slice"], t["fell_at"]) for t in gate("history", "--json").json["trends"]} == {("relational", first_bad)}
    failed = ElementTree.parse(tmp_path / "junit.xml").findall("testcase[failure]")
    assert [test.get("name") for test in failed] == ["room-closing"]
    assert "relational fell on traversal/path" in (tmp_path / "report.md").read_text()


def test_the_tolerance_is_how_far_a_rebuild_moves_a_score(gate, library):
    domain = Domain(library)
    first = find_run(domain.declared.name)
    rebuilt = first.model_copy(deep=True)
    flat = [result for result in rebuilt.results if result.case.slice == "flat_lookup"]
    next(grade for grade in flat[0].scores if grade.measure == HIT).value = 0
    saved = json.loads(accept(domain, first, "Noisy.", [rebuilt]).read_text())
    assert saved["tolerances"] == {"flat_lookup": {"retrieval/hit": 0.25}}


def test_accept_keeps_its_reason_and_run_and_finds_a_rebuild_the_same(gate, library):
    edit(library / "domain.toml", "You answer for", "You speak for")
    justifying = gate("run", "--json").json["id"]
    assert gate("accept", "--reason", "A new voice.").code == 0
    baseline = json.loads((library / "baseline/scores.json").read_text())
    assert [baseline[key] for key in ("reason", "run", "rebuilds", "tolerances")] == [
        "A new voice.",
        justifying,
        1,
        {},
    ]
    assert gate("run").code == 0


def test_only_a_release_run_reads_the_holdout(gate, library):
    assert [case["name"] for case in gate("run", "--holdout", "--json").json["cases"]] == ["unseen-limit"]
    (library / "cases/holdout/accounts.yaml").write_text("not: [valid")
    assert (gate("run").code, gate("check").code, gate("run", "--holdout").code) == (0, 0, 2)


def test_any_two_settings_can_be_compared(gate):
    rows = gate("study", "k=1", "k=3,rerank=false", "--json").json
    assert [(row["metric"], row["difference"]["cases"]) for row in rows] == [
        ("hit", 5),
        ("RR", 5),
        ("nDCG@10", 5),
    ]
    assert "colour" in gate("study", "colour=red", "k=1").err


def test_tiers_1_and_2_run_alone_but_cannot_be_a_baseline(gate, library):
    edit(library / "tools.py", "2028-01-01", "2029-01-01")
    assert gate("run", "--retrieval-only").code == 0
    assert "only some layers" in gate("accept", "--reason", "Half a run.").err
    edit(library / "graph.yaml", "links: {room: [tower-room]}", "links: {desk: [tower-room]}")
    assert "fell on traversal/edges" in subjects(gate("run", "--retrieval-only", "--json"))


def test_the_html_report_shows_what_fell_and_keeps_text_as_text(gate, library, tmp_path):
    edit(library / "graph.yaml", "links: {room: [tower-room]}", "links: {room: [garden-room]}")
    edit(library / "cases/flat_lookup.yaml", "the printers?", "the printers? <script src=x></script>")
    assert gate("run").code == 1
    page = BeautifulSoup(max(tmp_path.glob("runs/library/*.html")).read_text(), "lxml")
    assert not page.select("script, link, [src]")
    assert "<script src=x>" in page.text
    assert page.select_one(".grid td.fell").text == "0/1 ▼1"
    assert page.find(id="case-room-closing").select_one(".first dt").text.startswith("traversal")
    assert len(page.select("#history figure")[0].select("circle")) == 2
    assert page.select("#studies svg")
    assert f"{find_run('library').started:%Y-%m-%d %H:%M}" in page.find(id="history").text


@pytest.mark.parametrize("left", ["# Returning books\n\nWe are glad to have them back.", None])
def test_a_deleted_sentence_or_article_is_one_finding_and_not_the_routers(gate, library, left):
    article = library / "documents/guides/story-time.md"
    article.write_text(left) if left else article.unlink()
    finished = gate("run", "--json")
    (finding,) = finished.json["findings"]
    miss = finding["misses"][0]
    assert (finished.code, finding["layer"], miss["case"]) == (2, "retrieval", "story-time")
    assert miss["expected"] == '"every Saturday morning", which guides/story-time no longer says'
    assert "route" not in subjects(finished)
    held, of = re.search(r"(\d+) of (\d+) invariants hold", gate("show").out).groups()
    assert int(of) - int(held) == 2


def test_two_faults_are_two_findings_with_the_earlier_layer_first(gate, library):
    edit(library / "tools.py", "2028-01-01", "2029-01-01")
    edit(library / "domain.toml", "You answer for", "You speak for")
    (library / "documents/guides/story-time.md").unlink()
    assert [each["layer"] for each in gate("run", "--json").json["findings"]] == ["retrieval", "prompt", "action"]


def test_a_run_prints_one_screen_with_the_verdict_first(gate, library):
    edit(library / "domain.toml", "You answer for", "You speak for")
    lines = gate("run").out.splitlines()
    assert (lines[0].startswith("FAILED"), len(lines) <= 24) == (True, True)
    assert "You [-answer-] [+speak+] for" in "\n".join(lines)
    assert Path(lines[-2].removeprefix("The report is ")).is_file()
    assert "Routing" in gate("run", "--verbose").out


def test_a_failed_relation_names_its_other_case(gate, library):
    reworded = 'format: 1\nslice: reworded\ncases: [{id: again, like: parking, question: "let me talk to a person"}]'
    (library / "cases/reworded.yaml").write_text(reworded)
    gate("run")
    (relation,) = [each for each in gate("show", "again", "--json").json[0]["grades"] if each["layer"] == "relation"]
    assert relation["expected"] == 'rendered, as for parking ("where can I leave my car?")'


@pytest.mark.parametrize("objection", [None, "is not to my taste"])
def test_a_review_that_is_always_of_one_mind_breaks_an_invariant(gate, monkeypatch, objection):
    monkeypatch.setattr("atlas.answering.review.Review.__call__", lambda *_: objection)
    assert [each["layer"] for each in gate("run", "--json").json["findings"]] == ["review"]


def test_an_article_that_cannot_be_read_is_named_by_the_gate(gate, library):
    (library / "documents/guides/archive.md").write_text("")
    assert "archive.md has no text" in gate("run").out


def test_an_oracle_that_disagrees_with_a_known_fact_fails(gate, library):
    (library / "cases/known-facts.yaml").write_text("format: 1\nknown: [{customer: M1, facts: {fine: €3.50}}]")
    assert gate("run").code == 0
    edit(library / "cases/known-facts.yaml", "€3.50", "false")
    assert "fine of M1 on 2026-03-10 is True" in gate("run").out


def test_a_retrieval_only_run_has_all_of_tiers_1_and_2(gate):
    report = gate("run", "--retrieval-only", "--json").json
    assert (report["exit_code"], report["shares"]["retrieval"]) == (0, 1)
    assert any(row["guardrail"] for row in report["studies"])


SCORER = """
from evals.scorers import Measure, scorer

@scorer("brevity", "composer")
def brevity(context):
    yield Measure("reply", "brief").score(len(context.turn.reply) < {}, "a short reply", context.turn.reply)
"""


def test_a_domains_scorer_is_gated_and_a_saved_run_is_rescored_without_playing(atlas_eval, library, monkeypatch):
    (library / "scorers.py").write_text(SCORER.format(1000))
    atlas_eval("run")
    atlas_eval("accept", "--reason", "With our scorer.", "--rebuilds", 0)
    monkeypatch.setattr(Harness, "play", None)
    assert atlas_eval("rescore", "--json").json["scores"]["flat_lookup"]["reply/brief"] == 1
    (library / "scorers.py").write_text(SCORER.format(10))
    finished = atlas_eval("rescore", "--json")
    assert finished.code == 1
    assert "flat_lookup fell on reply/brief" in subjects(finished)


def test_a_scorer_that_crashes_is_named(atlas_eval, library):
    (library / "scorers.py").write_text(SCORER.format("None"))
    assert "Fix the scorer 'brevity'" in atlas_eval("run").err


def test_a_node_that_replies_past_the_guard_breaks_an_invariant(gate, monkeypatch):
    def blurt(components, turn, dialogue):
        turn.reply = "You owe nothing at all."

    unguarded = {**NODES, "fixed_reply": Node(blurt, "reply"), "draft": Node(lambda *_: None, "fixed_reply")}
    monkeypatch.setattr("evals.harness.harness.build_agent", partial(build_agent, nodes=unguarded))
    assert "invariant broken: every reply passed the guard" in subjects(gate("run", "--json"))


@pytest.mark.parametrize("reply", ["You have no fine to pay.", "I've renewed your card."])
def test_a_fixed_reply_cannot_vouch_for_itself(gate, library, reply):
    edit(library / "domain.toml", "I can only help with the library.", reply)
    assert "invariant broken: the fixed replies pass the guard" in subjects(gate("run", "--json"))


def test_a_baseline_from_before_the_stricter_leak_check_keeps_the_check_that_it_passed(gate, library):
    edit(library / "wording/statements/all.yaml", "Your fine comes to {fine}.", "Your fine is {fine}.")
    assert "the golden set is not sound" in subjects(gate("run", "--json"))
    edit(library / "baseline/scores.json", ',\n "leak_check": "near copies"', "")
    assert gate("run").code == 0


def test_the_layers_up_to_the_prompt_pass_alone_on_an_untouched_example(tmp_path):
    run_command("atlas", "init", "gym", "--example", "gym")
    assert run_command("atlas-eval", "run", "--retrieval-only", "--json", "--domain", "gym").json["findings"] == []
