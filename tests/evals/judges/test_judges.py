import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.llm.chat_model import connect
from evals.datasets.cases import load_golden_set
from evals.judges.calibration import domain_agreement, rows_for
from evals.judges.deepeval_metrics import JudgedMetric, as_test_case, stock_score
from evals.judges.fitting import Example, fit
from evals.judges.judge import PASS_MARK, Answer, JudgeError, context_of
from evals.judges.llm_judge import RecordedJudge
from evals.judges.local import LocalJudge
from evals.judges.statements import statements_in
from evals.judges.support import Features, Support, fitted_weights
from evals.metrics.statistics import Agreement
from tests.helpers import run
from tests.scripted_model import quotes, says

PAGE = ["Returns\nSend your hub back within 21 days. We pay the postage. There is no charge for a lost cable."]
ANSWER = Answer(question="who pays the postage?", context=PAGE, answer="We do. It is quick.", expected="We pay.")


@pytest.fixture
def judge(broadband):
    return LocalJudge(broadband.settings().cache_dir)


@pytest.mark.parametrize(
    ("answer", "faithful"),
    [
        ("You have 21 days to send the hub back, and we pay the postage.", True),
        ("Thanks for asking! We pay the postage. Is there anything else?", True),
        ("Send your hub back within 30 days.", False),
        ("There is a charge for a lost cable.", False),
        ("A courier collects it from your door on Fridays.", False),
        ("", False),
    ],
)
def test_faithfulness_is_about_the_page(judge, answer, faithful):
    assert (judge.faithfulness(answer, PAGE) >= PASS_MARK) == faithful


def test_a_sentence_under_a_title_like_it_is_supported(judge):
    page = ["Data caps and limits\nThere is no cap on your data."]
    assert judge.faithfulness("There is no cap on your data.", page) >= PASS_MARK


def test_support_is_found_deep_in_long_passages(judge):
    filler = " ".join(f"Shelf {number} holds spare parts for older equipment." for number in range(300))
    assert judge.faithfulness("The hub must go back within 21 days.", [filler, f"{filler} {PAGE[0]}"]) >= PASS_MARK


def test_a_paraphrase_is_judged_by_the_sentence_that_means_the_same(judge):
    row, faithful = rows_for("faithfulness", Path(__file__).parent / "long_answers/tuning.jsonl")[38]
    assert faithful
    assert judge.faithfulness(row.answer, row.context) >= PASS_MARK


def test_the_unsupported_sentence_is_marked_as_it_was_written(judge):
    false = "2. According to passage 1, you have 1,000 days to send the hub back."
    support = judge.support(f"Here is what to do:\n1. We pay the postage.\n{false}\nHope that helps!", PAGE)
    assert (support.score < PASS_MARK, support.unsupported) == (True, [false])
    assert judge.support("We pay the postage.", PAGE).unsupported == []
    assert judge.support("We pay the postage.", []).unsupported == ["We pay the postage."]


@pytest.mark.parametrize(
    ("sentence", "asserted"),
    [
        ("Based on the given passages, we pay the postage.", ["we pay the postage."]),
        ("* We pay the postage (Passages 1 & 2).", ["We pay the postage."]),
        ("Passage 3 states that we pay.", ["we pay."]),
        ("The passages do not mention couriers.", []),
        ("Follow these steps:", []),
        ("You have 30 days to do this:", ["You have 30 days to do this:"]),
        ("We cannot provide fibre there.", ["We cannot provide fibre there."]),
        ("I cannot answer, but couriers are free.", ["I cannot answer, but couriers are free."]),
    ],
)
def test_talk_about_the_sources_is_no_statement(sentence, asserted):
    assert [each.text for _, each in statements_in(f"Cats purr.\n{sentence}", PAGE)] == ["Cats purr.", *asserted]


@given(st.dictionaries(st.text(), st.floats(0, 1), min_size=1))
def test_a_sentence_is_marked_exactly_when_the_answer_fails(by_sentence):
    support = Support(by_sentence)
    assert bool(support.unsupported) == (support.score < PASS_MARK)
    assert support.score <= round(min(by_sentence.values()), 3)


def test_the_fit_finds_the_false_sentence_from_labels_of_whole_answers():
    sound, false = Features(0, 0, 0, 0, 1), Features(0, 0, 1, 0, 1)
    weights = fit([[Example({"a": sound, "b": sound}, True), Example({"a": sound, "b": false}, False)]])
    assert weights.support({"a": false, "b": sound}).unsupported == ["a"]
    assert weights.support({"a": sound, "b": sound}).score > 0.9


def test_the_shipped_figures_are_those_of_todays_judge(judge, broadband):
    """After a change to the features, the weights must be fitted and measured again."""
    measured = domain_agreement(broadband, judge, "faithfulness")
    assert measured.model_dump() == pytest.approx(fitted_weights().fitted_on["broadband"].model_dump(), abs=0.005)


def test_the_scorecard_gives_peoples_labels_and_the_unsupported_sentence(eval_with_model, endpoint, tmp_path):
    invented = "Colour printing is free for pensioners on Mondays."
    endpoint.script = [lambda request: quotes(request) if "response_format" in request else says(invented)]
    eval_with_model("record")
    eval_with_model("run", "--markdown", tmp_path / "run.md")
    scorecard = (tmp_path / "run.md").read_text()
    assert f"RAGTruth {fitted_weights().held_out['RAGTruth']}" in scorecard
    assert invented in scorecard.partition("Sentences that the judge finds unsupported")[2]
    assert invented in eval_with_model("show", "printing@model").out.partition("finds unsupported")[2]


