"""Nothing stands between a customer and the safety reply. The flood is timed in `make bench`."""

import errno
import io
import itertools
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from pydantic import SecretStr

from atlas.limits import MAX_SEARCHES
from atlas.web import admission
from atlas.web.tokens import issue_token
from knowledge.models.checkpoint import Checkpoint
from knowledge.models.encoders import CrossEncoder
from tests.helpers import Agents
from tests.services import SECRET, wait_until

FINE = "have I got a fine?"
BY_PATTERN = "my friend is not breathing"
BY_CLASSIFIER = "my dad has collapsed and I can't wake him"
ADVICE = "call the emergency services now"
QUESTIONS = " ".join(
    f"{asking} {place}?"
    for asking, place in itertools.product(
        ["Where can I park", "Can I print", "Where can I study", "How do I give a book back"],
        [f"on {day} {time}" for day in ("Monday", "Tuesday", "Friday", "Sunday") for time in ("morning", "night")],
    )
)


def test_the_two_emergencies_take_different_paths(tiny):
    detector = Agents(tiny).components().danger_detector
    assert [bool(detector.by_pattern(each)) for each in (BY_PATTERN, BY_CLASSIFIER)] == [True, False]


def test_a_message_makes_few_searches_and_says_so(tiny):
    turn = Agents(tiny).chat("M1").send(QUESTIONS)
    assert len(turn.request.searches) > MAX_SEARCHES == len(turn.retrieval.queries)
    assert tiny.declared.replies.too_many_questions in turn.reply


def test_one_customers_flood_takes_one_thread_and_the_rest_is_shed(serve):
    served = serve(turns_at_once=2, turns_per_customer=4)
    gate, flooder, other = served.gate(), served.caller(), served.caller("M2")
    with ThreadPoolExecutor(40) as pool:
        flood = [pool.submit(flooder.say, f"{FINE} {number}") for number in range(40)]
        wait_until(lambda: sum(each.done() for each in flood) == 36 and gate.held)
        assert other.say(BY_CLASSIFIER).json()["outcome"] == "emergency"
        assert other.say(FINE).json()["outcome"] == "answered"
        own = flooder.say(BY_PATTERN)
        assert (own.status_code, ADVICE in own.json()["detail"], own.headers["Retry-After"]) == (429, True, "5")
        assert flooder.post("/api/guard", json={"draft": "Hello."}).status_code == 429
        assert len(gate.held) == 1
        gate.open.set()
    assert sorted(each.result().status_code for each in flood) == [200] * 4 + [429] * 36
    assert flooder.say(FINE).status_code == 200


@pytest.mark.parametrize("emergency", [BY_PATTERN, BY_CLASSIFIER])
def test_with_every_thread_taken_an_emergency_goes_ahead_and_is_stored_later(serve, emergency):
    served = serve(turns_at_once=1)
    gate, caller = served.gate(), served.caller("M2")
    with ThreadPoolExecutor() as pool:
        pool.submit(served.caller().say, FINE)
        wait_until(lambda: gate.held)
        reply = caller.say(emergency).json()
        assert (reply["outcome"], ADVICE in reply["reply"]) == ("emergency", True)
        gate.open.set()
    wait_until(lambda: caller.get(f"/api/conversations/{reply['conversation']}").is_success)


def test_a_full_server_sheds_with_503_and_so_does_a_long_wait(serve, monkeypatch):
    served = serve(turns_at_once=1)
    gate, other = served.gate(), served.caller("M2")
    with ThreadPoolExecutor(4) as pool:
        pool.submit(served.caller().say, FINE)
        wait_until(lambda: gate.held)
        with monkeypatch.context() as patch:
            patch.setattr(admission, "_SECONDS_IN_THE_QUEUE", 0.1)
            assert other.say(FINE).status_code == 503
        for _ in range(3):
            pool.submit(served.caller().say, FINE)
        wait_until(lambda: served.service.admission.in_flight == 4)
        shed = other.say(BY_CLASSIFIER)
        assert (shed.status_code, shed.json()["emergency"]) == (503, True)
        gate.open.set()


def test_an_emergency_does_not_wait_for_its_conversations_lock(serve, monkeypatch):
    monkeypatch.setattr("atlas.agent.stores.SECONDS_FOR_THE_LAST_TURN", 3600)
    served = serve()
    with served.components.store.open("talk"):
        assert served.caller().say(BY_CLASSIFIER, "talk").json()["outcome"] == "emergency"


def test_every_refusal_of_an_emergency_carries_the_advice_and_nothing_of_an_account(serve):
    served = serve(rate_limit=3)
    expired, limited = served.caller(), served.caller("M2")
    expired.headers["Authorization"] = f"Bearer {issue_token(SecretStr(SECRET), 'M1', timedelta(hours=-1))}"
    assert [limited.say("hello").status_code for _ in range(3)] == [200] * 3
    for status, caller in ((401, expired), (403, served.caller("M9")), (429, limited)):
        for emergency in (BY_PATTERN, BY_CLASSIFIER):
            refused = caller.say(emergency)
            assert (refused.status_code, refused.json()["emergency"]) == (status, True)
            assert refused.json()["detail"].startswith(served.components.domain.declared.replies.emergency)
        assert caller.say(FINE).json()["safety_reply"] is None
    assert "Samaritans" in expired.say("I want to end my life").json()["safety_reply"]
    assert served.caller().say(BY_PATTERN, "../up").json()["emergency"]


