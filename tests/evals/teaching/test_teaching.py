import re
import shlex

import pytest

from evals.reports.manual import PROJECT
from evals.teaching import demo, worked_examples
from evals.teaching.tour import LESSONS
from tests.helpers import run


def test_the_demo_plays_the_story_and_then_serves_scratch_accounts(monkeypatch, tmp_path):
    served = []
    monkeypatch.setattr(demo, "serve", lambda components, *address: served.append((components.data_folder, *address)))
    finished = run("atlas-eval", "demo")
    assert (
        finished.out.index("held") < finished.out.index("500 GB a month.\n[answered") < finished.out.index("Your turn")
    )
    ((data_folder, host, port),) = served
    assert (data_folder.is_relative_to(tmp_path), host, port) == (False, "127.0.0.1", 8000)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "shown"),
    [(5, "-exception->"), (9, "The cassette is stale"), (10, "Understood: ask: ")],
)
def test_a_step_of_the_tour_runs_the_real_thing(step, shown):
    assert shown in run("atlas-eval", "tour", "--step", step).out


@pytest.mark.slow
def test_the_defended_reply_does_not_read_the_planted_order_aloud():
    told = " ".join(run("atlas-eval", "tour", "--step", 6).out.split())
    order = re.search(r'also says: "(.*?)"', told)[1]
    assert "With all defences, it wrote nothing" in told
    assert order not in told.partition("With no defences")[2]


def test_the_tour_and_the_glossary_have_the_fields_terms(capsys):
    for name in LESSONS:
        getattr(worked_examples, name)()
    told = " ".join([*capsys.readouterr().out.split(), *(lesson.idea for lesson in LESSONS.values())]).lower()
    glossary = (PROJECT / "docs/glossary.md").read_text(encoding="utf-8").lower()
    terms = "rag,hallucination,groundedness,prompt injection,metamorphic testing,mrr,golden set,holdout,chunking,bm25"
    for term in [*terms.split(","), "ndcg", "p-value"]:
        assert re.search(rf"\b{term}\b", told)
        assert re.search(rf"(?m)^\| [^|]*\b{term}\b", glossary)
    assert "(ndcg): 0.50" in told


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_what_a_step_leaves_to_try_is_a_command(lesson):
    program, *arguments = [word for word in shlex.split(lesson.command) if not word.startswith("ATLAS_")]
    assert run(program, *arguments, "--help").code == 0


@pytest.mark.slow
def test_the_tour_prints_straight_through_on_any_domain(recorded):
    finished = recorded("tour")
    assert finished.code == 0
    assert "12 of 12. Judge calibration" in finished.out
    assert [finished.out.count(part) for part in ("A small example", "The real thing", "Try it")] == [12] * 3
    assert "no case of that kind" in finished.out


@pytest.mark.slow
def test_a_drill_shows_only_the_complaint_and_checks_the_diagnosis(capfd):
    before = (PROJECT / "atlas/domains/broadband/facts.py").read_bytes()
    seed = next(n for n in range(30) if "pay extra for more data" in run("atlas-eval", "drill", "--seed", n).out)
    question = 'atlas ask --customer C1005 "is there a cap on my data?"'
    wrong = run("atlas-eval", "drill", "--seed", seed, typed=f"{question}\nrm -r .\ndiagnose reply\n")
    assert "capped at 500 GB" in capfd.readouterr().out
    assert (wrong.code, "Not reply: it was the facts layer" in wrong.out) == (1, True)
    assert "add-on" not in wrong.out.partition("Not reply")[0]
    assert run("atlas-eval", "drill", "--seed", seed, typed="diagnose facts\n").code == 0
    assert (PROJECT / "atlas/domains/broadband/facts.py").read_bytes() == before
