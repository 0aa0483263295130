"""A team's own documents, accounts and graph, with no change to the engine."""

import shutil
import zipfile

import docx
import pytest
from langgraph.graph import START, MessagesState, StateGraph

from atlas import Domain, GuardNode
from knowledge import files
from knowledge.documents import read_folder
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
    STORE.with_name("written").write_text(f"{customer} {tool} {updates}")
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


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", "---\nkey: " + "[" * 100_000 + "\n---\ntext", "maximum nesting depth"),
        ("a.md", ">" * 5000 + " text", "nested too deeply"),
        ("a.html", "<div>" * 500_000, "nested too deeply"),
        ("a.txt", "word " * 1_000_001, "5,000,000 characters"),
    ],
    ids=range(4),
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    assert cause in read_folder(tmp_path).left_out[name]


def test_a_small_archive_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 10**6)
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 2 * 10**6)
    assert "unpacks to over the limit" in read_folder(tmp_path).left_out["a.docx"]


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


@pytest.mark.parametrize(
    ("customer", "reply"), [("C1001", "Your data is capped at 500 GB a month."), ("C1003", "You have no data cap.")]
)
def test_the_guard_is_a_node_in_someone_elses_graph(customer, reply):
    graph = StateGraph(MessagesState)
    graph.add_sequence(
        [("write", lambda _: {"messages": [("ai", "You have no data cap.")]}), ("guard", GuardNode(Domain()))]
    )
    graph.add_edge(START, "write")
    state = graph.compile().invoke({"messages": [("user", "am I capped?")]}, {"configurable": {"customer": customer}})
    assert [message.text for message in state["messages"]] == ["am I capped?", reply]
