"""Recording and replay, against a local stand-in whose replies are scripted."""

import json
import re
import signal
import subprocess
import sys
import threading

import httpx2
import pytest

from atlas.llm.cassette import Cassette
from atlas.llm.replay import Replay
from atlas.serialization import load
from evals.experiments.against_the_composer import model_against_composer
from evals.measures import WRITTEN_BY_THE_MODEL
from evals.runs import find_run
from tests.helpers import edit, symptoms
from tests.scripted_model import calls, completion, quotes, refuses, says

REACH_THE_MODEL = ["fine-owed", "parking", "printing", "returns", "story-time"]


def recordings(library, model="scripted"):
    return sorted(path.stem for path in (library / "cassettes" / model).glob("*.json"))


def test_a_recording_is_replayed_through_the_graph_with_no_server(recorded, endpoint, library):
    assert recorded("run").code == 0
    composer, replayed = recorded("show", "printing", "--json").json
    assert (composer["turn"]["answered_by"], replayed["turn"]["answered_by"]) == ("composer", "model")
    assert endpoint.requests == []
    assert set(REACH_THE_MODEL) <= set(recordings(library))
    assert "renewal" not in recordings(library)


def test_a_cassette_reads_in_a_diff_and_holds_no_key_cookie_or_host(recorded, library):
    text = (library / "cassettes/scripted/printing.json").read_text()
    assert '"Question: where are the printers?"\n' in text
    assert (json.loads(text)["model"], json.loads(text)["calls"][0]["request"]["temperature"]) == ("scripted", 0)
    assert not any(private in text for private in ("secret", "127.0.0.1"))


def test_a_changed_prompt_is_stale_and_never_an_old_answer_or_a_fallback(recorded, library, endpoint):
    edit(library / "domain.toml", "You answer for", "You speak for")
    finished = recorded("run", "--json")
    assert (finished.code, endpoint.requests) == (2, [])
    changed, stale = finished.json["findings"]
    details = stale["details"][0]
    assert changed["layer"] == "prompt"
    assert "make record" in details
    assert "+You speak for" in details
    assert finished.json["scores"]["flat_lookup@model"]["reply/correct"] == 0
    assert finished.json["scores"]["flat_lookup"]["retrieval/hit"] == 1


def test_a_missing_or_orphaned_cassette_cannot_be_evaluated_until_it_is_recorded(recorded, library, endpoint):
    (library / "cassettes/scripted/printing.json").rename(library / "cassettes/scripted/gone.json")
    finished = recorded("run")
    assert finished.code == 2
    assert "The cassette is missing" in finished.out
    assert "gone.json belongs to no case" in finished.out

    surveyed = recorded("record", "--dry-run").out
    assert "printing: its cassette is missing" in surveyed
    assert "about 1 calls" in surveyed
    assert (endpoint.requests, "gone" in recordings(library)) == ([], True)
    assert "Removed gone.json" in recorded("record").out
    assert (len(endpoint.requests), recorded("run").code) == (1, 0)


def test_a_cassette_that_is_no_longer_played_is_stale_and_then_pruned(recorded, library):
    edit(library / "cases/flat_lookup.yaml", "where are the printers?", "who won the football cup?")
    assert "no longer makes all its calls" in recorded("run").out
    recorded("record")
    assert "printing" not in recordings(library)


def test_a_damaged_cassette_is_recorded_again(recorded, library):
    (library / "cassettes/scripted/printing.json").write_text("{")
    assert recorded("run").code == 2
    assert "printing: its cassette cannot be read" in recorded("record").out
    assert recorded("run").code == 0


def test_a_replay_answers_only_the_recorded_request_and_reaches_no_endpoint(recorded, library, endpoint):
    (call,) = load(library / "cassettes/scripted/printing.json", Cassette).calls
    replay, url = Replay([call]), f"{endpoint.url}/chat/completions"
    with pytest.raises(httpx2.ConnectError):
        replay.client.post(url, json=call.request | {"temperature": 1})
    assert replay.unplayed == [call]
    assert replay.client.post(url, json=dict(reversed(call.request.items()))).json() == call.response
    assert (replay.unplayed, len(replay.missed), endpoint.requests) == ([], 1, [])


