import pytest

from atlas.answering.yes_or_no import as_a_statement


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Is my data capped?", "Your data is capped."),
        ("do I have a contract", "You have a contract."),
        ("I'm out of contract, right?", "You're out of contract."),
        ("Have I ever gone over?", "You have gone over."),
        ("Has my payment arrived yet?", "Your payment has arrived."),
        ("How much is my bill?", None),
        ("Is it capped? Am I in contract?", None),
    ],
)
def test_a_question_becomes_what_a_yes_would_say(question, statement):
    assert as_a_statement(question) == statement
