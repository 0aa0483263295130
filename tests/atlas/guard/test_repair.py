import re

import pytest

from atlas.guard.findings import Breach, Check, CheckedClaim
from atlas.guard.repair import without_held
from tests.helpers import CAP
from tests.scripted_model import says

RETURN = "how long have i got to send the router back after i leave"


def shortened(draft, rule="unsourced_code"):
    """Holds each BAD of the draft."""
    breaches = [Breach(rule=rule, text="BAD", span=found.span()) for found in re.finditer("BAD", draft)]
    left = without_held(draft, Check(breaches=breaches))
    return left and left.text


@pytest.mark.parametrize(
    ("draft", "left"),
    [
        ("Your cap is 500 GB. You owe BAD, sadly.", "Your cap is 500 GB."),
        ("🙂 You owe BAD! Your cap is 500 GB. We BAD.", "Your cap is 500 GB."),
        ("You pay £7.50. You owe BAD.\n\nYour cap is 500 GB.", "You pay £7.50.\n\nYour cap is 500 GB."),
        ("You pay £22.\n\nYou owe BAD. Your cap is 500 GB.", "You pay £22.\n\nYour cap is 500 GB."),
        ("You pay £22. You leave on 30 Nov. 2026 for BAD, e.g. Monday.", "You pay £22."),
        ("You pay £22. You owe a fee\nof BAD.", "You pay £22."),
        ("Your plan:\n- Cap: 500 GB\n- Fee: BAD. Due now.\n- Bill: £22", "Your plan:\n- Cap: 500 GB\n- Bill: £22"),
        ("Your plan:\r\n- Fee: BAD\r\n- Bill: £22", "Your plan:\r\n- Bill: £22"),
        ("| A | B |\n|---|---|\n| Fee | BAD |\n| Cap | 5 |", "| A | B |\n|---|---|\n| Cap | 5 |"),
        ("1. Unplug the hub.\n2. Wait.\n\nYou owe BAD.", "1. Unplug the hub.\n2. Wait."),
    ],
)
def test_only_what_was_held_is_dropped(draft, left):
    assert shortened(draft) == left


@pytest.mark.parametrize(
    "draft",
    [
        "Nothing here is held.",
        "You owe BAD.",
        "Thanks for asking! You owe BAD. Can I help with anything else?",
        "No. You have BAD. You pay £22.",
        "You pay £22. You have BAD. That means you can stream all day.",
        "You have BAD. You can cancel it online.",
        "You pay £22. Your extras are:\n- BAD",
        "You pay £22. Your extra is:\nBAD",
        "You pay £22. With BAD you get:\n- Calls\n- Texts",
        "You have two extras:\n- BAD\n- Calls",
        "- Plan: £22\n- Extra: BAD\n- Total: £28",
        "- Calls\n- BAD\n  - Weekends",
        "1. Unplug the hub.\n2. Press BAD.\n3. Wait.",
        "1. Unplug the hub.\n2. Press BAD.",
        "Do so: 1. Unplug the hub. 2. Press BAD. 3. Wait.",
        "Unplug the hub. Then press BAD.",
        "You pay £22.\n| A | B |\n|---|---|\n| Fee | BAD |",
        "| A | BAD |\n|---|---|\n| Cap | 5 |",
    ],
)
def test_what_would_not_stand_is_not_offered(draft):
    assert shortened(draft) is None


def test_a_draft_that_names_another_customer_is_not_shortened():
    assert shortened("The bill is £22. I looked at BAD.", "other_customer") is None


def test_a_held_finding_with_no_place_stops_repair_and_a_confirmed_one_stays():
    draft = "You pay £22. You have no cap."
    claims = [
        CheckedClaim(text="", span=(0, 11), fact="bill", holds=True, verdict="confirmed"),
        CheckedClaim(text="", span=(13, 28), fact="cap", holds=False, verdict="unverifiable"),
    ]
    assert without_held(draft, Check(claims=claims)) == ("You pay £22.", ["You have no cap."])
    assert without_held(draft, Check(claims=claims, breaches=[Breach(rule="unsourced_code", text="X")])) is None


HELD_TWICE = [("model", "held"), ("model", "held"), ("composer", "rendered")]


def answer(agents, endpoint, draft, question=CAP, customer="C1001"):
    endpoint.script = [says(draft)]
    return agents.chat(customer, model_url=endpoint.url).send(question)


def history(turn):
    return [(draft.author, draft.check.verdict) for draft in turn.drafts]


def test_a_turn_sends_the_rest_of_a_held_draft_and_says_so(agents, endpoint):
    written = "Your cap is 500 GB a month. I've restarted your hub."
    turn = answer(agents, endpoint, written)
    assert (turn.reply, turn.answered_by) == ("Your cap is 500 GB a month.", "model")
    assert turn.fallback == "The model answered, without a sentence that the guard held."
    assert history(turn) == [("model", "held"), ("model", "rendered")]
    assert (turn.drafts[0].text, turn.drafts[1].dropped) == (written, ["I've restarted your hub."])


def test_a_drafts_only_figure_is_not_dropped(agents, endpoint):
    turn = answer(agents, endpoint, "Use the prepaid bag to send the hub back. You have 97 days.", RETURN, "C1003")
    assert history(turn) == HELD_TWICE
    assert "21 days" in turn.reply


def test_the_fact_that_was_asked_for_is_not_dropped(agents, endpoint):
    turn = answer(
        agents, endpoint, "Your cap is 500 GB. You're on Fibre Max.", "which plan am I on, and what's my cap?"
    )
    assert (turn.answered_by, "Home Saver" in turn.reply) == ("composer", True)


def test_a_rest_that_is_nonsense_is_not_offered_for_ever(agents, endpoint):
    turn = answer(agents, endpoint, "Purple monkeys dance. There is no cap on your data each month.", CAP)
    assert history(turn) == HELD_TWICE
    turn = answer(agents, endpoint, "Purple monkeys dance. I've reset your monthly data cap usage.", CAP)
    assert (turn.answered_by, len(turn.drafts)) == ("composer", 5)


def test_a_draft_and_its_rewrite_are_each_shortened_once_and_a_handoff_credits_no_one(agents, endpoint, monkeypatch):
    def holds_the_end(_, draft, *rest):
        return Check(breaches=[Breach(rule="unsourced_code", text="", span=(len(draft) - 2, len(draft)))])

    monkeypatch.setattr("atlas.guard.guard.Guard.check", holds_the_end)
    turn = answer(agents, endpoint, "Your data is capped. The cap is 500 GB. A month is the period.")
    assert [draft.author for draft in turn.drafts].count("model") == 4
    assert (turn.outcome, "answered" in turn.fallback) == ("handoff", False)
