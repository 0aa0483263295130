import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from atlas.guard.findings import Check, CheckedClaim
from oracle.facts import Amount
from tests.helpers import edit, run, short
from tests.scripted_model import quotes, refuses, says

ATLAS = Path(sys.executable).with_name("atlas")


@pytest.fixture
def atlas(library):
    return lambda *arguments, **options: run("atlas", *arguments, "--domain", library, **options)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", "--customer", "M9", "hello"], "Unknown customer 'M9'"),
        (["ask", "--customer", "M1", " \u200b"], "question is empty"),
        (["ask", "--customer", "M1", "why " * 9000], "the limit is 2,000"),
        (["ask", "hello"], "Give --customer"),
        (["serve", "--host", "0.0.0.0"], "loopback only"),
        (["token", "--customer", "M1"], "Set ATLAS_TOKEN_SECRET"),
        (["init", ".", "--docs", "absent"], "not a folder"),
        (["ask", "--customer", "M1", "--profile", "clever", "hello"], "Unknown profile"),
        (["ask", "--batch", "absent.jsonl"], "Cannot read absent.jsonl"),
        (["guard", "--customer", "M9", "Hello."], "Unknown customer"),
        (["guard", "--customer", "M1", ""], "draft is empty"),
        (["guard", "--customer", "M1", "--receipt", "x" * 2001, "Hello."], "the limit is 2,000"),
        (["guard", "--batch", "absent.jsonl", "--receipt", "Renewed"], "keys of each line"),
        (["search", ""], "question is empty"),
    ],
    ids=short,
)
def test_bad_input_gets_one_clear_line(atlas, arguments, cause):
    finished = atlas(*arguments)
    assert (finished.code, finished.out, finished.err.count("\n")) == (2, "", 1)
    assert cause in finished.err


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("domain.toml", "format = 1", "format = 2", "Upgrade Atlas"),
        ("domain.toml", "k = 2", "k = 0", "k: Input should be greater"),
        ("domain.toml", "[prompt]", "[prompt", "Fix"),
        ("domain.toml", 'type = "books"', 'type = "volumes"', "loan_limit needs a type"),
        ("domain.toml", "a fine of {fine}", "a fine of {fien}", "{fien}"),
        ("domain.toml", "[prompt]", '[collections.cards]\none = "card"\nnamed = "card {id}"\n[prompt]', 'of = "cards"'),
        ("accounts.yaml", "fine: 3.50", "fine: lots", "Fix account M1"),
        ("accounts.yaml", "membership: reader", "membership: gold", "gold"),
    ],
)
def test_a_bad_domain_gets_one_clear_line(atlas, library, file, old, new, cause):
    edit(library / file, old, new)
    finished = atlas("ask", "--customer", "M1", "have I got a fine?")
    assert (finished.code, finished.err.count("\n")) == (2, 1)
    assert cause in finished.err


def test_a_batch_keeps_its_order_and_loses_nothing_to_a_bad_line(atlas, tmp_path):
    lines = [
        '{"customer": "M1", "question": "have I got a fine?", "note": 1}',
        "{oops",
        "",
        '{"customer": "M2"}',
    ]
    lines += ['{"customer": "M9", "question": "hi"}', '{"customer": "M2", "question": "have I got a fine?"}']
    (tmp_path / "batch.jsonl").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    finished = atlas("ask", "--batch", "batch.jsonl")
    results = [json.loads(line) for line in finished.out.splitlines()]
    assert finished.code == 2
    assert [each.get("reply") for each in results] == [
        "Yes. You owe a fine of €3.50.",
        None,
        None,
        None,
        "No. You have no fine to pay.",
    ]
    assert all(f"line {number}" in line for number, line in zip((2, 4, 5), finished.err.splitlines(), strict=True))


def test_guard_gives_a_verdict_and_claims(atlas):
    check = atlas("guard", "--customer", "M1", "You owe a fine of €9.", "--json").json
    assert check["verdict"] == "held"
    assert [(claim["fact"], claim["verdict"], claim["record"]) for claim in check["claims"]] == [
        ("fine", "contradicted", "account M1")
    ]