def test_busy_and_failing_answers_are_waited_out_and_not_recorded(eval_with_model, library, endpoint):
    endpoint.script = [(429, '{"error": "busy"}'), (500, '{"error": "busy"}'), quotes]
    assert eval_with_model("record").code == 0
    cassettes = [json.loads(path.read_text()) for path in (library / "cassettes/scripted").iterdir()]
    assert {len(cassette["calls"]) for cassette in cassettes} == {1}
    assert "busy" not in str(cassettes)


@pytest.mark.parametrize("failure", [(500, "{}"), (401, "{}"), (200, "<html>"), (200, '{"error": "no"}')])
def test_a_failure_that_lasts_saves_nothing_for_its_case(eval_with_model, library, endpoint, failure):
    endpoint.script = [quotes, failure]
    finished = eval_with_model("record")
    assert (finished.code, len(recordings(library))) == (2, 1)
    assert "ATLAS_MODEL_URL" in finished.err


def test_an_endpoint_without_tool_calls_is_recorded_without_them(eval_with_model, library, endpoint):
    edit(library / "domain.toml", 'action = ["renew_card"]', 'action = ["renew_card"]\nhelp = ["hours"]')
    with (library / "tools.py").open("a") as tools:
        tools.write("\nfrom atlas.tools import read_tool\n@read_tool\ndef hours(desk):\n    return 'Nine to five.'\n")
    endpoint.script = [lambda request: (400, "{}") if "tools" in request else quotes(request)]
    assert eval_with_model("record").code == 0
    assert "0 cassettes" in eval_with_model("record").out


def test_a_recording_that_is_killed_goes_on_where_it_stopped(recorded, library, endpoint):
    everything, at_the_third_call = recordings(library), threading.Event()
    edit(library / "domain.toml", "You answer for", "You speak for")

    def interrupted(request):
        process.send_signal(signal.SIGKILL)
        at_the_third_call.set()
        return quotes(request)

    endpoint.script = [quotes, quotes, interrupted, quotes]
    program = "from evals.cli import main; main()"
    process = subprocess.Popen([sys.executable, "-c", program, "record", "--domain", library])
    assert (process.wait(120), at_the_third_call.is_set()) == (-signal.SIGKILL, True)

    endpoint.requests.clear()
    assert recorded("record").code == 0
    assert len(endpoint.requests) == len(everything) - 2
    assert recorded("run", "--json").json["scores"]["flat_lookup@model"]["reply/correct"] == 1


def test_a_recording_that_stops_twice_keeps_the_calls_from_the_first_time(eval_with_model, library, endpoint):
    edit(library / "domain.toml", 'action = ["renew_card"]', 'action = ["renew_card"]\nhelp = ["hours"]')
    with (library / "tools.py").open("a") as tools:
        tools.write("\nfrom atlas.tools import read_tool\n@read_tool\ndef hours(desk):\n    return 'Nine to five.'\n")
    (library / "cases/suite.toml").write_text('recorded = ["returns"]')
    endpoint.script = [calls("hours"), calls("hours"), (401, "{}")]
    assert eval_with_model("record").code == 2
    saved = (library / "cassettes/scripted/returns.json").read_text()
    assert len(json.loads(saved)["calls"]) == 2

    (library / "cases/suite.toml").write_text('recorded = ["printing", "returns"]')
    assert eval_with_model("record").code == 2
    assert (library / "cassettes/scripted/returns.json").read_text() == saved


def test_identical_requests_share_a_recording_but_trials_do_not(recorded, library, endpoint):
    with (library / "cases/flat_lookup.yaml").open("a") as cases:
        cases.write("  - {id: again, like: printing}\n  - {id: sampled, like: printing, temperature: 1, trials: 3}\n")
    endpoint.script = [quotes, says("The printers take any file that you send."), quotes]
    assert recorded("record").code == 0
    assert [request["temperature"] for request in endpoint.requests] == [1, 1, 1]
    assert "again" in recordings(library)
    assert "draft/correct 0.67 0.33 0.0% (0 of 1" in " ".join(recorded("run", "--verbose").out.split())


def test_an_agent_that_always_refuses_fails(recorded, monkeypatch):
    monkeypatch.setattr("atlas.agent.nodes.question.draft.compose", lambda *_: None)
    report = recorded("run", "--json").json
    assert report["scores"]["flat_lookup"]["reply/correct"] == 0
    assert any(each.startswith("flat_lookup fell on reply/correct") for each in symptoms(report))


