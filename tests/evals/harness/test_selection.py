import pytest

from tests.helpers import edit


@pytest.fixture
def accepted(atlas_eval):
    atlas_eval("run")
    assert atlas_eval("accept", "--reason", "The first baseline.", "--rebuilds", 0).code == 0
    return atlas_eval


def played(command, *options):
    finished = command("run", "--json", *options)
    return finished.code, {each["name"] for each in finished.json["cases"]}


def test_a_part_is_held_to_its_part_of_the_baseline_and_cannot_replace_it(accepted):
    assert played(accepted, "--case", "p*") == (0, {"printing", "parking"})
    assert played(accepted, "--slice", "accounts", "--case", "returns") == (0, {"fine-owed", "renewal", "returns"})
    assert accepted("rescore").code == 0
    assert accepted("compare", "--json").json["cases"] == []
    assert "played only --case returns --slice accounts" in accepted("accept", "--reason", "No.").err
    assert played(accepted, "--slice", "drafts") == (0, set())


def test_failed_remembers_each_case_until_it_passes(accepted, library):
    assert played(accepted, "--failed") == (0, set())
    cases = library / "cases/flat_lookup.yaml"
    edit(cases, "must_say: [red hatch]", "must_say: [blue hatch]")
    assert accepted("run").code == 1
    assert played(accepted, "--case", "parking") == (0, {"parking"})
    assert played(accepted, "--failed") == (1, {"returns"})
    assert played(accepted, "--failed", "--slice", "accounts") == (0, set())
    edit(cases, "blue hatch", "red hatch")
    assert accepted("rescore").code == 0, "a fixed label needs no new run"
    assert played(accepted, "--failed") == (0, set())


def test_a_case_brings_the_one_that_it_is_like_and_a_conversation_its_turns(atlas_eval, library):
    (library / "cases/more.yaml").write_text(
        "format: 1\nslice: more\ncases:\n- {id: again, like: parking, question: 'is there a car park?'}\n"
        "- {id: talk, customer: M1, turns: [{question: hello, writes: []}, {question: thanks, writes: []}]}\n"
    )
    assert played(atlas_eval, "--case", "again@model", "--case", "talk")[1] == {"again", "parking", "talk~1", "talk~2"}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--case", "parkng"], "Did you mean parking?"),
        (["--slice", "acounts"], "Did you mean accounts?"),
        (["--failed"], "There is no run"),
        (["--slice", "drafts", "--retrieval-only"], "Nothing that --slice drafts chooses"),
    ],
)
def test_choosing_nothing_is_an_error(atlas_eval, options, said):
    finished = atlas_eval("run", *options)
    assert (finished.code, said in finished.err) == (2, True)
