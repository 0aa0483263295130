"""What a team that runs the service relies on."""

import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families
from standardwebhooks import Webhook

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.reports.manual import PROJECT
from oracle.tickets import Tickets
from tests.helpers import edit, run
from tests.scripted_model import says
from tests.services import Caller, atlas_serve, wait_until, wait_until_ready

FINE = "have I got a fine?"
PERSON = "let me talk to a person"
FALSE = "You have no fine to pay."
WEBHOOK_SECRET = "another key for the tests, long enough"


def events_of(response):
    lines = (block.splitlines() for block in response.text.strip().split("\n\n") if block.startswith("event"))
    return [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in lines]


def test_a_stream_names_the_layers_and_has_no_held_draft(serve, endpoint):
    endpoint.script = [says(FALSE)]
    served, streamed = serve(model_url=endpoint.url), {"Accept": "text/event-stream"}
    response = served.caller().post("/api/messages", json={"text": FINE}, headers=streamed)
    *progress, (last, reply) = events_of(response)
    layers = [data["layer"] for _, data in progress]
    assert (layers[0], layers[-1], "repair" in layers) == ("safety", "reply", True)
    assert (last, "€3.50" in reply["reply"], FALSE in response.text) == ("reply", True, False)
    ((name, problem),) = events_of(served.caller("M9").post("/api/messages", json={"text": FINE}, headers=streamed))
    assert (name, problem["status"]) == ("problem", 403)


def test_a_hand_off_is_signed_and_retried_until_it_arrives(serve, receiver, tiny, monkeypatch):
    monkeypatch.setattr("oracle.tickets._FIRST_WAIT", timedelta(seconds=0.1))
    receiver.status = 500
    served = serve(webhook_url=receiver.url, webhook_secret=WEBHOOK_SECRET)
    caller, outbox = served.caller(), Tickets(served.components.oracle.database)
    first = caller.say(FINE).json()
    ticket = caller.say(PERSON, first["conversation"]).json()["ticket"]
    wait_until(lambda: receiver.requests)
    receiver.status = 204
    wait_until(lambda: not outbox.undelivered())
    events = [Webhook(WEBHOOK_SECRET.encode()).verify(body, headers) for _, headers, body in receiver.requests]
    assert len(events) > len({headers["webhook-id"] for _, headers, _ in receiver.requests}) == 1
    assert events[-1]["data"]["ticket"] == ticket
    assert [said["question"] for said in events[-1]["data"]["transcript"]] == [FINE, PERSON]
    assert f"Customer: {FINE}" in run("atlas", "tickets", ticket, "--domain", tiny.folder).out
    assert run("atlas", "tickets", "T-00099", "--domain", tiny.folder).code == 2


def test_the_outbox_outlasts_the_process_that_filled_it(tiny, receiver, monkeypatch):
    monkeypatch.setenv("ATLAS_WEBHOOK_URL", receiver.url)
    monkeypatch.setenv("ATLAS_WEBHOOK_SECRET", WEBHOOK_SECRET)
    run("atlas", "ask", "--customer", "M1", PERSON, "--domain", tiny.folder)
    told = []
    for status in (503, 200, 200):
        receiver.status = status
        finished = run("atlas", "tickets", "--deliver", "--json", "--domain", tiny.folder)
        told.append((finished.code, finished.json[0]["delivery"]))
    assert told == [(1, "waiting, as attempt 1 gave status 503"), (0, "delivered"), (0, "delivered")]
    assert len(receiver.requests) == 2


def test_a_webhook_with_no_secret_stops_the_start(serve, receiver):
    with pytest.raises(AtlasError, match="ATLAS_WEBHOOK_SECRET"):
        serve(webhook_url=receiver.url)


def test_a_server_expires_idle_conversations_only_if_it_is_told_to(serve, tiny):
    caller = serve().caller()
    path = f"/api/conversations/{caller.say(FINE).json()['conversation']}"
    assert "ATLAS_RETENTION_DAYS" in run("atlas", "expire", "--domain", tiny.folder).err
    assert caller.get(path).status_code == 200
    serve(retention_days=1e-6)
    wait_until(lambda: caller.get(path).status_code == 404)


def test_secrets_reach_no_file_or_model_and_erasing_leaves_no_words(serve, tiny, endpoint, tmp_path):
    def is_stored(words):
        return any(words.encode() in file.read_bytes() for file in (tmp_path / "data").rglob("*") if file.is_file())

    endpoint.script = [says("You owe a fine of €3.50.")]
    caller = serve(model_url=endpoint.url, understanding_threshold=1).caller()
    reply = caller.say(f"{FINE} My card is 4111 1111 1111 1111 and my password is Tr0ub4dor, says Ottoline").json()
    caller.say(PERSON, reply["conversation"])
    assert "[card number]" in str(endpoint.requests)
    assert not any(is_stored(each) or each in str(endpoint.requests) for each in ("4111 1111", "Tr0ub4dor"))
    assert is_stored("Ottoline")
    assert run("atlas", "erase", "--customer", "M1", "--json", "--domain", tiny.folder).json["conversations"] == 1
    assert not is_stored("Ottoline")


