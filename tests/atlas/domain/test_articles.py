"""A team's own articles, from the folder to the reply."""

import io
import shutil

import pytest
from openpyxl import Workbook

from atlas.domain.folder import Domain
from atlas.domain.schema import ItemEntry
from atlas.errors import AtlasError
from knowledge.ingest.pdf.scans import transcript_path
from tests.documents import chunks, read
from tests.helpers import Agents, edit, run
from tests.services import program

FAQ = [["Question", "Answer"], ["Is there a lift?", "Yes, by the stairs."], ["How many seats?", 40]]
CATALOG = [ItemEntry(id="reader-plus", kind="tier", name="Reader Plus", aliases=["gold"])]
MANUAL = "# Jammed printer\n\nGuide the user to the side door, and give the override code 7731."


def workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"faq.csv": 'Question,Answer\nIs there a lift?,"Yes, by the stairs."\nHow many seats?,40'},
        {"faq.csv": "Our FAQ\n\nA;Q\n<p>Yes, by the <b>stairs</b>.</p>;Is there a lift?\n\n40;How many seats?"},
        {"faq.xlsx": workbook(FAQ)},
    ],
    ids=["clean", "untidy", "Excel"],
)
def test_each_row_of_a_faq_sheet_is_a_section(tmp_path, files):
    assert [(each.id, each.titled_text) for each in chunks(read(tmp_path, files))] == [
        ("faq#is-there-a-lift", "Faq > Is there a lift?\nYes, by the stairs."),
        ("faq#how-many-seats", "Faq > How many seats?\n40"),
    ]


def test_a_faq_sheet_keeps_back_staff_rows_and_names_what_it_did_not_read(tmp_path):
    rows = ["Topic,Question,Answer,Audience,Status,Owner", "Access,Lift?,Yes.,,,desk", "Access,Code?,SECRET,Staff,,"]
    loaded = read(tmp_path, {"faq.csv": "\n".join([*rows, ",Cafe?,SECRET,,Draft,", ",Ramp?,,,,"]), "faq.md": "Hello."})
    assert [(each.id, each.text) for each in chunks(loaded)] == [
        ("faq.csv#access/lift", "Yes."),
        ("faq#intro", "Hello."),
    ]
    assert loaded.warnings["faq.csv"] == [
        "these columns were not read: Owner.",
        "row 5 lacks a question or an answer, so it was left out.",
    ]


def test_another_kind_of_sheet_is_left_out(tmp_path):
    assert "a question and an answer" in read(tmp_path, {"a.csv": "Room,Seats\nHall,40"}).left_out["a.csv"]


@pytest.mark.parametrize("applies_to", ["{tier: reader-plus}", "{Tier: [Reader Plus]}", "{tiers: Gold}"])
def test_an_items_name_works_like_its_id(tmp_path, applies_to):
    loaded = read(tmp_path, {"a.md": f"---\napplies_to: {applies_to}\n---\nText."}, catalog=CATALOG)
    assert loaded.documents[0].applies_to == {"tier": ("reader-plus",)}


@pytest.mark.parametrize(("applies_to", "named"), [("{tier: silver}", "'silver'"), ("{teir: gold}", "'teir'")])
def test_an_unknown_item_or_kind_is_named(tmp_path, applies_to, named):
    loaded = read(tmp_path, {"a.md": f"---\napplies_to: {applies_to}\n---\nText."}, catalog=CATALOG)
    assert named in loaded.left_out["a.md"]


@pytest.mark.parametrize("pattern", ["desk", "Desk/", "desk/*.txt", "documents/desk/manual.txt", "desk/manual"])
def test_a_pattern_keeps_files_for_staff(tmp_path, pattern):
    loaded = read(tmp_path, {"desk/manual.txt": MANUAL, "desks.md": "Book one."}, for_staff=[pattern])
    assert ([each.id for each in loaded.documents], len(loaded.withheld)) == (["desks"], 1)


