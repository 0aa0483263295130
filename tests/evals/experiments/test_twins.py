from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.guard.findings import Breach, Check
from atlas.guard.guard import Guard
from atlas.parsing.values import value_reader
from evals.experiments.twins import twin_of
from tests.helpers import run


@pytest.fixture(scope="module")
def twin(carrier_harness):
    reader, truth = value_reader(carrier_harness.domain), carrier_harness.tool_context("M2001").truth
    return lambda draft, kind, seed=0: twin_of(draft, kind, reader, truth, seed)


@given(amount=st.decimals(0, 5000, places=2), seed=st.integers())
def test_a_twin_moves_one_amount_far_and_keeps_the_rest(twin, amount, seed):
    before, after = "It is over 3 GB. You owe $", " today."
    changed = twin(f"{before}{amount}{after}", "value", seed)
    assert changed == twin(f"{before}{amount}{after}", "value", seed)
    new = Decimal(changed.removeprefix(before).removesuffix(after))
    assert abs(new - amount) > amount / 4
    assert new != 110, "the true balance"


@pytest.mark.parametrize(
    ("draft", "kind", "expected"),
    [
        ("It is due on 2026-03-17.", "value", "It is due on 2030-03-17."),
        ("Canopy is $20 more than Grove.", "direction", "Canopy is $20 less than Grove."),
        ("Cheaper plans exist.", "direction", "Dearer plans exist."),
        ("You have used more than 5 GB.", "value", None),
        ("If you use 20 GB, we slow the line.", "value", None),
        ("You don't owe $5.", "value", None),
        ("Ask for more details over the phone.", "direction", None),
    ],
)
def test_only_what_a_draft_asserts_is_changed(twin, draft, kind, expected):
    assert twin(draft, kind) == expected


@given(seed=st.integers())
def test_a_month_moves_far_and_to_one_that_has_the_day(twin, seed):
    assert twin("It is due on March 31.", "value", seed) in {
        f"It is due on {m} 31." for m in ("July", "August", "October")
    }


def test_an_item_is_swapped_for_one_that_the_customer_does_not_have(carrier_harness):
    reader, truth = value_reader(carrier_harness.domain), carrier_harness.tool_context("M2002").truth
    assert twin_of("Sprout costs less than Grove.", "subject", reader, truth) in {
        "Canopy costs less than Grove.",
        "Sprout costs less than Canopy.",
    }


def test_the_command_lists_a_twin_that_does_not_flip(carrier, monkeypatch):
    def catches_only_one(self, draft, truth, evidence=None):
        is_caught = "to go on your main line" in draft and "still 3.5 GB" not in draft
        return Check(breaches=[Breach(rule="unsourced_figure", text=draft)] * is_caught)

    monkeypatch.setattr(Guard, "check", catches_only_one)
    value, *_ = run("atlas-eval", "twins", "--json", "--domain", carrier.folder).json
    assert value["flipped"]["count"] == 1 == value["flipped"]["total"] - len(value["not_flipped"])
    assert "You're paying $20 a month for the watch." in [each["original"] for each in value["not_flipped"]]
    assert "Not flipped" in run("atlas-eval", "twins", "--domain", carrier.folder).out
