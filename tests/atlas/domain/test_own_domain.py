"""A team's own documents, accounts and graph, with no change to the engine."""

import shutil

import docx
import pytest

from tests.helpers import run

SOURCE = """
import json, pathlib
from decimal import Decimal

STORE = pathlib.Path(__file__).with_name("store.json")

def customers():
    return ["M1", "M2"]

def account(customer):
    found = json.loads(STORE.read_text()).get(customer)
    return found and found | {"fine": Decimal(found["fine"])}

def write(key, customer, tool, updates):
    with STORE.with_name("written").open("a") as file:
        file.write(f"{customer} {tool} {updates}")
"""


@pytest.fixture
def handbook(tmp_path, broadband):
    folder = tmp_path / "Hand book"
    (folder / "site").mkdir(parents=True)
    (folder / "kiln.md").write_text('# The kiln\n\nGlazed pots are fired on [Thursdays]({{< ref "days" >}}).')
    (folder / "site/clay.HTML").write_text(
        "<h1>Clay</h1><p>A bag of stoneware clay costs £14.<p>Porcelain is sold out."
    )
    (folder / "aprons.txt").write_bytes("Aprons\r\n\r\nAprons hang behind the\r\ncafé door.".encode("cp1252"))
    word = docx.Document()
    word.add_heading("Wheels", 0)
    word.add_heading("Booking", 1)
    word.add_paragraph("Reserve a pottery wheel on the blackboard.")
    table = word.add_table(2, 2)
    for cell, text in zip(table._cells, ["Wheel", "Seat", "Blue", "Stool"], strict=True):
        cell.text = text
    word.save(folder / "wheels.docx")
    pdfs = (broadband.folder / "documents").rglob("*.pdf")
    shutil.copy(next(pdf for pdf in pdfs if not pdf.with_name(f"{pdf.name}.ocr.txt").exists()), folder / "terms.pdf")
    for name, content in {
        "empty.md": b"---\ntitle: Soon\n---\n",
        "torn.pdf": b"%PDF-1.4 torn",
        "torn.docx": b"not a zip",
        "photo.txt": b"\x89PNG\x00\x00",
        "old.doc": b"x",
        "logo.png": b"x",
        "~$wheels.docx": b"x",
    }.items():
        (folder / name).write_bytes(content)
    return folder


def test_a_folder_alone_makes_a_working_domain(handbook, monkeypatch):
    made = run("atlas", "init", "studio", "--docs", handbook, "--json")
    assert (made.code, made.json["documents"]) == (0, 5)
    assert sorted(made.json["left_out"]) == ["empty.md", "old.doc", "photo.txt", "torn.docx", "torn.pdf"]
    assert "empty.md has no text" in made.err
    monkeypatch.chdir("studio")
    for question, said, source in [
        ("which day do you fire glazed pots?", "fired on Thursdays.", "kiln"),
        ("how much is a bag of clay", "£14", "site/clay"),
        ("where are the aprons?", "behind the café door", "aprons"),
        ("how do I reserve a wheel?", "Blue: Stool", "wheels#booking"),
    ]:
        turn = run("atlas", "ask", question, "--json").json
        assert said in turn["reply"]
        assert turn["citations"][0].startswith(source)
    outcomes = {
        "what is the capital of Peru?": "refused",
        "the studio is on fire": "emergency",
        "get me a human": "handoff",
    }
    assert {text: run("atlas", "ask", text, "--json").json["outcome"] for text in outcomes} == outcomes


def test_init_overwrites_nothing(handbook, library):
    before = (library / "domain.toml").read_text()
    assert "exists already" in run("atlas", "init", library, "--docs", handbook).err
    assert (library / "domain.toml").read_text() == before


def test_a_bad_article_is_named_and_the_rest_are_indexed(library):
    (library / "documents/torn.pdf").write_text("torn")
    indexed = run("atlas", "index", "--domain", library, "--json")
    assert (indexed.code, indexed.json["chunks"], list(indexed.json["left_out"])) == (0, 11, ["torn.pdf"])
    asked = run("atlas", "ask", "--domain", library, "--customer", "M1", "where are the printers?")
    assert "first floor" in asked.out
    assert "torn.pdf" in asked.err


def test_accounts_can_come_from_the_teams_own_system(library):
    def ask(text, *options):
        return run("atlas", "ask", "--domain", library, "--customer", "M77", *options, text)

    (library / "source.py").write_text(SOURCE)
    store = library / "store.json"
    for fine in ("2", "7.25"):
        store.write_text(f'{{"M77": {{"membership": "scholar", "fine": "{fine}"}}}}')
        assert f"€{fine}" in ask("have I got a fine?").out
    assert "12 books" in ask("how many books can I take out").out
    for message in ("renew my card", "yes", "yes"):
        ask(message, "--conversation", "talk")
    assert (library / "written").read_text() == "M77 renew_card {'card_expires': '2028-01-01'}"
    store.unlink()
    down = ask("have I got a fine?")
    assert (down.code, down.out) == (2, "")
    assert "account() in" in down.err