def test_a_message_that_is_too_long_to_check_gets_the_advice_in_any_case(serve):
    caller, padding = serve().caller(), "and so on. " * 300
    for text, is_found in (
        (padding + BY_PATTERN, True),
        (padding + BY_PATTERN + padding, False),
        (padding * 99, False),
    ):
        refused = caller.say(text)
        assert (refused.status_code, refused.json()["emergency"], ADVICE in refused.text) == (413, is_found, True)
    in_chunks = caller.post("/api/messages", content=iter([b'{"text": "', padding.encode() * 99, b'"}']))
    assert (in_chunks.status_code, ADVICE in in_chunks.text) == (413, True)


def test_a_bug_gives_500_with_the_advice_and_logs_no_words(serve, capsys):
    served = serve()
    served.components.store = None
    refused = served.caller().say(BY_PATTERN)
    assert (refused.status_code, ADVICE in refused.text) == (500, True)
    logged = []
    wait_until(lambda: logged.append(capsys.readouterr().out) or "AttributeError" in "".join(logged))
    assert "breathing" not in "".join(logged)


@pytest.mark.parametrize("fault", ["full", "stalled"])
def test_a_log_that_cannot_be_written_holds_up_nothing(serve, monkeypatch, fault):
    caller, is_over = serve().caller(), threading.Event()

    class Broken(io.TextIOBase):
        def write(self, text):
            if fault == "stalled":
                is_over.wait()
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Broken())
        try:
            outcomes = [caller.say(each).json()["outcome"] for each in (FINE, BY_PATTERN, FINE)]
        finally:
            is_over.set()
    assert outcomes == ["answered", "emergency", "answered"]


@pytest.mark.parametrize("blocked", ["the folder", "its locks"])
def test_a_data_folder_that_cannot_be_written_is_a_503_until_it_is_mended(serve, tiny, tmp_path, blocked):
    """A file stands where a folder should, since permissions would not stop root."""
    path = tmp_path / "data" if blocked == "the folder" else Agents(tiny).components().data_folder / "locks"
    path.touch()
    caller = serve(ready=False).caller()
    assert caller.say(FINE).status_code == 503
    assert [caller.say(each).json()["outcome"] for each in (BY_PATTERN, BY_CLASSIFIER)] == ["emergency"] * 2
    assert (caller.get("/readyz").status_code, "database" in caller.get("/healthz").json()["down"]) == (503, True)
    path.unlink()
    wait_until(lambda: caller.get("/readyz").is_success)
    assert caller.say(FINE).status_code == 200


def test_a_full_disk_is_not_ready(serve):
    resource, caller = pytest.importorskip("resource"), serve().caller()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (128 * 1024, before[1]))
    try:
        ready = caller.get("/readyz")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (ready.status_code, "disk" in ready.json()["down"]) == (503, True)


def test_it_is_ready_only_once_the_models_and_both_indexes_are_loaded(serve, tiny, monkeypatch):
    components, may_load = Agents(tiny).components(token_secret=SECRET, chunk_tokens=201), threading.Event()
    monkeypatch.setattr(components.local_models.reranker, "load", lambda: may_load.wait(120))
    caller = serve(components=components, ready=False).caller()
    starting = caller.get("/readyz")
    assert caller.say(BY_PATTERN).json()["outcome"] == "emergency"
    may_load.set()
    assert (starting.status_code, starting.json()["status"]) == (503, "starting")
    wait_until(lambda: caller.get("/readyz").is_success)
    assert {"index", "multilingual_index"} <= vars(components.knowledge_base).keys()


def test_a_missing_model_is_reported_though_the_cache_is_warm(serve, tiny, monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    components = Agents(tiny).components(token_secret=SECRET)
    _ = components.danger_detector, components.router
    absent = CrossEncoder(Checkpoint("atlas-tests/absent", "0" * 40), tmp_path)
    components.local_models = replace(components.local_models, reranker=absent)
    caller = serve(components=components, ready=False).caller()
    wait_until(lambda: caller.get("/healthz").json() == {"status": "degraded", "down": ["models"]})
    assert caller.get("/readyz").status_code == 503
    assert caller.say(BY_PATTERN).json()["outcome"] == "emergency"


@pytest.mark.parametrize("headers", [{}, {"Retry-After": "1"}])
def test_qdrants_429_is_our_503(serve, qdrant_stand_in, headers):
    caller = serve(qdrant_url=qdrant_stand_in.url).caller()
    qdrant_stand_in.refusal = 429, headers
    assert caller.say("where can I park?").status_code == 503
    qdrant_stand_in.refusal = None
    assert caller.say("where can I park?").json()["citations"]
