import codecs
import re
import shutil
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge import files
from knowledge.errors import KnowledgeError
from knowledge.ingest.blocks import Heading, Paragraph, Table
from knowledge.ingest.chunking import SPECIAL_TOKENS, chunk_document
from knowledge.ingest.documents import Document, load_documents, read_folder
from knowledge.ingest.pdf.scans import transcribe_scans, transcript_path
from tests.helpers import short
from tests.services import program

ARTICLE = "---\ntitle: Café fees\napplies_to: {plan: basic}\n---\n\nIt costs £5.\n\n## Paying\n\n1. Sign in.\n2. Pay.\n"


def words(text):
    return len(text.split())


def chunks_of(tmp_path, contents, max_tokens=200):
    for name, content in contents.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [chunk for each in load_documents(tmp_path) for chunk in chunk_document(each, words, max_tokens)]


@pytest.mark.parametrize(
    "saved",
    [
        ARTICLE.encode(),
        ARTICLE.replace("\n", "\r\n").encode("utf-8-sig"),
        ARTICLE.replace("\n", "\r").encode(),
        ARTICLE.encode("cp1252"),
        codecs.BOM_UTF16_LE + ARTICLE.encode("utf-16-le"),
        (
            "\n" + ARTICLE.replace("---\n", "--- \n").replace("é", "e\u0301").replace("It costs", "It\u00a0costs")
        ).encode(),
    ],
)
def test_an_article_reads_the_same_however_it_was_saved(tmp_path, saved):
    chunks = chunks_of(tmp_path, {"fees.md": saved})
    assert [(chunk.id, chunk.title, chunk.text) for chunk in chunks] == [
        ("fees#intro", "Café fees", "It costs £5."),
        ("fees#paying", "Café fees > Paying", "1. Sign in.\n2. Pay."),
    ]
    assert chunks[0].applies_to == {"plan": ("basic",)}


def test_repeated_file_names_and_headings_get_distinct_ids(tmp_path):
    page = "## A\n### Fees\none\n## B\n### Fees\ntwo\n### Fees\nthree\n"
    chunks = chunks_of(tmp_path, {"x/help.md": page, "y/help.md": "text", "y/help.html": "<p>text</p>"})
    assert [chunk.id for chunk in chunks] == [
        *("x/help#a/fees", "x/help#b/fees", "x/help#b/fees-2"),
        *("y/help.html#intro", "y/help.md#intro"),
    ]


def test_a_new_section_leaves_the_other_ids_alone(tmp_path):
    before = chunks_of(tmp_path, {"a.md": "## One\nx\n## Two\ny\n"})
    after = chunks_of(tmp_path, {"a.md": "## Zero\nw\n## One\nx\n## Two\ny\n"})
    assert after[1:] == before


def test_each_part_of_a_long_table_keeps_the_header(tmp_path):
    rows = [f"| code{n} | meaning {n} |" for n in range(30)]
    chunks = chunks_of(tmp_path, {"t.md": "\n".join(["| Code | Meaning |", "|---|---|", *rows])}, max_tokens=40)
    assert len(chunks) > 3
    assert {chunk.text.splitlines()[0] for chunk in chunks} == {"| Code | Meaning |"}
    assert [row for chunk in chunks for row in chunk.text.splitlines()[1:]] == rows


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("---\ntitle: [\n---\ntext", "not valid YAML"),
        ("---\nwritten_by: anyone\n---\ntext", "written_by"),
        ("---\nsuperseded_by: nothing\n---\ntext", "does not exist"),
        ("", "has no text"),
        ("<div>" * 2000 + "text", "too deeply"),
    ],
    ids=short,
)
def test_a_bad_article_is_named_with_the_cause(tmp_path, content, cause):
    with pytest.raises(KnowledgeError, match=rf"bad\.md.*{cause}"):
        chunks_of(tmp_path, {"bad.md": content})


def test_the_help_centre_has_a_pdf_a_scan_hidden_text_and_untrusted_posts(harness):
    chunks = {chunk.id: chunk for chunk in harness.components.knowledge_base.chunks}
    assert "12 hours" in chunks["phone/battery-back-up-guide#fitting-the-unit"].text
    assert any("press STORE" in chunk.text for id, chunk in chunks.items() if "big-button" in id)
    assert not any("Editorial note" in chunk.text for chunk in chunks.values())
    assert {id.split("/")[0] for id, chunk in chunks.items() if not chunk.trusted} == {"community"}


