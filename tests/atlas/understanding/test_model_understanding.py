import pytest

from tests.helpers import BOOST, CAP
from tests.scripted_model import quotes, says, understands

PRICE, FOLLOW_UP = "how much is Fibre Max?", "and its upload speed?"


@pytest.fixture
def chat(agents, endpoint):
    endpoint.script = [quotes]
    return agents.chat("C1001", model_url=endpoint.url, understanding_threshold=1)


def asked_for_a_request(endpoint):
    return [request for request in endpoint.requests if "response_format" in request]


def test_a_follow_up_is_read_from_the_customers_words_and_no_article(chat, endpoint):
    first = chat.send(PRICE)
    in_full = "what is the upload speed of Fibre Max?"
    endpoint.script = [understands("speed", in_full=in_full, items=first.request.items), quotes]
    turn = chat.send(FOLLOW_UP)
    assert (turn.request.understood_by, turn.asked, turn.request.items) == ("model", in_full, first.request.items)
    prompt = str(asked_for_a_request(endpoint)[-1]["messages"])
    assert PRICE in prompt
    assert not any(text in prompt for text in (first.reply, *(each.chunk.text[:60] for each in first.passages)))


@pytest.mark.parametrize(
    "unusable",
    [
        says("I think that it is about speed."),
        (400, "{}"),
        understands("no_such_intent"),
        understands("speed", items=["no-such-item"]),
        understands("speed", in_full="is the upload speed 4,000 Mbps?"),
        understands("speed", in_full="how do I complain?"),
    ],
    ids=["prose", "refused", "intent", "item", "new figure", "another point"],
)
def test_the_local_reading_takes_over_from_an_unusable_one(agents, chat, endpoint, unusable):
    alone = agents.chat("C1001")
    for conversation in (chat, alone):
        conversation.send(PRICE)
    endpoint.script = [unusable, quotes]
    assert chat.send(FOLLOW_UP).request == alone.send(FOLLOW_UP).request


def test_danger_and_consent_are_never_put_to_the_model(agents, chat, endpoint):
    assert chat.send(BOOST).outcome == "confirm"
    endpoint.requests.clear()
    chat.send("no thanks")
    assert chat.send("smoke is coming out of the router").outcome == "emergency"
    assert (endpoint.requests, agents.database.audit("C1001")) == ([], [])


def test_a_question_is_offered_no_intent_that_writes(broadband, chat, endpoint):
    for question in (CAP, "what would Data Boost cost me?", "how do I restart my router myself?"):
        chat.send(question)
    schemas = [request["response_format"]["json_schema"]["schema"] for request in asked_for_a_request(endpoint)]
    routes = {broadband.intents[id].route for each in schemas for id in each["properties"]["intents"]["items"]["enum"]}
    assert "account" in routes
    assert "action" not in routes
