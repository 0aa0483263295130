import json
from pathlib import Path

import pytest

from tests.helpers import edit
from tests.scripted_model import says

IMPORTS = """
from deepeval import metrics
from deepeval.test_case import SingleTurnParams
from evals.scorers import Measure, deepeval_scorer, scorer
"""
POLITE = """
polite = deepeval_scorer("polite", lambda model: metrics.GEval(
    name="polite", evaluation_steps=["Is it polite?"], evaluation_params=[SingleTurnParams.ACTUAL_OUTPUT], model=model
), judge="critic")
"""


@pytest.fixture
def scorers(library):
    return lambda source: (library / "scorers.py").write_text(IMPORTS + source)


def test_a_deepeval_metric_is_in_the_baseline_the_gate_and_the_report(atlas_eval, library, scorers):
    scorers('tidy = deepeval_scorer("tidy", metrics.PatternMatchMetric(pattern=r"(?s)[^!]*"))')
    atlas_eval("run")
    assert atlas_eval("accept", "--reason", "With deepeval.", "--rebuilds", 0).code == 0
    baseline = json.loads((library / "baseline/scores.json").read_text())
    assert baseline["values"]["flat_lookup"]["reply/tidy"]["parking"] == 1
    edit(library / "documents/guides/parking.md", "town hall.", "town hall!")
    finished = atlas_eval("run", "--json")
    assert (finished.code, finished.json["scores"]["flat_lookup"]["reply/tidy"]) == (1, 0.75)
    assert "fell on reply/tidy" in json.dumps(finished.json["findings"])
    table = Path(f"runs/library/{finished.json['id']}.html").read_text().partition("own scorers")[2]
    assert "reply/tidy" in table
    assert "3/4" in table


def test_a_metrics_judge_is_recorded_once_and_then_replayed(eval_with_model, endpoint, scorers):
    scorers(POLITE)
    arguments = ("run", "--case", "parking", "--json")
    assert "--record-scorers" in eval_with_model(*arguments).err
    assert endpoint.requests == []
    endpoint.script = [says('{"score": 2, "reason": "It is curt."}')]
    recorded = eval_with_model(*arguments, "--record-scorers").json["scores"]
    assert ([each["model"] for each in endpoint.requests], recorded["flat_lookup"]["reply/polite"]) == (["critic"], 0)
    assert eval_with_model(*arguments).json["scores"] == recorded
    assert len(endpoint.requests) == 1
    assert "0.20. It is curt." in eval_with_model("show", "parking", "--json").out


def test_a_judge_that_gives_no_score_fails_the_case_and_says_so(eval_with_model, endpoint, scorers):
    scorers(POLITE)
    endpoint.script = [says("Lovely.")]
    finished = eval_with_model("run", "--case", "parking", "--json", "--record-scorers")
    assert finished.json["scores"]["flat_lookup"]["reply/polite"] == 0
    assert "did not fit its schema" in eval_with_model("show", "parking", "--json").out


def test_metrics_of_tools_and_conversations_get_their_own_kind_of_test_case(eval_with_model, endpoint, scorers):
    scorers(
        'tools = deepeval_scorer("tools", lambda model: metrics.ToolCorrectnessMetric(model=model), layer="action")\n'
        'talk = deepeval_scorer("talk", lambda model: metrics.TurnRelevancyMetric(model=model), kind="metric")'
    )
    endpoint.script = [says('{"verdict": "yes", "reason": "Fine."}')]
    arguments = ("--case", "renewal", "--case", "parking", "--json", "--record-scorers")
    scores = eval_with_model("run", *arguments).json["scores"]
    assert (scores["accounts"]["action/tools"], scores["accounts"]["reply/talk"]) == (1, 1)
    assert "action/tools" not in scores["flat_lookup"], "that case expects no tools"


@pytest.mark.parametrize(
    ("decorator", "body", "said"),
    [
        ("@scorer", "pass", "Give the scorer a name"),
        ('@scorer("mine", "compser")', "pass", "'compser' is no system"),
        ('@scorer("mine")', "yield True", "it gave True"),
        ('@scorer("mine")', 'yield Measure("reply", "words").score(80)', "Give one from 0 to 1"),
        ('@scorer("mine")', 'yield Measure("reply", "words").score(float("nan"))', "Give one from 0 to 1"),
        ('@scorer("mine")', 'return Measure("reply", "correct").score(1)', "reply/correct is scored already"),
    ],
)
def test_a_mistake_in_a_scorer_is_named(atlas_eval, scorers, decorator, body, said):
    scorers(f"{decorator}\ndef mine(context):\n    {body}")
    finished = atlas_eval("run", "--case", "parking")
    assert (finished.code, said in finished.err) == (2, True)
