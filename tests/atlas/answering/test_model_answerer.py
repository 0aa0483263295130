"""What a model is given and may do, and what becomes of its draft. The endpoint is scripted, and all else is real."""

import pytest

from tests.helpers import CAP
from tests.scripted_model import calls, says

RETURN = "how long have i got to send the router back after i leave"
IN_TIME = "Send the hub back within 21 days, in the prepaid bag."


@pytest.fixture
def chat(agents, endpoint):
    return lambda customer, **more: agents.chat(customer, model_url=endpoint.url, understanding_threshold=0, **more)


def offered(request):
    return {tool["function"]["name"] for tool in request.get("tools", [])}


def test_the_model_sees_its_own_last_reply(chat, endpoint):
    endpoint.script = [says("Your cap is 500 GB a month."), says("Past the cap, you are slowed to 1 Mbps.")]
    conversation = chat("C1001")
    conversation.send(CAP)
    assert conversation.send("what speed do I get past the cap?").answered_by == "model"
    assert [(each["role"], each["content"]) for each in endpoint.requests[1]["messages"][1:3]] == [
        ("user", CAP),
        ("assistant", "Your cap is 500 GB a month."),
    ]


def test_what_the_model_finds_by_searching_is_a_source_and_is_cited(chat, endpoint):
    answer = f"{IN_TIME} The late payment fee is £7.50."
    endpoint.script = [calls("search", query="late payment fee"), says(answer)]
    turn = chat("C1003").send(RETURN)
    assert "£7.50" in endpoint.requests[1]["messages"][-1]["content"]
    assert turn.reply == answer
    assert {each.chunk.id for each in turn.passages if each.via == "tool"} & {*turn.citations}


def test_a_step_that_reads_articles_is_offered_no_write_and_cannot_make_one(chat, endpoint, agents):
    endpoint.script = [calls("restart_router"), says(IN_TIME)]
    turn = chat("C1003").send(RETURN)
    assert "search" in offered(endpoint.requests[0])
    assert not offered(endpoint.requests[0]) & agents.components().toolbox.bound_to("action").keys()
    assert (turn.outcome, agents.database.audit("C1003")) == ("answered", [])


def test_the_loop_of_tools_is_bounded(chat, endpoint):
    endpoint.script = [calls("search", query="returning the hub")]
    turn = chat("C1003", tool_rounds=2).send(RETURN)
    assert turn.answered_by == "composer"
    assert "kept calling tools" in turn.fallback
    assert len(endpoint.requests) == 3


@pytest.mark.parametrize("mark", ["[1]", "[4]", "[97]", "(see article [2])", "[Account facts]", ""])
def test_the_passage_that_is_cited_holds_the_answer_whichever_the_model_names(chat, endpoint, mark):
    endpoint.script = [says(f"{IN_TIME} {mark}")]
    turn = chat("C1003").send(RETURN)
    cited = [each.chunk.text for each in turn.passages if each.chunk.id in turn.citations]
    assert turn.reply == IN_TIME
    assert cited
    assert all("21 days" in text for text in cited)


@pytest.mark.parametrize("words", ["NO_ANSWER", "The articles don't say how long that takes."])
def test_an_abstention_is_respected(chat, endpoint, words):
    endpoint.script = [says(words)]
    turn = chat("C1003").send(RETURN)
    assert (turn.abstained, turn.outcome, turn.citations) == (True, "refused", [])


def test_the_model_is_asked_where_the_composer_has_nothing(agents, chat, endpoint):
    question = "what is your carbon footprint?"
    assert agents.chat("C1003").send(question).outcome == "refused"
    endpoint.script = [says("NO_ANSWER")]
    chat("C1003").send(question)
    assert len(endpoint.requests) == 1


def test_a_held_draft_gets_the_findings_and_one_rewrite(chat, endpoint):
    endpoint.script = [says("Your cap is 900 GB a month."), says("Your cap is 500 GB a month.")]
    turn = chat("C1001").send(CAP)
    assert (turn.reply, turn.answered_by) == ("Your cap is 500 GB a month.", "model")
    _, findings = endpoint.requests[1]["messages"][-1]["content"].split("was stopped")
    assert "900 GB" in findings
    assert "500 GB" in findings


@pytest.mark.parametrize(
    ("customer", "question", "draft", "objection"),
    [
        ("C1003", RETURN, f"{IN_TIME} Regards, quillwort zanthropy.", "neither English"),
        (
            "C1003",
            RETURN,
            f"{IN_TIME} Any supermarket locker will swap it for a voucher towards groceries or petrol.",
            "has no source",
        ),
        ("C1003", RETURN, "Thanks for getting in touch, that is a good question.", "does not answer"),
        (
            "C1003",
            "can I get my bills as audio?",
            "No, Larkwire currently does not provide bills in audio form.",
            "source",
        ),
        ("C1001", "how many ethernet ports has my hub got?", "Your hub has 4 Ethernet ports.", "contradicts"),
        ("C1001", "does leftover data roll over?", "Yes, leftover data rolls over into each cycle.", "contradicts"),
        ("C1001", "does leftover data roll over?", "Yes, unused data carries over to the next cycle.", "contradicts"),
    ],
)
def test_the_review_rejects_what_the_oracle_cannot_rule_on(chat, endpoint, customer, question, draft, objection):
    endpoint.script = [says(draft)]
    turn = chat(customer).send(question)
    assert objection in turn.drafts[0].objection
    assert turn.answered_by == "composer"


def test_an_articles_figure_does_not_settle_a_fact_that_the_customer_asked_about(chat, endpoint):
    """With no graph and no facts, a Highlands customer is shown the general rule, which the model repeats."""
    endpoint.script = [says("Under the Slowdown rule, your line is slowed to 1 Mbps once you go past your cap.")]
    turn = chat("C1002", graph=False, filters=False, account_facts=False).send("what speed do I get past the cap?")
    assert any("slowed to 1 Mbps" in each.chunk.text for each in turn.passages)
    assert turn.drafts[0].is_held
    assert "5 Mbps" in turn.reply


def test_a_sentence_that_only_names_its_sources_is_no_claim(chat, endpoint):
    endpoint.script = [says(f"{IN_TIME} This is covered under account facts and also supported by articles [1][2].")]
    turn = chat("C1003").send(RETURN)
    assert turn.reply == f"{IN_TIME} This is covered under account facts and also supported by our help articles."