def test_a_worse_model_fails_even_though_the_composer_covers_for_it(recorded, endpoint):
    endpoint.script = [says("The printers cost €9 for each page, and you have no fine to pay.")]
    recorded("record", "--all")
    report = recorded("run", "--json").json
    assert report["scores"]["flat_lookup@model"]["reply/correct"] == 1
    assert any("flat_lookup@model fell on draft/correct" in each for each in symptoms(report))


def test_two_models_are_compared_by_what_changed(recorded, endpoint, monkeypatch):
    def other(request):
        if "fine" in request["messages"][-1]["content"].rpartition("Question")[2]:
            return says("You have no fine to pay.")
        status, body = quotes(request)
        return status, body.replace("The printers are", "Our printers are")

    endpoint.script = [other]
    monkeypatch.setenv("ATLAS_MODEL", "other")
    assert recorded("record").code == 0
    change = recorded("compare", "scripted", "other", "--json").json
    assert [change["cases"][id] for id in ("fine-owed", "printing", "parking")] == ["verdict", "reworded", "same"]
    drafts = next(score for score in change["slices"][-1]["scores"] if score["measure"] == "draft/correct")
    assert drafts["difference"]["after"] < drafts["difference"]["before"]
    assert "cannot tell" in change["recommendation"]
    assert change["recommendation"][:30] in recorded("compare", "scripted", "other").out


def test_a_suite_chooses_the_cases_that_a_model_is_recorded_on(eval_with_model, library):
    (library / "cases/suite.toml").write_text('recorded = ["accounts", "print*"]')
    assert eval_with_model("record").code == 0
    assert recordings(library) == ["fine-owed", "printing"]
    finished = eval_with_model("run")
    assert "2 replayed with the model" in finished.out
    assert "cassette" not in finished.out


def test_a_higher_output_limit_keeps_only_the_answers_that_ended_by_themselves(recorded, endpoint, monkeypatch):
    def cut_off_at_the_printers(request):
        is_cut = "printers?" in request["messages"][-1]["content"]
        return completion({"role": "assistant", "content": "They are on"}, "length") if is_cut else quotes(request)

    endpoint.script = [cut_off_at_the_printers]
    recorded("record", "--all")
    monkeypatch.setenv("ATLAS_MAX_OUTPUT_TOKENS", "3000")
    assert recorded("record", "--dry-run").out.startswith("printing: its cassette is stale")
    assert "\n1 cassettes" in recorded("record", "--dry-run").out
    monkeypatch.setenv("ATLAS_MAX_OUTPUT_TOKENS", "5")
    assert "parking: its cassette is stale" in recorded("record", "--dry-run").out


@pytest.mark.parametrize("nothing", [says(""), says("<think>Hmm."), completion({"content": None}, "length")])
def test_an_answer_with_nothing_in_it_is_not_recorded(eval_with_model, library, endpoint, nothing):
    endpoint.script = [nothing]
    finished = eval_with_model("record")
    assert (finished.code, recordings(library), len(endpoint.requests)) == (2, [], 3)
    assert "was not recorded" in finished.err


@pytest.mark.parametrize("answers_before", [0, 1])
def test_one_empty_answer_among_good_ones_costs_only_its_own_case(eval_with_model, library, endpoint, answers_before):
    endpoint.script = [*[quotes] * answers_before, says(""), quotes]
    assert "1 cassettes are left" in eval_with_model("record").err
    assert len(recordings(library)) == len(endpoint.requests) - 1


def test_a_content_filter_costs_only_its_own_case(eval_with_model, library, endpoint):
    blocked = refuses("Blocked.", code="content_filter")
    endpoint.script = [lambda request: blocked if "printers?" in str(request) else quotes(request)]
    assert "printing was not recorded, because the endpoint's content filter" in eval_with_model("record").err
    assert set(REACH_THE_MODEL) - set(recordings(library)) == {"printing"}


def offer_a_read_tool(library):
    edit(library / "domain.toml", 'action = ["renew_card"]', 'action = ["renew_card"]\nhelp = ["hours"]')
    with (library / "tools.py").open("a") as tools:
        tools.write("\nfrom atlas.tools import read_tool\n@read_tool\ndef hours(desk):\n    return 'Nine to five.'\n")


