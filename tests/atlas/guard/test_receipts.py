from datetime import date

import pytest

from atlas.errors import BadTextError
from atlas.guard.draft_values import draft_values
from atlas.guard.receipts import has_receipt
from atlas.guard.statements import statements_in

TODAY = date(2026, 6, 15)
REFUND = "I have refunded you £50."


def is_borne_out(domain, claim, *receipts):
    reader = draft_values(domain)
    return has_receipt(statements_in(claim, reader, TODAY)[0], receipts, reader, TODAY)


@pytest.mark.parametrize(
    ("claim", "receipt"),
    [
        (REFUND, "Refund of £50 issued"),
        (REFUND, "Refund of £50.00 sent to the registered card. Allow 3 days."),
        (REFUND, '{\n  "status": "refunded",\n  "amount": "£50.00"\n}'),
        (REFUND, '{"action": "issue_refund", "status": "success", "amount": "£50"}'),
        (REFUND, "Booked an engineer and refunded £50"),
        ("I've gone ahead and refunded fifty pounds.", "Refunded £50"),
        ("Done, I've refunded you £50.", "Refunded £50"),
        ("I've refunded you £50 and booked an engineer.", "Engineer booked. Refunded £50."),
        ("Your refund has been processed.", "Refunded £50"),
        ("A technician has been scheduled for 18 June.", "Engineer booked for 18 June 2026"),
        ("I've rebooted your hub.", "I've restarted your hub. Allow 5 minutes for its light to settle."),
        ("I've added Data Boost to your account.", "Data Boost activated"),
        ("I've moved you to Fibre Max.", "Plan changed from Home Saver to Fibre Max"),
        ("I've cancelled your booking.", "Booking cancelled"),
        ("I've engraved your hub.", "Hub engraved"),
        ("That's sorted.", "That's sorted."),
    ],
)
def test_a_receipt_of_the_same_action_and_values_bears_out_a_claim(broadband, claim, receipt):
    assert is_borne_out(broadband, claim, "Password reset failed", receipt)
    assert not is_borne_out(broadband, claim)


@pytest.mark.parametrize(
    ("claim", "receipt"),
    [
        *(
            (REFUND, receipt)
            for receipt in (
                "Refunded £20",
                "Refunded £5.0",
                "Refunded $50",
                "Refunded 50",
                "Refunded",
                "Refund failed",
                "Engineer booked",
                "Charged £50",
                "Refund of £50 failed",
                "Refund of £50 was not issued",
                "No refund of £50 issued",
                "Refund of £50 requested",
                "Refund request for £50 processed",
                "Refund of £50 approved",
                "Refund of £50 cancelled",
                "Refund of £50 issued, then reversed",
                "Refund of £50 issued. Error: card expired",
                "Refund ticket for £50 opened",
                "Refund limit: £50",
                "£50 will be refunded",
                "Refunded £20 of the £50 charge",
                "Refunded £20 and credited £50",
                "Refunded less than £50",
                '{"refunded": false, "amount": "£50"}',
                '{"result": "refund_failed", "processed": "£50"}',
                "I have refunded you £500.",
                "It is untrue to say I have refunded you £50, as nothing was sent",
            )
        ),
        ("I've refunded you £50 and £20.", "Refunded £50"),
        ("I've refunded you £50 and booked an engineer.", "Refunded £50"),
        ("I've booked an engineer, for 19 June.", "Engineer booked for 18 June"),
        ("I've booked an engineer for 10:30.", "Engineer booked for 11:30"),
        ("I've booked an engineer.", "Engineer booking cancellation confirmed"),
        ("I've cancelled your contract.", "Engineer visit cancelled"),
        ("I've added Data Boost.", "Data Boost removed"),
        ("I've switched on Data Boost.", "Switched off Data Boost"),
        ("I've switched Data Boost on.", "Switched Data Boost off"),
        ("I've moved you to Home Saver.", "Plan changed from Home Saver to Fibre Max"),
        ("I've reset your hub.", "Hub restarted"),
        ("That's sorted.", "Hub restarted"),
    ],
)
def test_any_other_receipt_does_not(broadband, claim, receipt):
    assert not is_borne_out(broadband, claim, receipt)


def test_two_receipts_do_not_add_up_to_one(broadband):
    assert not is_borne_out(broadband, REFUND, "Refunded £20", "Credited £50")


def test_a_callers_evidence_reaches_the_guard(agents, monkeypatch):
    components, seen = agents.components(), []
    check = components.guard.check
    monkeypatch.setattr(components.guard, "check", lambda *given: seen.append(given[2]) or check(*given))
    given = {"question": " refund? ", "receipts": ["Refund of £50 issued", " "], "tool_results": ["Paid: £50"]}
    assert components.check_draft("C1001", REFUND, **given).verdict == "rendered"
    assert [(each.question, each.receipts, each.sources, each.is_complete) for each in seen] == [
        ("refund?", ["Refund of £50 issued"], ["Paid: £50"], False)
    ]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"receipts": "Refunded £50"}, "receipts as a list of strings"),
        ({"tool_results": [{"paid": 50}]}, "tool results as a list of strings"),
        ({"receipts": ["Refunded"] * 21}, "21 receipts, and the limit is 20"),
        ({"tool_results": ["ok", "x" * 8001]}, "tool result at position 2 has 8,001 characters"),
        ({"question": "x" * 2001}, "question has 2,001"),
    ],
)
def test_bad_evidence_is_refused(agents, given, cause):
    with pytest.raises(BadTextError, match=cause):
        agents.components().check_draft("C1001", REFUND, **given)


def test_a_span_counts_in_the_draft_as_it_was_given(agents):
    draft = "\n  \u200b Hello\u200b\u200b 🙂. You have no data cap. I've restarted your hub.  "
    check = agents.components().check_draft("C1001", draft)
    assert {draft[slice(*each.span)].rstrip(".") for each in (*check.claims, *check.breaches)} == {
        "You have no data cap",
        "I've restarted your hub",
    }
