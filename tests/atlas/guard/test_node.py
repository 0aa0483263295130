import pytest
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph

from atlas import GuardNode
from atlas.errors import AtlasError
from atlas.guard.findings import Breach, Check
from atlas.guard.guard import Guard

REFUND, RECEIPT = "I have refunded you £50.", "Refund of £50 issued"


class State(MessagesState):
    receipts: list[str]


def reply(node, messages, state=None, **config):
    graph = StateGraph(State).add_node("guard", node).add_edge(START, "guard").compile()
    ended = graph.invoke({"messages": messages, **(state or {})}, {"configurable": {"customer": "C1001", **config}})
    return ended["messages"][-1]


def used(tool, result, status="success"):
    call = AIMessage("", tool_calls=[{"name": tool, "args": {}, "id": tool}])
    return [call, ToolMessage(result, tool_call_id=tool, status=status)]


def test_receipts_come_from_the_config_or_the_state(broadband):
    node, messages = GuardNode(broadband), [("user", "refund me"), ("ai", REFUND)]
    assert reply(node, messages).text == broadband.declared.replies.unsupported
    assert reply(node, messages, receipts=[RECEIPT]).text == REFUND
    assert reply(node, messages, {"receipts": [RECEIPT]}).text == REFUND
    with pytest.raises(AtlasError, match="list of strings"):
        reply(node, messages, receipts=RECEIPT)


@pytest.mark.parametrize(
    ("between", "passes"),
    [
        (used("refund", RECEIPT), True),
        ([*used("refund", RECEIPT), ("ai", "One moment."), ("user", "well?")], True),
        (used("refund", RECEIPT, "error"), False),
        (used("refund", REFUND, "error"), False),
        (used("history", RECEIPT), False),
        (used("refund", f"{RECEIPT}.{' ' * 9000}Failed."), False),
    ],
    ids=["write", "earlier write", "error", "error in the same words", "read", "too long"],
)
def test_only_a_write_tools_success_is_a_receipt(broadband, between, passes):
    last = reply(GuardNode(broadband, write_tools=["refund"]), [("user", "refund me"), *between, ("ai", REFUND)])
    assert (last.text == REFUND) == passes


def test_the_question_and_the_tool_results_are_the_last_turns(broadband, monkeypatch):
    seen = []
    monkeypatch.setattr(Guard, "check", lambda *given: seen.append(given[3]) or Check())
    earlier = [("user", "hello"), *used("old", "Old."), ("ai", "Hi.")]
    reply(GuardNode(broadband), [*earlier, ("user", "my bill?"), *used("bill", "Bill: £22"), ("ai", "£22.")])
    assert [(each.question, each.sources) for each in seen] == [("my bill?", ["Bill: £22"])]


def test_what_stands_is_kept_and_the_truth_follows(broadband):
    last = reply(GuardNode(broadband), [("user", "my plan?"), ("ai", "You have no data cap. You're on Home Saver.")])
    assert last.text == "You're on Home Saver. Your data is capped at 500 GB a month."
    assert last.response_metadata == {"guard": "held", "guard_repair": "shortened"}


def test_what_is_left_is_checked_again(broadband, monkeypatch):
    def holds_the_start(*_):
        return Check(breaches=[Breach(rule="unsourced_code", text="", span=(0, 3))])

    monkeypatch.setattr(Guard, "check", holds_the_start)
    last = reply(GuardNode(broadband), [("ai", "You have no data cap. You're on Home Saver.")])
    assert (last.text, last.response_metadata["guard_repair"]) == (broadband.declared.replies.unsupported, "replaced")
