"""PDFs as their pages look."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge import files
from knowledge.ingest.pdf import scans
from tests.documents import PICTURE, chunks, lines, lines_of, pdf, read, rule, text

FARES = [["Route", "Single", "Day return"], ["North pier", "£2.10", "£3.80"], ["Old mill", "£12.40", "£14.00"]]
FARE_ROWS = ["| Route | Single | Day return |", "| North pier | £2.10 | £3.80 |", "| Old mill | £12.40 | £14.00 |"]
LEFT = [
    "Ferries leave the north pier",
    "on the hour in summer and",
    "take twenty minutes to cross.",
    "Dogs travel free.",
]
RIGHT = [
    "Bicycles must be booked on",
    "the day before and are kept",
    "on the lower deck in racks.",
    "Prams stay with you.",
]


@pytest.fixture
def shown(tmp_path):
    def show(*pages):
        loaded = read(tmp_path, {"a.pdf": pdf(*pages)})
        assert not loaded.warnings
        return lines_of(loaded)

    return show


def table(rows, y=100, columns=(60, 200, 320), header="bold"):
    return [
        text(x, y + 20 * number, cell, font="plain" if number else header)
        for number, row in enumerate(rows)
        for x, cell in zip(columns, row, strict=False)
    ]


@pytest.mark.parametrize(
    "margins",
    [
        lambda n: [text(60, 40, "Harbour ferries, terms", 8), text(60, 810, f"Page {n} of 3", 8)],
        lambda n: [text(60, 40, "Harbour ferries"), text(290, 800, f"- {n + 6} -")],
        lambda n: [text(60, 40, ["Fares", "Luggage", "Refunds"][n - 1], 9), text(500, 40, str(n), 9)],
        lambda n: [lines(60, 795, "Harbour Ferries Ltd.", f"Issued in 2026 | {n}", size=8, leading=10)],
        lambda n: [text(60, 810, f"Seite {n}", 8)],
    ],
)
def test_a_sentence_crosses_a_page_without_its_headers_and_footers(shown, margins):
    body = ["A lost ticket is replaced within", "4 days, for a fee of", "£3 at the office on the quay."]
    assert shown(*([*margins(n), text(60, 110, line)] for n, line in enumerate(body, 1))) == [" ".join(body)]


def test_a_footnote_follows_the_sentence_that_it_would_cut(shown):
    first = [text(60, 700, "A lost ticket is replaced at the office within"), text(60, 790, "1 Not in winter.", 8)]
    assert shown(first, [text(60, 110, "4 days.")]) == [
        "A lost ticket is replaced at the office within 4 days.",
        "1 Not in winter.",
    ]


def test_text_that_is_only_alike_at_the_top_of_each_page_stays(shown):
    pages = [[text(60, 60, f"Zone {n}", 16), lines(60, 90, f"Zone {n} costs £{n}.", "Pay on board.")] for n in (1, 2)]
    assert shown(*pages) == ["Zone 1 costs £1. Pay on board.", "Zone 2 costs £2. Pay on board."]


@pytest.mark.parametrize("header", ["bold", "plain"])
def test_a_table_with_no_rules_is_read_across_and_ends_where_prose_starts(shown, header):
    page = [text(60, 75, "These are the fares for the whole of this year:"), *table(FARES, header=header)]
    assert shown([*page, text(60, 162, "Pay on board.")])[1:] == [*FARE_ROWS, "Pay on board."]


def test_a_blank_cell_leaves_its_neighbours_in_their_columns(shown):
    assert shown(table([*FARES, ["Lighthouse", "", "£9.00"]]))[-1] == "| Lighthouse |  | £9.00 |"


@pytest.mark.parametrize("repeated", [[], FARES[:1]])
def test_a_table_keeps_its_header_on_the_next_page(shown, repeated):
    more = table([*repeated, ["Reef", "£5", "£8"], ["Cove", "£6", "£9"]], 60, header="bold" if repeated else "plain")
    assert shown(table(FARES, 60), more) == [*FARE_ROWS, "| Reef | £5 | £8 |", "| Cove | £6 | £9 |"]


@pytest.mark.parametrize("first_line", [160, 154])
def test_a_cell_that_wraps_stays_one_cell(shown, first_line):
    y = first_line + 6
    wrapped = [text(60, 166, "Reef"), text(200, 166, "£5"), lines(320, y, "Only with a", "Harbour card", leading=12)]
    assert shown([*table(FARES), *wrapped])[-1] == "| Reef | £5 | Only with a Harbour card |"


def test_a_merged_cell_of_a_ruled_table_is_in_each_of_its_rows(shown):
    rules = [rule(x, 86, x, 146) for x in (55, 195, 315, 420)]
    rules += [rule(195 if y == 126 else 55, y, 420, y) for y in (86, 106, 126, 146)]
    assert shown([*table([*FARES[:2], ["", "£1", "£2"]]), *rules]) == [*FARE_ROWS[:2], "| North pier | £1 | £2 |"]


def test_the_first_of_a_list_of_values_is_no_header(shown):
    hours = table([["Monday", "9am to 5pm"], ["Sunday", "Closed"]], header="plain")
    assert shown(hours) == ["Monday: 9am to 5pm", "Sunday: Closed"]


@pytest.mark.parametrize("offset", [0, 7])
def test_columns_are_read_down_between_lines_that_span_them(shown, offset):
    above, below = "Please read all of this leaflet before you travel with us this year.", "Ask the crew."
    page = [text(60, 70, above), lines(60, 100, *LEFT), lines(240, 100 + offset, *RIGHT), text(60, 185, below)]
    assert " ".join(shown(page)) == " ".join([above, *LEFT, *RIGHT, below])


def test_a_list_is_no_table(shown):
    page = [lines(60, 100, "1.", "2.", "•"), lines(85, 100, "Buy a ticket", "Board the ferry", "Keep it dry")]
    assert shown(page) == ["1. Buy a ticket", "2. Board the ferry", "- Keep it dry"]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        (["a replace-", "ment"], "a replacement"),
        (["a three-", "month pass"], "a three-month pass"),
        (["re-sign, then re-", "sign"], "re-sign, then re-sign"),
        (["error E-", "102 on Wi-", "Fi"], "error E-102 on Wi-Fi"),
        (["eine Erstat-", "tung"], "eine Erstattung"),
        (["short-", "and long-term"], "short- and long-term"),
        (["the ﬁrst ﬂoor"], "the first floor"),
    ],
)
def test_words_are_whole(shown, broken, whole):
    assert shown([lines(60, 200, *broken)]) == [whole]


def test_a_footnote_mark_is_no_digit_and_overprinting_is_read_once(shown):
    assert shown([text(60, 200, "Pay £25"), text(60.3, 200, "Pay £25"), text(101, 196, "1", 7)]) == ["Pay £25[1]"]


@pytest.mark.parametrize(
    ("page", "warning"),
    [
        ([PICTURE], "page 2: it is a picture"),
        ([text(200, 500, "SPECIMEN", 40, turned=True)], "page 2: text that is set at an angle"),
        (table(FARES[1:], header="plain"), "page 2: a table seems to have no header"),
    ],
)
def test_what_cannot_be_read_well_is_named_with_its_page(tmp_path, page, warning):
    loaded = read(tmp_path, {"a.pdf": pdf([text(60, 200, "Welcome aboard.")], page)})
    assert [each[: len(warning)] for each in loaded.warnings["a.pdf"]] == [warning]
    assert "SPECIMEN" not in str(chunks(loaded))


@pytest.mark.parametrize(
    ("module", "limit", "cause"), [(scans, "MAX_PAGES", "2 pages"), (files, "MAX_CHARACTERS", "2 characters")]
)
def test_a_pdf_past_a_limit_is_refused(tmp_path, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 2)
    assert cause in read(tmp_path, {"a.pdf": pdf(*[[text(60, 200, "Welcome")]] * 3)}).left_out["a.pdf"]


sentences = st.lists(
    st.sampled_from(["ferry", "leaves", "the", "pier", "at", "noon", "and", "£4"]), min_size=6, max_size=14
)


@settings(max_examples=20)
@given(st.lists(sentences, min_size=8, max_size=14), st.integers(1, 3), st.integers(6, 12))
def test_prose_reads_the_same_in_any_number_of_columns_and_pages(tmp_path_factory, words, columns, depth):
    prose = " ".join(f"Our {' '.join(each)}." for each in words)
    wrapped = textwrap.wrap(prose, 28)
    drawn = [
        lines(40 + 180 * (start // depth % columns), 200, *wrapped[start : start + depth])
        for start in range(0, len(wrapped), depth)
    ]
    pages = [[*drawn[n : n + columns], text(290, 810, str(n // columns + 1))] for n in range(0, len(drawn), columns)]
    assert " ".join(lines_of(read(tmp_path_factory.mktemp("pdf"), {"a.pdf": pdf(*pages)}))) == prose