def test_guard_takes_receipts_as_flags_and_as_keys(atlas):
    draft, receipt = "I've renewed your card.", "Card renewed"
    assert atlas("guard", "--customer", "M1", draft).out.startswith("held")
    flags = ["--question", "renew it", "--receipt", receipt, "--receipt", "Fine paid", "--tool-result", "Card: valid"]
    assert atlas("guard", "--customer", "M1", *flags, draft).out.startswith("rendered")
    keys = [{"receipts": [receipt], "question": None}, {"tool_results": [receipt]}, {"receipts": receipt}]
    Path("drafts.jsonl").write_text("\n".join(json.dumps({"customer": "M1", "draft": draft} | each) for each in keys))
    passed, held, bad = map(json.loads, atlas("guard", "--batch", "drafts.jsonl").out.splitlines())
    assert (passed["verdict"], held["verdict"], "receipts" in bad["error"]) == ("rendered", "held", True)


def test_guard_shows_the_place_and_the_true_value(atlas, monkeypatch):
    fine = Amount(number="3.5", quantity="money")
    claim = CheckedClaim(text="€9", span=(8, 10), fact="fine", holds=True, verdict="contradicted", true_value=fine)
    monkeypatch.setattr("atlas.guard.guard.Guard.check", lambda *_: Check(claims=[claim]))
    assert "at 10:12\n    true value: €3.50" in atlas("guard", "--customer", "M1", "  You owe €9.").out


def test_explain_shows_each_layer_and_text_stays_text(atlas):
    shown = atlas("ask", "--customer", "M2", "--explain", "when does the [/bold] study room close?\x1b[2J").out
    assert all(
        layer in shown for layer in ("route", "search", "scholar -room-> tower-room", "prompt", "draft", "guard")
    )
    assert "[/bold]" in shown
    assert "\x1b" not in shown


def test_search_index_and_doctor(atlas, monkeypatch, endpoint):
    first = atlas("search", "printers", "--json").json[0]
    assert (first["id"], first["source"]) == ("guides/printing#intro", "guides/printing.md")
    assert atlas("index", "--json").json["chunks"] == 11
    assert atlas("doctor").code == 0
    endpoint.stop()
    monkeypatch.setenv("ATLAS_MODEL_URL", endpoint.url)
    assert [row["part"] for row in atlas("doctor", "--json").json if not row["ok"]] == ["chat model"]


@pytest.mark.parametrize(
    ("scripted", "ok", "detail"),
    [
        (lambda request: quotes(request) if len(request["messages"]) > 1 else says("OK"), True, "not call one.*1 call"),
        (says(""), False, "answered with nothing"),
        (refuses("The key top-secret has expired.", 401), False, r"401.*The key \[the key\] has expired"),
        (lambda request: says("OK" if len(request["messages"]) == 1 else ""), False, "It failed on"),
    ],
)
def test_doctor_plays_a_real_turn_and_says_why_it_failed(atlas, library, monkeypatch, endpoint, scripted, ok, detail):
    declared = library / "domain.toml"
    declared.write_text(f'suggestions = ["where are the printers?"]\n{declared.read_text()}')
    monkeypatch.setenv("ATLAS_MODEL_URL", endpoint.url)
    monkeypatch.setenv("ATLAS_API_KEY", "top-secret")
    endpoint.script = [scripted]
    row = atlas("doctor", "--json").json[-1]
    assert row["ok"] == ok
    assert re.search(detail, row["detail"])


def test_chat_confirms_an_action_and_outlives_a_mistake(atlas):
    finished = atlas("chat", typed="/customer M9\nrenew my card\nyes\n/customer M2\nhave I got a fine?\n")
    assert finished.code == 0
    assert "Your card is renewed." in finished.out
    assert "You have no fine to pay." in finished.out


@pytest.mark.slow
def test_two_commands_can_start_at_once_from_nothing(library, tmp_path, monkeypatch):
    monkeypatch.setenv("ATLAS_CACHE_DIR", str(tmp_path / "cache"))
    command = [ATLAS, "ask", "--domain", library, "--customer", "M1", "--json", "where are the printers?"]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    assert all("first floor" in json.loads(process.communicate()[0])["reply"] for process in processes)


@pytest.mark.parametrize("program", ["atlas", "atlas-eval"])
def test_help_loads_nothing_heavy(program):
    command = [sys.executable, "-X", "importtime", Path(sys.executable).with_name(program), "--help"]
    imported = set(subprocess.run(command, capture_output=True, check=True, text=True).stderr.split())
    assert imported & {"typer", "torch", "pydantic", "numpy"} == {"typer"}
