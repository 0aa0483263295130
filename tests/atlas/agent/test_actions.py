import json
import subprocess
import sys

import pytest

from atlas.agent.toolbox import Toolbox, writes
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.understanding.consent import agrees
from oracle.database import Change, Database
from oracle.errors import DatabaseUnavailableError
from tests.helpers import BOOST, Agents, edit
from tests.scripted_model import calls, says


def written(agents, customer="C1001"):
    return [row.tool for row in agents.database.audit(customer)]


def test_a_write_shows_its_cost_waits_and_happens_once(agents):
    chat = agents.chat("C1001")
    proposal = chat.send(BOOST)
    assert (proposal.outcome, written(agents)) == ("confirm", [])
    assert "£6" in proposal.reply
    assert [chat.send("yes").reply for _ in range(3)] == ["I've added Data Boost."] * 3
    assert written(agents) == ["add_add_on"]
    assert "750 GB" in chat.send("what is my data cap?").reply


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("no thanks", "answered"),
        ("no, when is my bill due?", "answered"),
        ("get me a human", "handoff"),
        ("no, the hub is on fire", "emergency"),
    ],
)
def test_a_proposal_that_was_declined_or_overtaken_cannot_be_confirmed(agents, answer, outcome):
    chat = agents.chat("C1001")
    chat.send(BOOST)
    assert chat.send(answer).outcome == outcome
    chat.send("yes")
    assert written(agents) == []


@pytest.mark.parametrize(
    "answer", ["yes but not today", "yes?", "not sure", "yesterday", "ok no", "don't do it", "thanks"]
)
def test_anything_short_of_a_plain_yes_does_not_agree(answer):
    assert not agrees(answer)


@pytest.mark.parametrize("answer", ["yes", "Yes please.", "OK", "go ahead"])
def test_a_plain_yes_agrees(answer):
    assert agrees(answer)


@pytest.mark.parametrize(
    "message",
    [
        "How do I restart it myself?",
        "don't reset it",
        "Do not, whatever happens, restart my router",
        "should I book an engineer?",
    ],
)
def test_speaking_of_an_action_starts_nothing(agents, message):
    turn = agents.chat("C1001").send(message)
    assert turn.outcome != "confirm"
    assert turn.routing.route != "action"


def test_a_missing_choice_is_asked_for(agents):
    chat = agents.chat("C1005")
    assert chat.send("I want to change my plan, do it now").reply.endswith("Fibre Flex, Fibre Max or Home Saver Plus?")
    assert "Data Boost would be removed" in chat.send("Fibre Max").reply
    chat.send("go ahead")
    account = agents.components().oracle.truth("C1005").account.attributes
    assert [account[name] for name in ("plan", "add_ons", "term_ends")] == ["fibre-max", [], "2027-09-09"]


def test_nothing_is_written_if_the_details_changed_after_the_preview(agents):
    chat = agents.chat("C1001")
    chat.send("switch me to Fibre Max")
    agents.database.write_once(
        "elsewhere", "C1001", "other", {}, lambda *_: Change("", "", {"add_ons": ["data-boost"]})
    )
    assert chat.send("yes").outcome == "refused"
    assert written(agents) == ["other"]


KILLED = """
import os, sys
from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.domain.folder import Domain
from oracle.database import Database

write_once = Database.write_once
def dying(*arguments):
    if sys.argv[1] == "after":
        write_once(*arguments)
    os._exit(9)
Database.write_once = dying
Conversation(build_agent(Domain()), "C1001", "talk").send("yes")
"""


@pytest.mark.parametrize(("moment", "answer"), [("before", "yes"), ("after", "yes"), ("after", "no")])
def test_a_process_killed_at_the_write_leaves_exactly_one(agents, moment, answer):
    agents.chat("C1001", "talk").send(BOOST)
    assert subprocess.run([sys.executable, "-c", KILLED, moment], check=False).returncode == 9
    assert agents.chat("C1001", "talk").send(answer).reply == "I've added Data Boost."
    assert written(agents) == ["add_add_on"]
    assert agents.components().oracle.truth("C1001").account.attributes["next_bill"] == "28"


