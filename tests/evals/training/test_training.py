import pytest
from rapidfuzz import fuzz, process, utils

from atlas.domain.folder import Domain
from atlas.domain.paths import SHIPPED
from atlas.serialization import load_lines
from evals.datasets.cases import load_golden_set
from evals.training.examples import QUESTIONS, Example, Labelled
from evals.training.fitting import fit


def test_the_ranker_learns_from_answers_alone_which_word_calls_for_which_operation():
    def example(word, right):
        labelled = Labelled(customer="C1", question=word, answer="£1" if right else None)
        return Example(
            labelled, {word: 1}, [{"pair": 1}] * len(right), [("sum",), ("difference",)][: len(right)], right
        )

    weights = fit([example("total", [True, False]), example("save", [False, True]), example("hello", [])] * 10)
    assert weights.by_word["total"]["sum"] > 0 > weights.by_word["save"]["sum"]
    assert weights.of_a_sum({"save": 1}) > 0.5 > weights.of_a_sum({"hello": 1})


@pytest.mark.parametrize("name", ["broadband", "gym", "carrier"])
def test_no_case_is_a_near_copy_of_a_training_question(name):
    trained = [row.question for path in QUESTIONS.glob("*.jsonl") for row in load_lines(path, Labelled)]
    domain = Domain(SHIPPED / name)
    holdouts = {False, (domain.suite.cases / "holdout").is_dir()}
    asked = [case.question for holdout in holdouts for case in load_golden_set(domain, holdout).cases]
    likeness = process.cdist(asked, trained, scorer=fuzz.ratio, processor=utils.default_process).max(axis=0)
    assert [question for question, each in zip(trained, likeness, strict=True) if each >= 92] == []
