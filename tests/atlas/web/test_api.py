import json
import time
from contextlib import ExitStack
from types import SimpleNamespace

import jwt
import pytest
from qdrant_client import QdrantClient

from atlas.agent.components import Components
from atlas.web.app import create_app
from tests.helpers import BOOST, CAP, run
from tests.scripted_model import says
from tests.services import SECRET, Caller, serving, wait_until

FIRE = "smoke is coming out of the router"


@pytest.fixture
def start(broadband):
    """Gives a function from a customer to their client."""
    with ExitStack() as stack:

        def started(**settings):
            components = Components(broadband, broadband.settings().changed(**{"token_secret": SECRET} | settings))
            url = stack.enter_context(serving(create_app(components)))
            return lambda customer="C1001": stack.enter_context(Caller(url, customer))

        yield started


def test_a_message_an_article_and_a_draft(start):
    caller = start()()
    reply = caller.say(CAP).json()
    assert (reply["reply"], reply["outcome"]) == ("Yes. Your data is capped at 500 GB a month.", "answered")
    article = caller.get(f"/api/articles/{reply['citations'][0]['document']}").json()
    assert reply["citations"][0]["id"] in [section["id"] for section in article["sections"]]
    assert caller.get(f"/api/conversations/{reply['conversation']}").json()["turns"] == [reply]
    assert caller.post("/api/guard", json={"draft": "You have no cap."}).json()["verdict"] == "held"
    assert "/api/messages" in caller.get("/openapi.json").json()["paths"]
    wait_until(lambda: caller.get("/healthz").json() == {"status": "ok", "down": []})


def test_a_draft_is_checked_against_the_callers_receipts(start):
    caller = start()()

    def check(**fields):
        return caller.post("/api/guard", json={"draft": "I have refunded you £50."} | fields)

    assert check(question="refund me", tool_results=["Refund of £50 issued"]).json()["verdict"] == "held"
    assert check(receipts=["Refund of £50 issued"]).json()["verdict"] == "rendered"
    refused = [check(receipts=["a"] * 21), check(tool_results=["a" * 8001]), check(receipts="a")]
    assert [each.status_code for each in refused] == [413, 413, 422]


def test_a_server_that_is_stopped_while_warming_up_leaves_no_model_running(agents):
    components, steps = agents.components(), []
    components.danger_detector = SimpleNamespace(detect=lambda _: None)
    components.router = SimpleNamespace(prepare=lambda _: (time.sleep(1), steps.append("router")))
    components.retriever = SimpleNamespace(retrieve=lambda _: steps.append("search"))
    with serving(create_app(components)):
        pass
    assert steps == ["router"]


def test_a_confirmation_is_for_one_proposal_and_is_safe_to_repeat(start, agents):
    caller = start()()
    stale = caller.say("restart my router now").json()
    proposal = caller.say(BOOST, stale["conversation"]).json()
    assert caller.answer(stale).status_code == 409
    first, again = (caller.answer(proposal).json() for _ in range(2))
    assert first == again
    assert caller.answer(proposal, agree=False).status_code == 409
    assert "haven't changed" in caller.answer(caller.say("book me an engineer").json(), agree=False).json()["reply"]
    assert [row.tool for row in agents.database.audit("C1001")] == ["add_add_on"]


def test_one_customer_cannot_read_or_resume_anothers_conversation(start, agents):
    sign_in = start()
    proposal, other = sign_in().say(BOOST).json(), sign_in("C1003")
    theirs, nobodys = (other.get(f"/api/conversations/{id}") for id in (proposal["conversation"], "absent"))
    assert (theirs.status_code, theirs.text) == (404, nobodys.text)
    assert other.answer(proposal).status_code == other.say("yes", proposal["conversation"]).status_code == 404
    assert agents.database.audit("C1001") == []


def test_only_our_own_unexpired_tokens_sign_in(start, monkeypatch):
    sign_in = start()
    caller, claims = sign_in(), {"sub": "C1001", "aud": "atlas", "exp": 2**33}
    for token in (
        "nonsense",
        jwt.encode(claims | {"exp": 1}, SECRET),
        jwt.encode(claims | {"aud": "another service"}, SECRET),
        jwt.encode({"sub": "C1001", "aud": "atlas"}, SECRET),
        jwt.encode(claims, SECRET[::-1]),
        jwt.encode(claims, None, "none"),
    ):
        caller.headers["Authorization"] = f"Bearer {token}"
        assert caller.say(CAP).status_code == 401
    monkeypatch.setenv("ATLAS_TOKEN_SECRET", SECRET)
    caller.headers["Authorization"] = f"Bearer {run('atlas', 'token', '--customer', 'C1003').out.strip()}"
    assert "no cap" in caller.say(CAP).text
    unknown = sign_in("C9").say(CAP)
    assert (unknown.status_code, "C1001" in unknown.text) == (403, False)


