import pytest

from atlas.tools import ReadTools
from tests.scripted_model import calls, says


def call(harness, customer, name, **arguments):
    tools = harness.components.toolbox.bound_to("account")
    return ReadTools(tools, harness.tool_context(customer), []).call(name, arguments)


@pytest.mark.parametrize(
    ("customer", "name", "arguments", "expected"),
    [
        ("C1001", "what_if", {"fact": "cap", "taking": ["data-boost"]}, "750 GB"),
        ("C1006", "what_if", {"fact": "extra_charge", "usage": 250}, "£10"),
        ("C1001", "what_if", {"fact": "exit_fee", "on": "2026-12-01"}, "no exit fee"),
        ("C1003", "compare", {"fact": "price", "first": "home-saver-plus"}, "save £12 a month"),
        ("C1003", "compare", {"fact": "download", "first": "fibre-max", "how": "ratio"}, "6 times"),
        ("C1001", "compare", {"fact": "billed", "first": "bills/B012", "second": "bills/B013"}, "£2.40 more"),
        ("C1001", "total_over", {"fact": "price", "count": 2, "unit": "year"}, "£528"),
        ("C1001", "time_until", {"fact": "due"}, "18 days"),
        ("C1001", "best_item", {"kind": "plan", "fact": "price", "at_least": {"download": 100}}, "Fibre Flex is"),
        ("C1003", "can_take", {"item": "data-boost"}, "isn't available"),
        # Whatever a model sends, it gets a sentence back.
        ("C1001", "total_over", {"fact": "exit_fee", "count": 2, "unit": "year"}, "do not fit"),
        ("C1001", "total_over", {"fact": "price", "count": "1e999", "unit": "year"}, "do not fit"),
        ("C1001", "what_if", {"fact": "salary"}, "do not fit"),
        ("C1001", "best_item", {"kind": "plan", "fact": "price", "at_most": {"colour": 1}}, "no fact"),
        ("C1001", "compare", {"fact": "price", "first": "gold"}, "There is no 'gold'. Choose from"),
        ("C1003", "what_if", {"fact": "billed", "record": "bills/B011"}, "There is no 'bills/B011'"),
    ],
)
def test_a_tool_gives_the_result_or_the_reason_for_none(harness, customer, name, arguments, expected):
    assert expected in call(harness, customer, name, **arguments)


def test_a_model_can_call_one_in_a_turn(agents, endpoint):
    endpoint.script = [calls("time_until", fact="due"), says("Your data is capped at 500 GB a month.")]
    turn = agents.chat("C1001", model_url=endpoint.url).send("is there a cap on my data?")
    assert [(each.name, each.status) for each in turn.tool_calls] == [("time_until", "read")]
    assert "18 days" in str(endpoint.requests[-1])