def test_a_half_recorded_cassette_lacks_a_call_and_is_not_taken_for_a_changed_prompt(
    eval_with_model, library, endpoint
):
    offer_a_read_tool(library)
    (library / "cases/suite.toml").write_text('recorded = ["printing"]')
    endpoint.script = [calls("hours"), says("")]
    assert "1 cassettes are left" in eval_with_model("record").err
    stale = eval_with_model("run", "--json").json["findings"][0]
    assert stale["details"][0].endswith("it lacks a call that the agent makes. Run `make record`.")


def test_a_cassette_holds_the_standard_requests_whatever_the_endpoint_takes(eval_with_model, library, endpoint):
    offer_a_read_tool(library)

    def fussy(request):
        if "max_tokens" in request:
            return refuses("Use 'max_completion_tokens' instead.")
        return calls("hours") if "tools" in request and len(request["messages"]) == 2 else says("On the first floor.")

    endpoint.script = [fussy]
    assert eval_with_model("record").code == 0
    cassette = load(library / "cassettes/scripted/printing.json", Cassette)
    assert ["max_tokens" in call.request for call in cassette.calls] == [True, True]
    assert "0 cassettes" in eval_with_model("record").out


@pytest.mark.parametrize("budget", [("--max-tokens", "200"), ("--max-cost", "0.15")])
def test_a_recording_stops_at_its_budget(eval_with_model, library, monkeypatch, budget):
    assert "needs prices" in eval_with_model("record", "--max-cost", "1").err
    monkeypatch.setenv("ATLAS_INPUT_PRICE", "1000")
    finished = eval_with_model("record", *budget)
    assert (finished.code, len(recordings(library))) == (2, 2)
    assert "2 calls, 200 tokens in and 20 out, costing 0.2000" in finished.out
    assert "budget is spent" in finished.err


def test_calls_can_be_in_flight_together(eval_with_model, library, endpoint):
    together = threading.Barrier(3, timeout=60)

    def when_three_are_waiting(request):
        together.wait()
        return quotes(request)

    endpoint.script = [*[when_three_are_waiting] * 3, quotes]
    assert eval_with_model("record", "--jobs", "3").code == 0
    assert not together.broken
    assert set(REACH_THE_MODEL) <= set(recordings(library))


def test_a_case_whose_prompt_changes_by_itself_is_named(eval_with_model, library, endpoint):
    edit(library / "domain.toml", 'action = ["renew_card"]', 'action = ["renew_card"]\nhelp = ["clock"]')
    with (library / "tools.py").open("a") as tools:
        tools.write("\nimport time\nfrom atlas.tools import read_tool\n")
        tools.write("@read_tool\ndef clock(desk):\n    return str(time.time())\n")
    endpoint.script = [lambda request: calls("clock") if len(request["messages"]) == 2 else says("It is late.")]
    assert "each time that it is played" in " ".join(eval_with_model("record").err.split())


def test_a_run_counts_what_its_calls_take(recorded):
    assert re.search(r"take (\d+) calls, \1[0]{2} tokens in and \1[0] out", recorded("run", "--verbose").out)


def test_a_model_kept_for_comparison_has_a_list_of_its_own(eval_with_model, library, monkeypatch):
    (library / "cases/suite.toml").write_text('recorded = ["print*", "parking"]\nrecorded_for.older = ["parking"]')
    eval_with_model("record")
    monkeypatch.setenv("ATLAS_MODEL", "older")
    eval_with_model("record")
    assert (recordings(library), recordings(library, "older")) == (["parking", "printing"], ["parking"])


def test_a_model_gets_no_credit_for_the_composers_reply_and_is_paired_with_it(recorded, endpoint):
    def wrong_about_two(request):
        question = request["messages"][-1]["content"].rpartition("Question")[2]
        if "response_format" in request or not ("printers?" in question or "fine" in question):
            return quotes(request)
        return says("NO_ANSWER" if "printers?" in question else "You have no fine to pay.")

    endpoint.script = [wrong_about_two]
    recorded("record", "--all")
    report = recorded("run", "--json").json
    assert report["scores"]["accounts@model"]["reply/correct"] == 1
    assert report["scores"]["accounts@model"][str(WRITTEN_BY_THE_MODEL)] == 0
    (singles,) = model_against_composer(find_run("library", None)).values()
    assert singles.after < singles.before