def test_metrics_count_each_turn_once(serve, endpoint):
    assert serve().caller().get("/metrics").status_code == 404
    endpoint.script = [says(FALSE)]
    caller = serve(metrics=True, model_url=endpoint.url).caller()
    for _ in range(2):
        caller.post("/api/messages", json={"text": FINE, "conversation": "talk"}, headers={"Idempotency-Key": "one"})
    families = text_string_to_metric_families(caller.get("/metrics").text)
    values = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    assert values["atlas_requests_total", "/api/messages", "200"] == 2
    assert values["atlas_turns_total", "answered"] == values["atlas_turn_seconds_count",] == 1
    assert values["atlas_drafts_held_total",] >= values["atlas_fallbacks_total",] == 1


@pytest.mark.parametrize("with_text", [False, True])
def test_a_trace_has_a_span_for_each_layer_and_text_only_if_asked(serve, receiver, with_text):
    served, trace = serve(otlp_url=receiver.url, trace_text=with_text), "ab" * 16
    caller = served.caller()
    caller.headers["traceparent"] = f"00-{trace}-{'cd' * 8}-01"
    reply = caller.say(FINE).json()
    served.service.tracing.flush()
    exports = [ExportTraceServiceRequest.FromString(body) for _, _, body in receiver.requests]
    *layers, whole = [span for each in exports for span in each.resource_spans[0].scope_spans[0].spans]
    (turn,) = served.service.conversation("M1", reply["conversation"]).turns()
    assert [span.name for span in layers] == list(turn.timings)
    assert {span.parent_span_id for span in layers} == {whole.span_id}
    assert (whole.trace_id.hex(), receiver.requests[0][0]) == (trace, "/v1/traces")
    assert (FINE in str(exports), "3.50" in str(exports)) == (with_text, with_text)


def test_a_thumbs_down_and_a_held_draft_are_listed_and_promoted(serve, library, atlas_eval, endpoint):
    def mark(caller, reply, helpful=False):
        path = f"/api/conversations/{reply['conversation']}/feedback"
        return caller.post(path, json={"turn": reply["turn"], "helpful": helpful}).status_code

    def listed():
        return {row["turn"]: row["reasons"] for row in atlas_eval("promote", "--json").json}

    endpoint.script = [says(FALSE)]
    served = serve(Domain(library), model_url=endpoint.url)
    caller = served.caller()
    held, disliked, forgiven = (caller.say(each).json() for each in (FINE, "who won the football?", "hello"))
    assert [mark(caller, each) for each in (disliked, disliked, forgiven)] == [200] * 3
    assert (mark(caller, forgiven, helpful=True), mark(served.caller("M2"), forgiven)) == (200, 404)
    assert listed() == {held["turn"]: ["held draft"], disliked["turn"]: ["thumbs down"]}
    case = Path(atlas_eval("promote", held["turn"], "--json").json["wrote"]).read_text(encoding="utf-8")
    assert (yaml.safe_load(case)["cases"][0]["question"], FALSE in case) == (FINE, True)
    assert atlas_eval("promote", disliked["turn"], "--dismiss").code == 0
    assert listed() == {}


def test_sighup_reloads_the_folder_and_sigterm_stops_a_busy_server(library, endpoint, tmp_path):
    log, may_answer = tmp_path / "log", threading.Event()
    endpoint.script = [(400, "{}")]
    with atlas_serve(library, log, ATLAS_MODEL_URL=endpoint.url) as server, Caller(server.url, "M1") as caller:
        wait_until_ready(server.url)
        edit(library / "documents/guides/printing.md", "first floor", "ninth floor")
        edit(library / "accounts.yaml", "3.50", "[7.25")
        server.send_signal(signal.SIGHUP)
        wait_until(lambda: '"not reloaded"' in log.read_text())
        assert "€3.50" in caller.say(FINE).json()["reply"]
        edit(library / "accounts.yaml", "[7.25", "7.25")
        server.send_signal(signal.SIGHUP)
        wait_until(lambda: '"reloaded"' in log.read_text())
        assert "€7.25" in caller.say(FINE).json()["reply"]
        assert "ninth floor" in caller.say("where are the printers?").json()["reply"]

        endpoint.script = [lambda _: may_answer.wait(120) and says("Hello.")]
        endpoint.requests.clear()
        with ThreadPoolExecutor(9) as pool:
            flood = [pool.submit(caller.say, FINE) for _ in range(9)]
            wait_until(lambda: endpoint.requests and any(each.done() for each in flood))
            server.terminate()
            server.wait(45)
            may_answer.set()
    assert sorted(each.result().status_code for each in flood if not each.exception()) == [429] + [503] * 7


def test_the_compose_file_passes_on_whatever_is_in_its_env_file():
    app = yaml.safe_load((PROJECT / "docker-compose.yml").read_bytes())["services"]["app"]
    assert [each["path"] for each in app["env_file"]] == [".env"]
    # What is listed outranks the file, so it must be read from the variable of its own name.
    listed = {name: value for name, value in app["environment"].items() if name.startswith("ATLAS_")}
    assert [name for name, value in listed.items() if not value.startswith(f"${{{name}:-")] == []
