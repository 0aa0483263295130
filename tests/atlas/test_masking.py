import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.masking import masked
from evals.datasets.cases import load_golden_set


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("take it from 4111111111111111 please", "take it from [card number] please"),
        ("amex 3782 822463 10005", "amex [card number]"),
        ("5555-5555-5555-4444 12/29 123", "[card number]"),
        ("my card is 4111 1111 1111 1112, cvv 737", "my card is [card number], cvv [secret]"),
        ("my password is hunter2 and it fails", "my password is [secret] and it fails"),
        ("the password for my account is sunshine.", "the password for my account is [secret]."),
        ('wifi password: "correct horse battery"', "wifi password: [secret]"),
        ("I changed my password to Blue!Fish9 yesterday", "I changed my password to [secret] yesterday"),
        ("Tr0ub4dor is my password", "[secret] is my password"),
        ("my PIN is 4821", "my PIN is [secret]"),
        ("mi contraseña es Gato2024", "mi contraseña es [secret]"),
    ],
)
def test_what_is_masked(typed, kept):
    assert masked(typed) == masked(kept) == kept


@pytest.mark.parametrize(
    "typed",
    [
        "my password is not working",
        "the password is incorrect",
        "how do I change my wifi password",
        "my password is lost and my friend is not breathing",
        "ring me on 07700 900123 or 020 7946 0958",
        "my bills on 2026-01-10 2026-02-10 were high",
        "is the password the same on 2.4GHz?",
    ],
)
def test_what_is_left_as_it_was_typed(typed):
    assert masked(typed) == typed


@given(st.from_regex(r"[2-6][0-9]{14}", fullmatch=True), st.sampled_from(["", " ", "-", ".", "\u00a0"]))
def test_any_valid_card_is_masked_however_it_is_grouped(digits, joint):
    doubled = (sum(divmod(int(each) * (2 - place % 2), 10)) for place, each in enumerate(digits))
    card = digits + str(-sum(doubled) % 10)
    assert masked(f"use {joint.join(card[at : at + 4] for at in range(0, 16, 4))} ok") == "use [card number] ok"


def test_no_ordinary_message_of_the_golden_set_changes(broadband):
    messages = [text for case in load_golden_set(broadband).cases for text in (*case.earlier, case.question)]
    assert [text for text in messages if masked(text) != text] == []
