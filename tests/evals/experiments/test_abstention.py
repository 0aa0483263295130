from hypothesis import given
from hypothesis import strategies as st

from atlas.domain.paths import SHIPPED
from evals.experiments.abstention import operating_point
from tests.helpers import run

PROBABILITY = st.floats(0, 1)


def test_a_probability_at_the_threshold_is_answered():
    point = operating_point(answerable=[0.1, 0.2, 0.9], unanswerable=[0.05, 0.2], threshold=0.2)
    assert (point.wrong_answers, point.needless_refusals) == (1, 1)


@given(st.lists(PROBABILITY), st.lists(PROBABILITY), PROBABILITY, PROBABILITY)
def test_a_higher_threshold_trades_wrong_answers_for_refusals(answerable, unanswerable, one, other):
    low, high = (operating_point(answerable, unanswerable, each) for each in sorted([one, other]))
    assert high.wrong_answers <= low.wrong_answers
    assert high.needless_refusals >= low.needless_refusals


def test_the_command_draws_a_domain_s_curve():
    first, *_, last = run("atlas-eval", "abstention", "--json", "--domain", SHIPPED / "gym").json
    assert first["wrong_answers"] > last["wrong_answers"] == 0
    assert first["needless_refusals"] < last["needless_refusals"]


def test_the_threshold_decides_whether_an_article_is_quoted(agents):
    question = "can I get my bills in braille?"
    outcomes = [agents.chat("C1001", answer_threshold=each).send(question).outcome for each in (0.2, 1)]
    assert outcomes == ["answered", "refused"]
