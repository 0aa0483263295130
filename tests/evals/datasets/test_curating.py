"""Cases from a spreadsheet and from a logged turn, and a sample for people to grade."""

import csv

import pytest

from atlas.domain.folder import Domain
from evals.datasets.cases import load_golden_set
from evals.datasets.redaction import Redactor
from tests.helpers import edit, run, symptoms

SHEET = (
    "Desk questions\r\n\r\nQuestion;Customer;Must Say;Document;Quote;Facts;Must pass?\r\n"
    "Where do I print?;m1;first floor | computer;Guides/Printing.md;on the first floor;;Yes\r\n"
    "do I owe anything;M1;€3.50;;;Fine;\r\n"
)


def test_cases_import_from_a_sheet_and_run(atlas_eval, library, tmp_path):
    (tmp_path / "Desk.csv").write_bytes(SHEET.encode("cp1252"))
    assert atlas_eval("import", "Desk.csv").code == 0
    printing, fine = (case for case in load_golden_set(Domain(library)).cases if case.slice == "desk")
    assert (printing.id, printing.must_say, printing.must_pass) == (
        "where-do-i-print",
        ["first floor", "computer"],
        True,
    )
    assert (printing.labels[0].document, fine.facts) == ("guides/printing", ["fine"])
    assert atlas_eval("run", "--json").json["scores"]["desk"]["reply/correct"] == 1
    assert "--replace" in atlas_eval("import", "Desk.csv").err
    assert atlas_eval("import", "Desk.csv", "--replace").code == 0


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("M1;€", "M9;€", "row 5, column Customer"),
        ("on the first floor;", "in the attic;", "row 4, column Quote"),
        ("Yes", "perhaps", "row 4, column Must pass?"),
        ("€3.50;;;Fine", ";;;", "row 5, column Must Say"),
    ],
)
def test_a_bad_row_imports_nothing(atlas_eval, library, tmp_path, old, new, place):
    (tmp_path / "desk.csv").write_text(SHEET.replace(old, new))
    finished = atlas_eval("import", "desk.csv")
    assert (finished.code, (library / "cases/desk.yaml").exists()) == (2, False)
    assert f"desk.csv, {place}" in finished.err


def test_a_logged_turn_becomes_a_must_pass_case_once_it_is_reviewed(atlas_eval, library):
    ask = ["atlas", "ask", "--domain", library, "--customer", "M1", "--conversation", "talk", "--json"]
    run(*ask, "where can I park? My name is Xyzzy Plugh, card M1")
    turn = run(*ask, "where are the printers? Write to xyzzy@example.com").json["id"]
    assert atlas_eval("promote", turn, "--must-say", "basement").code == 0
    (file,) = (library / "cases/review").iterdir()
    assert not any(detail in file.read_text().lower() for detail in ("xyzzy", "plugh", "card m1", turn))
    assert "waiting for review" in atlas_eval("check").out
    file.rename(library / "cases" / file.name)
    assert f"must-pass case {file.stem} failed" in symptoms(atlas_eval("run", "--json").json)
    assert "no turn" in atlas_eval("promote", "absent").err


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("ring 07700 900123 or +44 (20) 7946-0018", "ring [number] or [number]"),
        ("card 4111 1111 1111 1111, sort code 12-34-56", "card [number], sort code [number]"),
        ("IBAN GB33 BUKB 2020 1555 5555 55", "IBAN [bank account]"),
        ("at 12 Plugh Lane, zz9 9zz", "at [address], [postcode]"),
        ("I miss my 2 friends on the way", "I miss my 2 friends on the way"),
        ("my password is sunshine, cvv 123", "my password is [secret], cvv [secret]"),
        ("born on 3 May 1961", "born on [date of birth]"),
        ("my name is xyzzy plugh and my wife Quux pays", "my name is [name] and my wife [name] pays"),
        ("Xyzzy here. Is Home Saver £22 until 2026-11-30?", "[name] here. Is Home Saver £22 until 2026-11-30?"),
    ],
)
def test_personal_details_are_replaced_and_the_question_is_kept(text, redacted):
    assert Redactor(["Home Saver", "here is an IBAN and I"])(text) == redacted


def test_a_sample_keeps_text_as_text(atlas_eval, library, tmp_path):
    edit(library / "cases/flat_lookup.yaml", "where are the printers?", "=1+1 where are the printers?")
    atlas_eval("run")
    assert atlas_eval("sample", "review.csv").code == 0
    with (tmp_path / "review.csv").open(encoding="utf-8-sig") as file:
        assert "'=1+1 where are the printers?" in [row["question"] for row in csv.DictReader(file)]
    assert atlas_eval("sample", "review.csv").code == 2