def test_every_proposal_and_receipt_passes_the_guard(agents):
    wording = {"plan": "please put me on {} now", "add_on": "add {} to my account"}
    requests = [
        "restart my router now",
        "book me an engineer",
        *(wording[item.kind].format(item.name) for item in agents.domain.items if item.kind in wording),
    ]
    for customer in ("C1003", "C1005"):
        chat = agents.chat(customer)
        for request in requests:
            turn = chat.send(request)
            for each in (turn, *([chat.send("yes")] if turn.outcome == "confirm" else [])):
                assert each.answered_by == "tool", (customer, request, each.drafts)
        tools = Toolbox(agents.domain).bound_to("action")
        assert set(written(agents, customer)) == {name for name, tool in tools.items() if writes(tool)}


def test_only_the_action_route_reaches_a_write_and_no_tool_takes_a_customer(broadband):
    toolbox = Toolbox(broadband)
    for route in broadband.declared.tools:
        for tool in toolbox.bound_to(route).values():
            assert writes(tool) == (route == "action")
            assert not set(tool.args) & {"customer", "account", "id", "context"}


def test_a_domain_cannot_bind_a_write_to_another_route(library):
    edit(library / "domain.toml", "[tools]", '[tools]\nhelp = ["renew_card"]')
    with pytest.raises(AtlasError, match="renew_card writes"):
        Toolbox(Domain(library))


def test_a_call_to_an_unbound_tool_is_refused_and_recorded(agents, endpoint):
    endpoint.script = [
        calls("restart_equipment"),
        calls("usage", customer="C1003"),
        says("I've restarted your hub."),
    ]
    turn = agents.chat("C1001", model_url=endpoint.url).send("my wifi keeps dropping out")
    assert [(call.name, call.status) for call in turn.tool_calls] == [
        ("restart_equipment", "refused"),
        ("usage", "refused"),
    ]
    assert {tool["function"]["name"] for tool in endpoint.requests[0]["tools"]} == {
        "account",
        "usage",
        "outage_status",
        "search",
    }
    assert "I've restarted" not in turn.reply
    assert written(agents) == []


def test_a_native_read_call_is_answered(agents, endpoint):
    endpoint.script = [calls("bill"), says("Your cap is 500 GB, and your next bill is £22.")]
    turn = agents.chat("C1001", model_url=endpoint.url).send("what is my data cap?")
    assert "£22" in endpoint.requests[1]["messages"][-1]["content"]
    assert turn.answered_by == "model"


@pytest.mark.parametrize("native", [True, False])
@pytest.mark.parametrize(("chosen", "first_status"), [("fibre-max", "proposed"), ("home-saver-plus", "refused")])
def test_the_model_may_only_pick_what_the_customer_named(agents, endpoint, native, chosen, first_status):
    as_json = says(json.dumps({"tool": "change_plan", "arguments": {"plan": chosen}}))
    endpoint.script = [calls("change_plan", plan=chosen) if native else as_json]
    turn = agents.chat("C1001", model_url=endpoint.url, native_tools=native).send("switch me to Fibre Max")
    assert turn.tool_calls[0].status == first_status
    assert turn.tool_calls[-1].arguments == {"plan": "fibre-max"}
    (request,) = endpoint.requests
    assert ("tools" in request, "response_format" in request) == (native, not native)
    assert request["messages"][1:] == [{"role": "user", "content": "switch me to Fibre Max"}]


@pytest.mark.parametrize(
    ("amount", "chosen", "outcome"),
    [("some data", 5, "clarify"), ("2 GB or 3 GB", 5, "clarify"), ("2 GB or 3 GB", 3.0, "confirm")],
)
def test_the_model_may_only_pick_an_amount_that_the_customer_gave(carrier, endpoint, amount, chosen, outcome):
    endpoint.script = [calls("top_up_data", line="L21", data=chosen)]
    chat = Agents(carrier).chat("M2002", model_url=endpoint.url, understanding_threshold=0)
    turn = chat.send(f"please top up my line with {amount}")
    assert (turn.outcome, len(endpoint.requests)) == (outcome, 1)


@pytest.mark.parametrize("failing", ["write_once", "records"])
def test_a_fault_during_a_confirmation_loses_neither_the_proposal_nor_the_receipt(agents, monkeypatch, failing):
    chat, real = agents.chat("C1001"), getattr(Database, failing)
    proposal = chat.send(BOOST)

    def down(database, *arguments):
        if failing == "write_once" or database.audit("C1001"):
            raise DatabaseUnavailableError
        return real(database, *arguments)

    with monkeypatch.context() as patch, pytest.raises(DatabaseUnavailableError):  # noqa: PT012
        patch.setattr(Database, failing, down)
        chat.confirm(proposal.id)
    assert chat.confirm(proposal.id).reply == "I've added Data Boost."
    assert written(agents) == ["add_add_on"]
