"""What the release wrote can still be read and carried on with. `stored/README.md` says what is there."""

import csv
import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import yaml

from atlas import USER_ERRORS, Conversation, Domain, Turn, build_agent
from atlas.llm.cassette import Cassette
from atlas.serialization import load
from tests.helpers import edit, run
from tests.release.support import STORED, deployed, lost, read
from tests.services import Caller

DIGEST = "9dad66c4d74a8f700d281b313825ac34f7bb828f26e3a42333c71be7c18cfc74"
RENEWED, MOVED = "Your card is renewed.", "I've moved you to Reader."


def saved_run(name):
    return read(f"saved-runs/{read(f'reports/{name}.json')['id']}.json")


def test_the_stored_files_are_as_the_release_left_them():
    files = {path.relative_to(STORED).as_posix(): path for path in STORED.rglob("[!.]*") if path.is_file()}
    names = sorted(name for name in files if name != "README.md" and "__pycache__" not in name)
    digest = hashlib.sha256(b"".join(name.encode() + files[name].read_bytes() for name in names))
    assert digest.hexdigest() == DIGEST, "Restore tests/release/stored, and make the product read it as it is."


@pytest.mark.parametrize("name", ["atlas", "bot"])
def test_a_saved_run_is_shown_whole(atlas_eval, name):
    saved = saved_run(name)
    show = ["show", "--run", saved["id"]]
    stored, shown = read(f"reports/{name}.json"), atlas_eval(*show, "--json").json
    # A layer that came later was not measured either.
    assert set(shown["not_measured"]) - {"review"} == set(stored.pop("not_measured"))
    assert lost(stored, shown) == []
    assert atlas_eval(*show).code == 0
    for case in {result["case"]["id"] for result in saved["results"]}:
        results = [result for result in saved["results"] if result["case"]["id"] == case]
        assert lost(results, atlas_eval(*show, case, "--json").json) == []
        assert results[0]["case"]["question"] in atlas_eval(*show, case).out


def test_saved_runs_are_compared_and_listed(atlas_eval):
    assert lost(read("reports/compare.json"), atlas_eval("compare", "--json").json) == []
    assert lost(read("reports/history.json"), atlas_eval("history", "accounts", "--json").json) == []


