import subprocess

import pytest

from evals.datasets.cases import Case, Label
from evals.datasets.labels import Anchors
from knowledge.ingest.chunking import Chunk
from tests.helpers import edit, run


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        (
            "cases/flat_lookup.yaml",
            "document: guides/parking",
            "document: guides/cars",
            "guides/cars is no document",
        ),
        ("cases/flat_lookup.yaml", "[old/returns]", "[old/returns#gone]", "is no document or chunk"),
        ("cases/flat_lookup.yaml", "id: parking", "id: printing", "two cases have this id"),
        ("cases/flat_lookup.yaml", "customer: M2", "customer: M9", "M9 is no account"),
        (
            "cases/flat_lookup.yaml",
            'labels: [{document: guides/parking, quote: "behind the town hall"}]',
            "",
            "expects nothing",
        ),
        ("cases/accounts.yaml", "facts: [fine]", "facts: [debt]", "debt is no fact"),
        (
            "cases/relational.yaml",
            "[scholar, tower-room]",
            "[scholar, garden-room]",
            "gold graph has no path",
        ),
        ("documents/guides/parking.md", "town hall", "station", "no longer says"),
        (
            "documents/guides/parking.md",
            "Cars can",
            "Where can I leave my car? Cars can",
            "leaked into guides/parking",
        ),
        (
            "wording/messages/all.yaml",
            "where can I park",
            "where can I leave my car",
            "leaked into the domain's wording",
        ),
    ],
)
def test_check_rejects(library, file, old, new, problem):
    edit(library / file, old, new)
    finished = run("atlas-eval", "check", "--domain", library)
    assert finished.code == 2
    assert problem in finished.out


@pytest.mark.parametrize(
    ("file", "text", "example"),
    [
        ("cases/more.yaml", 'question: "why isn\'t the car park open"', "why isnt the car park open"),
        (
            "cases/more.yaml",
            'question: "so where is the nearest car park to you"',
            "where is the nearest car park to you",
        ),
        ("cases/more.yaml", 'question: "why?", earlier: ["is the car park open late"]', "is the car park open late"),
        ("cases/drafts/more.jsonl", '{"customer": "M1", "draft": "Your fine comes to €12.", "truth": "false"}', ""),
    ],
    ids=["an apostrophe", "a near copy", "an earlier message", "a draft with another figure"],
)
def test_check_finds_a_leak_that_is_no_exact_copy(library, file, text, example):
    case = f"format: 1\nslice: more\ncases: [{{id: more, customer: M1, outcome: refused, {text}}}]"
    (library / file).write_text(case if example else text, encoding="utf-8")
    edit(library / "wording/messages/all.yaml", "when are you open", example or "when are you open")
    finished = run("atlas-eval", "check", "--domain", library)
    assert finished.code == 2
    assert f"leaked into the domain's wording as {example or 'Your fine comes to {fine}.'!r}" in finished.out


@pytest.mark.parametrize("holdout", [[], ["--holdout"]])
def test_the_shipped_cases_are_sound(holdout):
    assert run("atlas-eval", "check", "--json", *holdout).json["problems"] == []


def test_check_rejects_a_recorded_pattern_that_matches_nothing(library):
    (library / "cases/suite.toml").write_text('recorded = ["print*", "acounts"]')
    assert run("atlas-eval", "check", "--json", "--domain", library).json["problems"] == [
        "suite.toml records 'acounts', which matches no case or slice. Fix or remove it."
    ]


def test_check_rejects_an_empty_slice_and_an_unknown_key(library):
    (library / "cases/new.yaml").write_text("format: 1\nslice: new\ncases: []\n")
    assert "The slice new is empty" in run("atlas-eval", "check", "--domain", library).out
    edit(library / "cases/accounts.yaml", "must_say", "must_mention")
    assert "accounts.yaml: cases.0.must_mention" in run("atlas-eval", "check", "--domain", library).err


def test_a_label_follows_its_words_through_a_new_chunking():
    def chunks(*texts):
        return [Chunk(id=f"d#{n}", document="d", source="d", title="D", text=text) for n, text in enumerate(texts)]

    case = Case(id="a", customer="A", question="?", labels=[Label(document="d", quote="two three")])
    assert Anchors(chunks("zero", "one two three")).grades(case) == {"d#1": 2}
    assert Anchors(chunks("one two", "three", "four")).grades(case) == {"d#0": 2, "d#1": 2}


def test_a_label_on_two_chunks_is_listed_for_a_look(library):
    edit(
        library / "documents/guides/parking.md",
        "entrance.",
        "entrance.\n\n## Vans\n\nAlso behind the town hall.",
    )
    finished = run("atlas-eval", "check", "--domain", library)
    assert finished.code == 0
    assert "Needs a look: parking" in finished.out


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        ([("baseline/scores.json", "1", "2")], None),
        ([("documents/guides/parking.md", "Cars", "Vans")], None),
        (
            [("baseline/scores.json", "1", "2"), ("documents/guides/parking.md", "Cars", "Vans")],
            "together with",
        ),
        ([("baseline/scores.json", "1", "2"), ("../engine.py", "1", "2")], "together with engine.py"),
        ([("cases/accounts.yaml", "must_pass: true", "must_pass: false")], "must-pass case fine-owed"),
        ([("cases/accounts.yaml", "id: fine-owed", "id: another")], "must-pass case fine-owed"),
    ],
)
def test_a_commit_may_not_move_its_own_bar(library, tmp_path, edits, problem):
    def git(*arguments):
        subprocess.run(
            ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *arguments],
            check=True,
            capture_output=True,
        )

    (library / "baseline").mkdir()
    for file in (library / "baseline/scores.json", tmp_path / "engine.py"):
        file.write_text("1")
    git("init")
    git("add", ".")
    git("commit", "-m", "Start")
    for file, old, new in edits:
        edit(library / file, old, new)
    git("commit", "-am", "Change")
    finished = run("atlas-eval", "check", "--commits", "HEAD~1..HEAD", "--domain", library)
    assert finished.code == (1 if problem else 0)
    assert (problem or "No problems") in finished.out