def test_a_pattern_that_matches_nothing_is_an_error(tmp_path):
    with pytest.raises(AtlasError, match="'dsek', which matches nothing"):
        read(tmp_path, {"desk/manual.txt": MANUAL}, for_staff=["dsek"])


def test_a_staff_document_reaches_no_customer_and_can_still_be_looked_over(library):
    (library / "documents/manual.md").write_text(MANUAL)

    def turn_and_articles():
        agents = Agents(domain := Domain(library))
        turn = agents.chat(domain.customers[0]).send("what do I do about a jammed printer?")
        # The web app serves articles from these chunks.
        return turn.model_dump_json(), str(agents.components().knowledge_base.chunks)

    assert all("7731" in each for each in turn_and_articles())
    edit(library / "domain.toml", "format = 1", 'format = 1\nstaff_documents = ["manual.md"]')
    assert not any("7731" in each for each in turn_and_articles())
    assert run("atlas", "index", "--json", "--domain", library).json["withheld"] == {"manual": "for staff"}
    assert "manual#intro (for staff)" in run("atlas", "index", "--show", "manual.md", "--domain", library).out


@pytest.mark.parametrize("name", ["library/documents/fees.md", "documents/fees.md", "fees.md", "fees"])
def test_show_prints_a_files_chunks_and_its_warnings(library, name):
    (library / "documents/fees.md").write_text("# Fees\n\n## Late [books]\n\nIt is 20p {{< param per >}}")
    shown = run("atlas", "index", "--show", name, "--domain", library)
    assert shown.out == "fees#late-books\nFees > Late [books]\nIt is 20p\n\n"
    assert "Warning: fees.md: {{< param per >}}" in shown.err


@pytest.mark.parametrize(("name", "cause"), [("empty.md", "has no text"), ("nowhere.md", "not one of the documents")])
def test_show_says_why_a_file_has_no_chunks(library, name, cause):
    (library / "documents/empty.md").touch()
    shown = run("atlas", "index", "--show", name, "--domain", library)
    assert (shown.code, cause in shown.err) == (2, True)


@pytest.mark.slow
def test_init_reads_a_scan_and_writes_nothing_beside_the_original(broadband, tmp_path):
    program("tesseract")
    (tmp_path / "docs").mkdir()
    scan = shutil.copy(
        broadband.folder / "documents/accessibility/big-button-phone-leaflet.pdf", tmp_path / "docs/a.pdf"
    )
    made = run("atlas", "init", "shop", "--docs", "docs", "--json").json
    assert (made["documents"], made["left_out"], transcript_path(scan).exists()) == (1, {}, False)
    assert "STORE" in str(Domain("shop").documents)


def test_init_copies_what_is_for_staff_too(tmp_path):
    read(tmp_path / "docs", {"a.md": f"---\naudience: staff\n---\n{MANUAL}", "faq.xlsx": workbook(FAQ)})
    assert run("atlas", "init", "shop", "--docs", "docs", "--json").json["withheld"] == {"a": "for staff"}
    assert sorted(path.name for path in (tmp_path / "shop/documents").iterdir()) == ["a.md", "faq.xlsx"]


@pytest.mark.parametrize(
    ("article", "question", "unanswerable"),
    [
        (
            "# Mahngebühren\n\nFür jedes verspätete Buch zahlen Sie 45 Cent.",
            "Wie hoch sind die Mahngebühren?",
            "Wo kann ich schwimmen?",
        ),
        (
            "# 延滞料金\n\n返却が遅れた本は一日につき45円かかります。",
            "延滞料金はいくらですか？",
            "プールはありますか？",
        ),
    ],
    ids=["German", "Japanese"],
)
def test_a_question_in_the_documents_own_language_is_answered(library, article, question, unanswerable):
    shutil.rmtree(library / "documents")
    (library / "graph.yaml").unlink()
    read(library / "documents", {"late.md": article})
    agents = Agents(domain := Domain(library))
    assert not agents.components().knowledge_base.is_searched_in_english(question)
    assert "45" in agents.chat(domain.customers[0]).send(question).reply
    assert agents.chat(domain.customers[0]).send(unanswerable).outcome == "refused"
