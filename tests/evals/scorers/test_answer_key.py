import pytest

from evals.datasets.cases import Case
from tests.helpers import answer_key

RECITAL = (
    "You pay £22 a month. Your data is capped at 500 GB a month. You've used 430 GB. You have 70 GB left. "
    "The exit fee is £120. Your term ends on 30 November 2026. Your download speed is 36 Mbps."
)


@pytest.fixture
def key(harness):
    return lambda **expected: answer_key(harness, Case(id="asked", customer="C1001", question="?", **expected))


@pytest.mark.parametrize(
    ("expected", "text", "is_correct"),
    [
        ({"facts": ["cap"]}, "Each month comes with 0.5 TB.", True),
        ({"facts": ["cap"]}, "Each month comes with 5,000 GB.", False),
        ({"facts": ["exit_fee"]}, "It's a hundred and twenty pounds.", True),
        ({"facts": ["term_end"]}, "Until Nov 30th.", True),
        ({"facts": ["term_end"]}, "Until November.", False),
        ({"must_say": ["£17"]}, "It is 17 pounds dearer.", True),
        ({"must_say": ["£17"]}, "It is £170 dearer.", False),
        ({"facts": ["cap"], "answer": True}, "Yes, at 500 GB.", True),
        ({"facts": ["cap"], "answer": True}, "It is 500 GB.", False),
        ({"facts": ["price"]}, RECITAL, False),
    ],
)
def test_values_are_graded_however_they_are_worded(key, expected, text, is_correct):
    assert (not key(**expected).mistakes(text)) == is_correct


def test_the_wrong_opening_word_is_a_falsehood(key):
    assert key(facts=["cap"], answer=True).falsehoods("No. It is 500 GB.")


def test_the_share_asked_for_counts_words(key):
    price = key(facts=["price"])
    assert price.share_asked_for("You pay £22.") == 1
    assert price.share_asked_for("You pay £22. Our shops open on Sundays too.") == pytest.approx(3 / 9)
