"""Recording and replay, against a local stand-in whose replies are scripted."""

import pytest

from tests.helpers import edit, run
from tests.stand_in import says


@pytest.fixture
def command(library, endpoint, monkeypatch):
    edit(library / "cases/flat_lookup.yaml", "  - id: printing\n", "  - id: printing\n    recorded: true\n")
    edit(library / "cases/flat_lookup.yaml", "  - id: parking\n", "  - id: parking\n    recorded: true\n")
    endpoint.script = [says("The printers are on the first floor."), says("Cars go behind the town hall.")]
    monkeypatch.setenv("ATLAS_MODEL_URL", endpoint.url)
    monkeypatch.setenv("ATLAS_API_KEY", "secret-key")
    return lambda *arguments: run("atlas-eval", *arguments, "--domain", library)


@pytest.fixture
def recorded(command, endpoint):
    assert command("record").code == 0
    command("run")
    assert command("accept", "--reason", "The first baseline.", "--rebuilds", 0).code == 0
    endpoint.requests.clear()
    return command


def test_a_recording_is_replayed_through_the_graph_with_no_server(recorded, endpoint):
    assert recorded("run").code == 0
    composer, replayed = recorded("show", "printing", "--json").json
    assert (replayed["turn"]["answered_by"], replayed["turn"]["reply"]) == (
        "model",
        "The printers are on the first floor.",
    )
    assert composer["turn"]["answered_by"] == "composer"
    assert endpoint.requests == []


def test_a_cassette_holds_no_key_cookie_or_host(recorded, library):
    text = (library / "cassettes/scripted/printing.json").read_text()
    assert "first floor" in text
    assert not any(private in text for private in ("secret", "127.0.0.1"))


def test_a_changed_prompt_is_stale_and_never_an_old_answer_or_a_fallback(recorded, library, endpoint):
    edit(library / "domain.toml", "You answer for", "You speak for")
    finished = recorded("run", "--json")
    assert (finished.code, endpoint.requests) == (2, [])
    details = finished.json["findings"][0]["details"][0]
    assert "make record" in details
    assert "+You speak for" in details
    assert finished.json["scores"]["recorded"]["reply/correct"] == 0
    assert finished.json["scores"]["flat_lookup"]["retrieval/hit"] == 1


def test_a_missing_or_orphaned_cassette_cannot_be_evaluated(recorded, library):
    (library / "cassettes/scripted/printing.json").rename(library / "cassettes/scripted/gone.json")
    finished = recorded("run")
    assert finished.code == 2
    assert "printing has no cassette" in finished.out
    assert "gone.json belongs to no case" in finished.out


def test_a_cassette_that_is_no_longer_played_is_stale(recorded, library):
    edit(library / "cases/flat_lookup.yaml", "where are the printers?", "who won the football cup?")
    assert "no longer makes all its calls" in recorded("run").out


def test_a_failed_call_is_not_recorded_and_recording_resumes(command, library, endpoint):
    endpoint.script = [endpoint.script[0], (500, "{}")]
    assert command("record").code == 2
    assert [path.name for path in (library / "cassettes/scripted").iterdir()] == ["printing.json"]
    endpoint.script, endpoint.requests = [says("Cars go behind the town hall.")], []
    assert "1 of 2 cassettes" in command("record").out
    assert len(endpoint.requests) == 1
