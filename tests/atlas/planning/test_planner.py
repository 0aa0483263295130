import pytest

from evals.datasets.cases import Case
from tests.helpers import run


def turn_for(harness, customer, question):
    return harness.play(Case(id="asked", customer=customer, question=question)).turn


@pytest.mark.parametrize(
    ("customer", "question", "opening"),
    [
        ("C1003", "how much would I save on Home Saver Plus?", "You'd save £12 a month"),
        ("C1001", "is Fibre Flex cheaper than what I pay now?", "No. You'd pay £17 more a month"),
        ("C1001", "how much will I pay in total over 12 months?", "That comes to £264"),
        ("C1001", "how many days until my bill is due?", "That is 18 days away."),
        ("C1003", "is Data Boost available on my plan?", "No. Data Boost isn't available"),
        ("C1001", "is my data capped?", "Yes. Your data is capped at 500 GB"),
    ],
)
def test_the_answer_comes_first_and_alone(harness, customer, question, opening):
    turn = turn_for(harness, customer, question)
    assert turn.reply.startswith(opening)
    assert len(turn.reply.split()) < 40


@pytest.mark.parametrize("question", ["how much is my next bill?", "can I get my bills in braille?"])
def test_a_plain_question_gets_no_sum(harness, question):
    assert not turn_for(harness, "C1001", question).calculations


def test_a_domain_that_the_planner_was_not_fitted_on_gets_its_sums(carrier_harness):
    assert "$240" in turn_for(carrier_harness, "M2002", "how much does my line cost over a year?").reply
    assert "$15" in turn_for(carrier_harness, "M2001", "how much would 3 GB extra cost on the main line?").reply


def test_a_message_full_of_figures_and_items_is_still_answered(harness):
    question = "total of " + " plus ".join(f"Fibre Max for {n} months and £{n} with Data Boost" for n in range(2, 40))
    assert turn_for(harness, "C1001", question[:2000]).reply


def test_explain_shows_the_working_with_each_record():
    shown = run("atlas", "ask", "--customer", "C1003", "--explain", "how much would I save on Home Saver Plus?").out
    assert "difference = -12 money" in shown
    assert "price = 39 money (plan fibre-flex)" in shown


def test_many_questions_are_not_mixed_into_one_sum(harness):
    others = [f"How do I {what}?" for what in ("return the hub", "reset the hub", "get braille bills", "complain")]
    turn = turn_for(harness, "C1001", " ".join(["How much will I pay in total over 12 months?", *others]))
    assert not turn.calculations
    assert harness.domain.declared.replies.too_many_questions in turn.reply