def test_a_customer_never_gets_a_held_draft_a_prompt_or_the_demo(start, endpoint):
    endpoint.script = [says("No, there is no cap on your data.")]
    caller = start(model_url=endpoint.url)()
    reply = caller.say(CAP)
    id = reply.json()["conversation"]
    for text in (reply.text, caller.get(f"/api/conversations/{id}").text):
        assert "500 GB" in text
        assert "no cap" not in text
        assert "Account facts" not in text
    for path in ("/demo/accounts", f"/demo/conversations/{id}", "/layers/demo.js"):
        assert caller.get(path).status_code == 404


@pytest.mark.parametrize(
    "headers",
    [{"Host": "shop.example"}, {"Origin": "http://shop.example"}, {"Origin": "null"}, {"X-Forwarded-For": "192.0.2.1"}],
)
def test_demo_mode_answers_only_its_own_page(start, headers):
    caller, body = start(token_secret=None)(), {"customer": "C1001"}
    assert caller.post("/demo/tokens", json=body, headers=headers).status_code == 403
    assert caller.post("/demo/tokens", json=body, headers={"Origin": str(caller.base_url)}).status_code == 200


def test_limits_and_bad_bodies_are_refused_with_a_reason(start):
    sign_in = start(rate_limit=5)
    caller = sign_in()
    refused = [
        caller.say("x" * 2001),
        caller.post("/api/guard", json={"draft": "x" * 8001}),
        caller.say(" "),
        caller.say("hi", "../up"),
        caller.post("/api/messages", json={}),
        caller.say("hi"),
    ]
    assert [each.status_code for each in refused] == [413, 413, 422, 422, 422, 429]
    assert "2000" in refused[0].json()["detail"]
    assert 0 < int(refused[-1].headers["Retry-After"]) <= 60
    assert sign_in("C1003").say("x" * 200_000).status_code == 413
    assert sign_in("C1003").say("hello").status_code == 200


def test_logs_are_json_with_the_turn_and_no_secrets(start, capsys):
    caller = start()()
    reply = caller.post("/api/messages?key=private-query", json={"text": f"{CAP} my password is private-word"}).json()
    parts = []
    wait_until(lambda: parts.append(capsys.readouterr().out) or any(parts))
    logged = "".join(parts)
    (line,) = map(json.loads, logged.splitlines())
    assert (line["turn"], line["status"], line["route"]) == (reply["turn"], 200, "/api/messages")
    assert not any(secret in logged for secret in ("private", SECRET, caller.headers["Authorization"][-20:]))


@pytest.mark.parametrize("down_from_the_start", [False, True])
def test_with_the_database_down_only_an_emergency_is_answered(start, postgres, capsys, down_from_the_start):
    caller = start(database_url=(url := postgres.new_database()))()
    conversation = None if down_from_the_start else caller.say(CAP).json()["conversation"]
    postgres.stop()
    try:
        caller = start(database_url=url)() if down_from_the_start else caller
        refused = caller.say(CAP, conversation)
        assert (refused.status_code, "can't look that up" in refused.text) == (503, True)
        assert caller.post("/api/guard", json={"draft": "Your cap is 500 GB."}).status_code == 503
        assert caller.say(FIRE, conversation).json()["outcome"] == "emergency"
        assert caller.get("/healthz").json() == {"status": "degraded", "down": ["database"]}
    finally:
        postgres.start()
    assert "500 GB" in caller.say(CAP, conversation).text
    assert "secret-password" not in capsys.readouterr().out


def test_with_the_index_down_account_questions_still_work(start, qdrant_stand_in):
    qdrant_stand_in.is_up, article = False, "how do I change my wifi password"
    caller = start(qdrant_url=qdrant_stand_in.url)()
    for _ in ("from the start", "while running"):
        assert "500 GB" in caller.say(CAP).text
        assert caller.say(FIRE).json()["outcome"] == "emergency"
        assert caller.say(article).status_code == 503
        assert caller.get("/healthz").json()["down"] == ["index"]
        # It comes back with its storage lost.
        qdrant_stand_in.is_up, qdrant_stand_in.local = True, QdrantClient(":memory:")
        assert caller.say(article).json()["citations"]
        qdrant_stand_in.is_up = False


def test_with_the_model_down_the_composer_answers_until_it_is_back(start, endpoint):
    endpoint.script = [(500, "{}")]
    caller = start(model_url=endpoint.url)()
    assert caller.say(CAP).json()["answered_by"] == "composer"
    endpoint.script = [says("Your cap is 500 GB.")]
    assert caller.say(CAP).json()["answered_by"] == "model"
