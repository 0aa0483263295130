"""A wrong reply is put down to the step that spoilt it."""

import pytest

from atlas.guard.findings import Breach, Check
from tests.scripted_model import says

CASES = """
format: 1
slice: probes
cases:
  - id: key
    customer: M1
    question: "how do I get into the archive?"
    profile: naive
    outcome: answered
    must_say: [Scholar]
  - {id: car, like: parking}
"""


def first_failures(atlas_eval):
    return {case["name"]: case["first_failing_layer"] for case in atlas_eval("run", "--json").json["cases"]}


@pytest.mark.parametrize("reply", ["Good day.", "NO_ANSWER"])
def test_a_models_failure_is_laid_at_search_or_at_its_draft(eval_with_model, endpoint, library, reply):
    (library / "cases/probes.yaml").write_text(CASES)
    (library / "cases/suite.toml").write_text('recorded = ["probes"]')
    endpoint.script = [says(reply)]
    assert eval_with_model("record").code == 0
    failures = first_failures(eval_with_model)
    assert (failures["key@model"], failures["car@model"], failures["car"]) == ("retrieval", "draft", None)


def test_a_needless_refusal_is_laid_at_retrieval(atlas_eval, monkeypatch):
    monkeypatch.setenv("ATLAS_ANSWER_THRESHOLD", "1")
    assert first_failures(atlas_eval)["parking"] == "retrieval"


def test_a_right_answer_that_is_held_is_laid_at_the_guard(atlas_eval, monkeypatch):
    held = Check(breaches=[Breach(rule="unsourced_code", text="all of it")])
    monkeypatch.setattr("atlas.guard.guard.Guard.check", lambda *_: held.model_copy())
    assert first_failures(atlas_eval)["parking"] == "guard"