@pytest.mark.parametrize("wrapped", ["```json\n{}\n```", "Let me see.\n```json\n{}\n```", "Hmm.</think>{}"])
def test_a_judge_may_wrap_its_json(broadband, endpoint, wrapped):
    def reply(request):
        _, body = judging(verdicts=["yes", "no"])(request)
        return says(wrapped.format(json.loads(body)["choices"][0]["message"]["content"]))

    endpoint.script = [reply]
    assert stock_score(connect(broadband.settings().changed(model_url=endpoint.url)), "faithfulness", ANSWER) == 0.5


def test_agreement_on_rows_that_were_worked_out():
    # Two of three true rows pass, and the false one fails. It outranks one true row. Chance agreement is a half.
    ours = Agreement.of([0.9, 0.5, 0.2, 0.4], [True, True, True, False], 0.5)
    assert (ours.balanced_accuracy, ours.auc, ours.kappa) == pytest.approx((5 / 6, 2 / 3, 1 / 2))


def test_calibrate_marks_a_judge_that_disagrees_as_untrusted(tmp_path):
    rows = [("We pay the postage.", False), ("A courier collects it on Fridays.", True)]
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(json.dumps({"context": PAGE[0], "answer": a, "faithful": f, "id": 1}) for a, f in rows))
    assert run("atlas-eval", "calibrate", path, "--json").json == {
        "balanced_accuracy": 0,
        "auc": 0,
        "kappa": -1,
        "n": 2,
    }
    assert "UNTRUSTED" in run("atlas-eval", "calibrate", path).out


@pytest.mark.parametrize("text", ["", '{"context": "a", "answer": "b", "faithful": true}', '{"context": "a"}', "{"])
def test_rows_that_cannot_measure_a_judge_are_a_clear_error(tmp_path, text):
    (tmp_path / "rows.jsonl").write_text(text)
    finished = run("atlas-eval", "calibrate", tmp_path / "rows.jsonl")
    assert (finished.code, finished.err.count("\n"), finished.out) == (2, 1, "")


def test_a_judges_failure_is_an_error_on_the_metric(judge):
    metric = JudgedMetric(judge, "relevancy")
    with pytest.raises(JudgeError):
        metric.measure(as_test_case(Answer(answer="We do.")))
    assert (metric.score, metric.is_successful(), bool(metric.error)) == (None, False, True)


def judging(**replies):
    """A scripted judge that fills whichever schema it is asked for."""

    def reply(request):
        (field,) = request["response_format"]["json_schema"]["schema"]["properties"]
        given = {"truths": ["We pay."], "claims": ["a", "b"], "statements": ["a", "b"]} | replies
        items = [{"verdict": each, "reason": ""} for each in given[field]] if field == "verdicts" else given[field]
        return says(json.dumps({field: items}))

    return reply


@pytest.mark.parametrize(
    ("dimension", "verdicts", "score"),
    [
        ("faithfulness", ["yes", "no"], 0.5),
        ("faithfulness", ["borderline", "borderline"], 0),
        ("relevancy", ["yes", "borderline"], 0.5),
        ("precision", ["yes"], 1),
        ("recall", ["no"], 0),
    ],
)
def test_deepevals_own_metrics_run_on_any_endpoint(broadband, endpoint, dimension, verdicts, score):
    endpoint.script = [judging(verdicts=verdicts)]
    assert stock_score(connect(broadband.settings().changed(model_url=endpoint.url)), dimension, ANSWER) == score


def test_the_schema_asks_for_one_verdict_on_each_claim(broadband, endpoint):
    endpoint.script = [judging(claims=["a", "b", "c"], verdicts=["yes"] * 3)]
    stock_score(connect(broadband.settings().changed(model_url=endpoint.url)), "faithfulness", ANSWER)
    verdicts = endpoint.requests[-1]["response_format"]["json_schema"]["schema"]["properties"]["verdicts"]
    assert (verdicts["minItems"], verdicts["maxItems"]) == (3, 3)


@pytest.mark.parametrize("dimension", ["faithfulness", "relevancy"])
@pytest.mark.parametrize(
    "reply",
    [judging(claims=[], statements=[], verdicts=[]), judging(verdicts=["yes"]), says("{}"), (500, "{}")],
    ids=["no claims", "too few verdicts", "wrong shape", "down"],
)
def test_what_deepeval_would_score_as_perfect_is_an_error(broadband, endpoint, dimension, reply):
    endpoint.script = [reply]
    with pytest.raises(JudgeError):
        stock_score(connect(broadband.settings().changed(model_url=endpoint.url)), dimension, ANSWER)


def test_judging_never_blocks_and_no_model_judges_itself(recorded, endpoint):
    local = recorded("judge", "--json").json["dimensions"]
    assert local[0]["scores"]["printing@model"] >= PASS_MARK
    assert "may not judge" in recorded("judge", "--judge", "scripted").err

    arguments = ("judge", "--judge", "critic", "--limit", 1, "--json")
    unrecorded = recorded(*arguments)
    assert unrecorded.code == 0
    assert "--record" in str(unrecorded.json["dimensions"][0]["errors"])
    endpoint.script = [judging(verdicts=["no", "no"])]
    first = recorded(*arguments, "--record")
    endpoint.requests.clear()
    assert (first.code, list(first.json["dimensions"][0]["scores"].values())) == (0, [0])
    assert (recorded(*arguments).json, endpoint.requests) == (first.json, [])


def test_the_shipped_cassettes_of_a_real_judge_replay(harness):
    (case,) = (case for case in load_golden_set(harness.domain).cases if case.id == "repair-time-highlands-line-dead")
    turn, expected = harness.play(case).turn, next(label.quote for label in case.labels if label.grade == 2)
    answer = Answer(question=case.question, context=context_of(turn), answer=turn.reply, expected=expected)
    assert RecordedJudge(harness.domain, "smollm2-1.7b-instruct-q8_0").score("faithfulness", answer) == 0.5