def test_a_scan_without_its_text_says_how_to_get_it(broadband, tmp_path):
    shutil.copy(broadband.folder / "documents/accessibility/big-button-phone-leaflet.pdf", tmp_path)
    with pytest.raises(KnowledgeError, match="atlas index --ocr"):
        load_documents(tmp_path)


@pytest.mark.slow
def test_scans_are_transcribed_beside_a_file_that_cannot_be_read(broadband, tmp_path):
    program("tesseract")
    scan = shutil.copy(broadband.folder / "documents/accessibility/big-button-phone-leaflet.pdf", tmp_path / "scan.pdf")
    (tmp_path / "damaged.pdf").write_text("no PDF")
    assert transcribe_scans(tmp_path) == [transcript_path(scan)]
    read = read_folder(tmp_path)
    assert ("STORE" in str(read.documents[0].blocks), list(read.left_out)) == (True, ["damaged.pdf"])


def test_a_transcript_comes_before_a_text_layer(broadband, tmp_path):
    pdf = shutil.copy(broadband.folder / "documents/phone/battery-back-up-guide.pdf", tmp_path / "guide.pdf")
    transcript_path(pdf).write_text("All of its pages.")
    assert load_documents(tmp_path)[0].blocks == (Paragraph("All of its pages."),)


texts = st.text("abc xyz.é字,1", min_size=1, max_size=400).map(lambda text: " ".join(text.split())).filter(bool)
blocks = st.one_of(
    st.builds(Heading, st.integers(1, 4), texts),
    st.builds(Paragraph, texts),
    st.builds(Table, texts, st.lists(texts, min_size=1, max_size=4).map(tuple)),
)


@given(st.lists(blocks, min_size=1, max_size=6), texts, st.integers(32, 256))
def test_chunks_fit_the_embedder_and_lose_no_text(models, blocks, title, limit):
    count = models.embedder.count_tokens
    chunks = chunk_document(Document("d", "d.md", title, tuple(blocks), {}), count, limit)
    assert all(count(chunk.titled_text) + SPECIAL_TOKENS <= limit for chunk in chunks)
    assert len({chunk.id for chunk in chunks}) == len(chunks)
    kept = re.sub(r"\s", "", "".join(chunk.text for chunk in chunks))
    assert all(block.text.replace(" ", "") in kept for block in blocks if isinstance(block, Paragraph))
    # A long row is cut, and each piece stands under the header again.
    for row in (row for block in blocks if isinstance(block, Table) for row in block.rows):
        rest = iter(kept)
        assert all(letter in rest for letter in row.replace(" ", ""))


def test_a_no_break_space_does_not_hide_a_heading(tmp_path):
    (tmp_path / "a.md").write_text("#\N{NO-BREAK SPACE}Returns\n\nSend it back.", encoding="utf-8")
    assert load_documents(tmp_path)[0].title == "Returns"


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        (
            "a.md",
            "Paste the <script> tag at root@<ip>.\n\nThen wait.",
            "Paste the <script> tag at root@<ip>.\nThen wait.",
        ),
        (
            "a.html",
            "<p>Was <del>£30</del> now <ins>£25</ins><sup>1</sup> on the 1<sup>st</sup>",
            "Was now £25[1] on the 1st",
        ),
        ("a.html", "<ul><li>One</li><ul><li>Two</li></ul></ul>", "- One\n- Two"),
        ("a.html", "<h2><button>Can I cancel?</button></h2><h2>Yes</h2>", "Can I cancel?"),
        ("a.html", "<table><tr><td>A<td>B<tr><td rowspan=2>x<td>1<tr><td>2</table>", "| A | B |\n| x | 1 |\n| x | 2 |"),
        ("a.html", '<meta charset="windows-1250"><p>Opłata'.encode("cp1250"), "Opłata"),
    ],
    ids=short,
)
def test_everyday_markup_keeps_its_words_and_figures(tmp_path, name, content, text):
    assert chunks_of(tmp_path, {name: content})[0].text == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", "---\nkey: " + "[" * 100_000 + "\n---\ntext", "maximum nesting depth"),
        ("a.md", ">" * 5000 + " text", "nested too deeply"),
        ("a.html", "<div>" * 500_000, "nested too deeply"),
        ("a.txt", "word " * 1_000_001, "5,000,000 characters"),
    ],
    ids=short,
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    assert cause in read_folder(tmp_path).left_out[name]


def test_a_small_archive_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 10**6)
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 2 * 10**6)
    assert "unpacks to over the limit" in read_folder(tmp_path).left_out["a.docx"]
