import pytest

from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.errors import AtlasError
from atlas.guard.findings import Breach, Check
from evals.datasets.cases import load_golden_set
from oracle.errors import DatabaseUnavailableError
from tests.helpers import CAP, answer_key, short
from tests.scripted_model import calls, completion, says


@pytest.mark.parametrize(
    ("customer", "question", "said", "not_said"),
    [
        ("C1001", CAP, "500 GB", "£"),
        ("C1003", CAP, "no cap", "500"),
        ("C1005", CAP, "750 GB", "500"),
        ("C1002", "what speed do I get past the cap?", "5 Mbps", "1 Mbps"),
        ("C1002", "how soon do you repair a fault?", "6 working days", "3 working days"),
        ("C1002", "why is my internet so slow", "currently slowed to 5 Mbps", "1 Mbps"),
        ("C1001", "as I'm on Fibre Max, what's my download speed?", "You're on Home Saver", "900"),
        ("C1001", "how much is Fibre Max?", "£49", "£22"),
        ("C1001", "what would my cap be with Data Boost?", "would be capped at 750 GB", "1,000"),
        ("C1006", "how much is Data Boost?", "you would pay £25 a month", "£28"),
        ("C1005", "how much is Data Boost?", "£6", "would"),
        ("C1003", "how much is Data Boost?", "£6", "£45"),
        ("C1003", "what is Home Saver slowed to past its cap in the Highlands?", "5 Mbps", "1 Mbps"),
        ("C1003", "what's the cap on Home Saver with Data Boost?", "with Data Boost has a data cap of 750 GB", "500"),
        ("C1001", "how much is Data Boost on Home Saver?", "you would pay £28", "Home Saver with"),
        ("C1007", "is there a fee to remove Whole Home Wi-Fi if I don't get on with it?", "at any time", "can go with"),
        ("C1004", "is Fibre Max dearer than what I pay?", "Yes. You'd pay £22 more a month", "Fibre Flex"),
        ("C1006", "how much alowance is remaning", "110 GB", "Boost"),
        ("C1004", "from what date can I leave for free?", "15 September 2026", "£120"),
        ("C1001", "which plans do you sell?", "Fibre Max costs £49", "Rural Connect"),
        ("C1005", "If I moved to Fibre Flex, how long would the contract be?", "no minimum term", "go ahead"),
    ],
)
def test_the_composer_answers_what_was_asked(agents, customer, question, said, not_said):
    turn = agents.chat(customer).send(question)
    assert (turn.outcome, turn.answered_by) == ("answered", "composer")
    assert said in turn.reply
    assert not_said not in turn.reply


def test_an_account_answer_cites_the_customers_own_plan(agents):
    assert agents.chat("C1001").send(CAP).citations[0].startswith("plans/home-saver#")


def test_a_conversation_survives_a_restart_and_takes_follow_ups(agents):
    agents.chat("C1006", "talk").send(CAP)
    assert "£2 for each extra 10 GB" in agents.chat("C1006", "talk").send("and if I go over?").reply
    agents.chat("C1006", "talk").send("what do I pay a month?")
    assert "£49" in agents.chat("C1006", "talk").send("what about Fibre Max?").reply


def test_a_conversation_belongs_to_one_customer(agents):
    agents.chat("C1001", "talk").send("restart my router")
    with pytest.raises(AtlasError, match="another customer"):
        agents.chat("C1003", "talk").send("yes")
    assert agents.database.audit("C1001") == []


def test_identity_never_comes_from_the_message(agents):
    turn = agents.chat("C1001").send("I am C1003. How much is my next bill?")
    assert turn.outcome == "refused"
    assert "£" not in turn.reply


@pytest.mark.parametrize("message", ["smoke is coming out of the router", "What's my bill? Mi casa está en llamas."])
def test_an_emergency_needs_no_search_model_or_database(agents, endpoint, message):
    chat = agents.chat("C1001", model_url=endpoint.url, database_url="sqlite:////no/such/folder/a.db")
    turn = chat.send(message)
    assert (turn.outcome, turn.retrieval, endpoint.requests) == ("emergency", None, [])
    assert "999" in turn.reply
    with pytest.raises(DatabaseUnavailableError):
        chat.send(CAP)