def test_a_saved_run_is_sampled(atlas_eval):
    saved = saved_run("atlas")
    assert atlas_eval("sample", "sample.csv", "--size", 3, "--run", f"runs/library/{saved['id']}.json").code == 0
    with Path("sample.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["question"], row["reply"]) for row in csv.DictReader(file)]
    assert len(rows) == 3
    assert set(rows) <= {(result["turn"]["question"], result["turn"]["reply"]) for result in saved["results"]}


@pytest.mark.parametrize(
    ("name", "file"), [("atlas", "baseline/scores.json"), ("bot", "baseline/agents/bot/scores.json")]
)
def test_a_saved_run_gives_the_baseline_that_it_gave(atlas_eval, library, name, file):
    shutil.rmtree(library / "baseline")
    assert atlas_eval("accept", saved_run(name)["id"], "--reason", "The first baseline.", "--rebuilds", 0).code == 0
    stored = read(f"library/{file}") | {"run": saved_run(name)["id"]}
    assert lost(stored, json.loads((library / file).read_text(encoding="utf-8"))) == []


def test_a_cassette_opens_whole():
    paths = list((STORED / "library/cassettes").rglob("*.json"))
    assert paths
    for path in paths:
        assert lost(read(path), load(path, Cassette).model_dump(mode="json")) == []


@pytest.mark.parametrize(
    ("model", "arguments", "told"),
    [
        ("scripted", [], "stale, because the request changed. Run `make record`"),
        ("scripted", ["--holdout"], "stale, because the request changed. Run `atlas-eval record --holdout`"),
        ("newer", [], "stale, because it is of scripted and the model is now newer. Run `make record`"),
    ],
)
def test_a_cassette_is_stale_and_names_the_command_that_mends_it(atlas_eval, library, model, arguments, told):
    edit(library / "domain.toml", 'model = "scripted"', f'model = "{model}"')
    finished = atlas_eval("run", "--json", *arguments)
    assert finished.code == 2
    assert told in finished.out


def test_once_recorded_again_only_the_prompts_differ_from_the_baseline(eval_with_model):
    atlas_eval = eval_with_model
    assert atlas_eval("record").code == 0
    finished, stored = atlas_eval("run", "--json"), read("reports/atlas.json")
    assert {finding["layer"] for finding in finished.json["findings"]} == {"prompt"}
    assert lost(stored["baseline_grid"], finished.json["baseline_grid"]) == []
    # A case that failed may have been fixed since.
    passed = {case["name"]: case for case in stored["cases"] if case["first_failing_layer"] is None}
    cases = {case["name"]: case for case in finished.json["cases"]}
    assert {cases[name]["first_failing_layer"] for name in passed} <= {None, "prompt"}
    assert {case["name"] for case in stored["cases"]} <= cases.keys()
    compared = atlas_eval("compare", stored["id"], finished.json["id"], "--json").json
    assert [each for each in compared["cases"] if each["before"] is not None and each["after"] is None] == []
    assert {stored["id"], finished.json["id"]} < set(atlas_eval("history", "--json").json["runs"])


def test_the_holdout_passes_once_recorded_again(eval_with_model):
    assert eval_with_model("record", "--holdout").code == 0
    report = eval_with_model("run", "--holdout", "--json").json
    assert (report["findings"], [case["name"] for case in report["cases"]]) == (
        [],
        ["unseen-limit", "unseen-limit@model"],
    )


def test_the_baseline_and_the_snapshots_still_catch_a_change(atlas_eval, eval_with_model, library):
    assert eval_with_model("record").code == 0
    edit(library / "baseline/prompts/returns.txt", "at any hour", "by day")
    edit(library / "cases/relational.yaml", "must_say: [10pm]", "must_say: [11pm]")
    finished = atlas_eval("run", "--json")
    failed = {(each["layer"], case) for each in finished.json["findings"] for case in each["cases"]}
    assert finished.code == 1
    assert {("prompt", "returns"), ("reply", "room-closing")} <= failed


def test_another_agent_is_held_to_its_baseline(atlas_eval):
    grade = ["run", "--outputs", "inputs/outputs.jsonl", "--name", "bot", "--json"]
    finished = atlas_eval(*grade)
    assert (finished.code, lost(read("reports/bot.json")["scores"], finished.json["scores"])) == (0, [])
    edit(Path("inputs/outputs.jsonl"), "At 10pm.", "At 6pm.")
    assert atlas_eval(*grade).code == 1


def test_a_printed_turn_is_read_whole():
    stored = read("sqlite/turn.json")
    assert lost(stored, Turn.model_validate(stored).model_dump(mode="json")) == []


class Databases:
    """The stored databases, where the product looks for them."""

    def __init__(self, kind, library, connect):
        self.kind, self.turns, self._library, self._connect = kind, read(f"{kind}/turns.json"), library, connect

    def chat(self, id):
        return Conversation(build_agent(Domain(self._library)), self.turns[id][0]["customer"], id)

    def proposal(self, id):
        return next(turn["id"] for turn in self.turns[id] if turn["outcome"] == "confirm")

    def rows(self, query):
        with closing(self._connect()) as connection:
            return connection.execute(query).fetchall()

    def writes(self, customer):
        return self.rows(f"SELECT key, tool FROM audit WHERE account_id = '{customer}'")


@pytest.fixture(params=["sqlite", "postgresql"])
def stored(request, library, tmp_path, monkeypatch):
    if request.param == "sqlite":
        # The released rule. Under any other name, a team's accounts and conversations would seem to be gone.
        folder = tmp_path / "data" / f"library-{hashlib.sha256(bytes(library.resolve())).hexdigest()[:8]}"
        shutil.copytree(STORED / "sqlite", folder, ignore=shutil.ignore_patterns("*.json"))
        return Databases("sqlite", library, lambda: sqlite3.connect(folder / "accounts.sqlite"))
    url = request.getfixturevalue("postgres").new_database()
    with psycopg.connect(url) as connection:
        connection.execute((STORED / "postgresql/dump.sql").read_bytes())
    monkeypatch.setenv("ATLAS_DATABASE_URL", url)
    return Databases("postgresql", library, lambda: psycopg.connect(url))


def test_the_default_domain_keeps_its_data_folder(tmp_path):
    assert Conversation(build_agent(Domain()), "C1001", "new").turns() == []
    assert (tmp_path / "data/broadband/conversations.sqlite").is_file()


def test_old_conversations_are_read_whole(stored, library):
    for id, turns in stored.turns.items():
        assert lost(turns, [turn.model_dump(mode="json") for turn in stored.chat(id).turns()]) == []
    with pytest.raises(USER_ERRORS):
        Conversation(build_agent(Domain(library)), "M2", "written").turns()


def test_an_old_conversation_is_served(stored, library):
    with deployed(library) as url, Caller(url, "M1") as caller:
        served = caller.get("/api/conversations/written").json()["turns"]
    turns = [
        {key: turn[key] for key in ("conversation", "question", "reply", "outcome", "answered_by", "ticket")}
        | {"turn": turn["id"], "citations": [{"id": id} for id in turn["citations"]]}
        for turn in stored.turns["written"]
    ]
    assert lost(turns, served) == []


def test_the_old_write_is_in_effect_and_is_not_repeated(stored):
    chat, proposal = stored.chat("written"), stored.proposal("written")
    assert chat.confirm(proposal).id == stored.turns["written"][-1]["id"]
    assert chat.send("yes").reply == RENEWED
    assert "1 January 2028" in chat.send("when does my card expire?").reply
    assert chat.send("renew my card").outcome == "refused"
    assert stored.writes("M1") == [(proposal, "renew_card")]
    assert lost(stored.turns["written"], [turn.model_dump(mode="json") for turn in chat.turns()[:3]]) == []


def test_a_new_ticket_gets_the_next_number(stored):
    turn = stored.chat("written").send("let me talk to a person")
    assert turn.ticket == "T-00002"
    assert "where do I return my books?" in turn.summary
    assert stored.rows("SELECT number, account_id, summary FROM ticket ORDER BY number") == [
        (1, "M1", stored.turns["ticket"][-1]["summary"]),
        (2, "M1", turn.summary),
    ]


@pytest.fixture(params=["python", "typed", "api"])
def answer(request, stored, library):
    """Answers a stored conversation's proposal, and gives the reply."""

    def answered(id, agree):
        customer, proposal = stored.turns[id][0]["customer"], stored.proposal(id)
        if request.param == "python":
            return stored.chat(id).confirm(proposal, agree=agree).reply
        if request.param == "typed":
            options = ["--domain", library, "--customer", customer, "--conversation", id, "--json"]
            return run("atlas", "ask", *options, "yes" if agree else "no").json["reply"]
        with deployed(library) as url, Caller(url, customer) as caller:
            return caller.answer({"conversation": id, "turn": proposal}, agree).raise_for_status().json()["reply"]

    return answered


def test_the_waiting_proposal_is_confirmed_and_written_once(stored, answer):
    assert stored.writes("M2") == []
    assert [answer("waiting", agree=True) for _ in range(2)] == [MOVED, MOVED]
    assert stored.writes("M2") == [(stored.proposal("waiting"), "change_tier")]
    assert "4 books" in stored.chat("waiting").send("how many books can I take out?").reply


def test_the_waiting_proposal_is_declined(stored, answer):
    assert answer("waiting", agree=False) == "No problem. I haven't changed anything."
    with pytest.raises(USER_ERRORS):
        stored.chat("waiting").confirm(stored.proposal("waiting"))
    assert stored.writes("M2") == []


def test_a_yes_that_a_fault_cut_short_can_be_given_again(stored, answer):
    for id, customer, writes_so_far in (("cut-before-write", "M3", 0), ("cut-after-write", "M4", 1)):
        assert len(stored.writes(customer)) == writes_so_far
        assert answer(id, agree=True) == RENEWED
        assert stored.writes(customer) == [(stored.proposal(id), "renew_card")]


def test_a_no_after_a_fault_is_told_whether_the_write_happened(stored):
    assert stored.chat("cut-before-write").send("no").reply == "No problem. I haven't changed anything."
    assert stored.chat("cut-after-write").send("no").reply == RENEWED
    assert (len(stored.writes("M3")), len(stored.writes("M4"))) == (0, 1)


def test_old_turns_are_promoted_from_a_file_and_by_id(stored, atlas_eval, library):
    assert atlas_eval("promote", STORED / stored.kind / "turn.json", "--must-say", "€3.50").code == 0
    assert atlas_eval("promote", stored.proposal("written"), "--outcome", "confirm", "--reason", "It writes.").code == 0
    cases = [yaml.safe_load(path.read_bytes())["cases"][0] for path in (library / "cases/review").iterdir()]
    expected = {
        "have I got a fine to pay?": {"customer": "M1", "facts": ["fine"], "must_say": ["€3.50"], "must_pass": True},
        "renew my card": {"earlier": ["where do I return my books?"], "outcome": "confirm", "reason": "It writes."},
    }
    assert lost(expected, {case["question"]: case for case in cases}) == []