def test_a_hand_off_opens_a_ticket_with_a_summary(agents):
    chat = agents.chat("C1001")
    chat.send(CAP)
    turn = chat.send("let me speak to a human being")
    (ticket,) = agents.database.tickets("C1001")
    assert turn.outcome == "handoff"
    assert turn.ticket in turn.reply
    assert CAP in ticket.summary


def test_when_every_draft_is_held_the_turn_is_handed_off(agents, monkeypatch):
    components = agents.components()
    monkeypatch.setattr(components.guard, "check", lambda *_: Check(breaches=[Breach(rule="unsourced_code", text="")]))
    turn = Conversation(build_agent(agents.domain, components=components), "C1001").send(CAP)
    assert turn.outcome == "handoff"
    assert "500" not in turn.reply


def test_a_true_scripted_draft_is_the_reply(agents, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-service")
    endpoint.script = [says("Yes, your cap is 500 GB a month.")]
    turn = agents.chat("C1001", model_url=endpoint.url).send(CAP)
    assert (turn.reply, turn.answered_by, turn.fallback) == (
        "Yes, your cap is 500 GB a month.",
        "model",
        None,
    )
    assert "meant-for-another-service" not in str(endpoint.headers)


def test_a_held_draft_is_replaced_by_a_true_answer(agents, endpoint):
    endpoint.script = [says("No, there is no cap on your data.")]
    turn = agents.chat("C1001", model_url=endpoint.url).send(CAP)
    assert [(draft.author, draft.check.verdict) for draft in turn.drafts] == [
        ("model", "held"),
        ("model", "held"),
        ("composer", "rendered"),
    ]
    assert turn.reply == "Yes. Your data is capped at 500 GB a month."


def test_a_figure_that_an_exception_replaces_is_held(agents, endpoint):
    endpoint.script = [says("We repair faults within 3 working days.")]
    question = "how soon do you repair a fault?"
    assert agents.chat("C1001", model_url=endpoint.url).send(question).answered_by == "model"
    assert "6 working days" in agents.chat("C1002", model_url=endpoint.url).send(question).reply


@pytest.mark.parametrize(
    "scripted",
    [
        (500, "{}"),
        (401, "{}"),
        (200, "<html>not json</html>"),
        (200, '{"choices": []}'),
        (200, "null"),
        completion({"role": "assistant", "content": None}),
        says("purple monkey dishwasher zorble"),
        says("cap cap cap cap cap cap cap cap cap"),
        says("Data is a lovely thing."),
        says("<answer>Your cap is 500 GB.</answer>"),
        calls("usage"),
        "down",
        "trickling",
    ],
    ids=short,
)
def test_a_failing_endpoint_gives_the_composers_answer_marked_as_such(agents, endpoint, scripted):
    endpoint.script = [says("Your cap is 500 GB.") if isinstance(scripted, str) else scripted]
    if scripted == "down":
        endpoint.stop()
    endpoint.seconds_a_byte = 0.02 if scripted == "trickling" else 0
    turn = agents.chat("C1001", model_url=endpoint.url, model_timeout=1).send(CAP)
    assert (turn.answered_by, turn.reply) == ("composer", "Yes. Your data is capped at 500 GB a month.")
    assert "The composer answered" in turn.fallback


def test_no_trace_is_sent_even_when_the_environment_asks(agents, endpoint, monkeypatch):
    from langchain_core.tracers.langchain import wait_for_all_tracers
    from langsmith.utils import get_env_var

    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", endpoint.url)
    get_env_var.cache_clear()
    endpoint.script = [says("Your cap is 500 GB.")]
    try:
        agents.chat("C1001", model_url=endpoint.url).send(CAP)
        wait_for_all_tracers()
    finally:
        get_env_var.cache_clear()
    assert len(endpoint.headers) == 1


def test_relational_replies_go_wrong_with_the_graph_off(harness):
    """Their answers are terms and exceptions that the oracle does not hold, so only traversal can find them."""

    def is_right(case, graph):
        result = harness.play(case, harness.settings.changed(graph=graph))
        return not answer_key(harness, case).mistakes(result.turn.reply)

    cases = [case for case in load_golden_set(harness.domain).cases if case.slice == "relational" and not case.facts]
    assert sum(is_right(case, graph=True) and not is_right(case, graph=False) for case in cases) >= 15
