import codecs
import csv
import io
import re
import time
from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from atlas.domain.folder import Domain
from atlas.domain.sheets import rows
from atlas.domain.sheets.date_cells import DateReader
from atlas.domain.sheets.number_cells import as_number, unit_in
from atlas.errors import USER_ERRORS
from tests.helpers import run, short

HEADER = "member_no,tier,club,term_ends,balance,frozen\n"
CLEAN = {
    "G1": {"tier": "anytime-plus", "club": "old-town", "term_ends": "2026-10-31", "balance": "1017.5", "frozen": True},
    "G2": {"tier": "daytime", "club": "riverside", "term_ends": "2026-03-04", "balance": 0, "frozen": False},
}
EUROPEAN = (
    "Members – March;;;;;\r\n\r\nMember No;TIER;Club;Term Ends;Balance (£);Frozen?;Name\r\n"
    "G1;anytime plus;OLD TOWN;31.10.2026;£1.017,50;Yes;Zoë\r\n;;;;;\r\n G2 ;Daytime;Riverside;4.3.26;0,00;NO;\r\n"
)


@pytest.fixture
def gym(tmp_path):
    run("atlas", "init", tmp_path / "gym", "--example", "gym")
    return tmp_path / "gym"


def accounts(gym, content):
    (gym / "accounts.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Domain(gym).source.accounts


@pytest.mark.parametrize(
    "content",
    [
        HEADER + "G1,anytime-plus,old-town,2026-10-31,1017.50,yes\nG2,daytime,riverside,2026-03-04,0,no",
        HEADER + 'G1,Anytime Plus,Old Town,10/31/2026,"£1,017.50",TRUE\nG2,Daytime,Riverside,3/4/2026,£0.00,FALSE\n',
        HEADER + "G1,Anytime Plus,Old Town,31st October 2026,1 017.5 GBP,1\nG2,Daytime,Riverside,04-Mar-26 00:00,0,0\n",
        "sep=;\n" + EUROPEAN,
        EUROPEAN.encode("cp1252"),
        EUROPEAN.encode("utf-8-sig"),
        EUROPEAN.replace(";", "\t").encode("utf-16"),
        codecs.BOM_UTF8 + EUROPEAN.replace("\r\n", "\r").encode(),
    ],
    ids=short,
)
def test_an_ordinary_csv_gives_what_a_clean_one_does(gym, content):
    assert accounts(gym, content) == CLEAN


@pytest.fixture
def book(gym):
    book = Workbook()
    book.active.append(["Notes for the front desk"])
    sheet = book.create_sheet("Members")
    for row in (
        ["March"],
        [],
        [None, *HEADER.upper().strip().split(",")],
        [None, "G1", "Anytime Plus", "Old Town", datetime(2026, 10, 31), 1017.4 + 0.1, True],
        [None, "G2", "Daytime", "Riverside", "4 March 2026", 0, "no"],
    ):
        sheet.append(row)
    (gym / "accounts.csv").unlink()
    book.active = sheet
    return book


def test_a_workbook_gives_what_a_clean_csv_does(gym, book):
    book.save(gym / "Accounts.XLSX")
    assert Domain(gym).source.accounts == CLEAN


def test_an_id_keeps_the_zeros_that_excel_shows(gym, book):
    sheet = book.active
    sheet["B5"], sheet["B5"].number_format = 123, "000000"
    book.save(gym / "Accounts.XLSX")
    assert Domain(gym).customers == ["G1", "000123"]


def test_the_same_columns_on_two_sheets_are_refused(gym, book):
    book.copy_worksheet(book.active)
    book.save(gym / "Accounts.XLSX")
    with pytest.raises(USER_ERRORS, match="the sheets Members and Members Copy"):
        _ = Domain(gym).source


def test_a_value_past_the_last_column_is_refused_and_formatting_is_not(gym, book):
    book.active["ZZ4"].number_format = "0.00"
    book.save(gym / "Accounts.XLSX")
    assert Domain(gym).source.accounts == CLEAN
    book.active["ZZ4"] = "overdue"
    book.save(gym / "Accounts.XLSX")
    with pytest.raises(USER_ERRORS, match="ZZ4: the limit is 500 columns"):
        _ = Domain(gym).source


def test_a_formula_with_no_value_is_refused(gym, book):
    book.active["F5"] = "=1+1"
    book.save(gym / "Accounts.XLSX")
    with pytest.raises(USER_ERRORS, match="cell F5"):
        _ = Domain(gym).source


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("G2,Daytime,Riverside,03/04/2026,0,no", "row 3, column term_ends: '03/04/2026' could be more than one date"),
        ("G2,Daytime,Riverside,31/02/2026,0,no", "row 3, column term_ends: '31/02/2026' is not a date"),
        ("G2,Daytime,Riverside,,lots,no", "row 3, column balance: 'lots' is not a number"),
        ("G2,Daytime,Riverside,,$5,no", "row 3, column balance: '$' is not a unit"),
        ("G2,Gold,Riverside,,0,no", "row 3, column tier: 'Gold' is no tier"),
        ("G2,,Riverside,,0,no", "row 3, column tier: it is blank"),
        ("G2,Daytime,Riverside,,0,maybe", "row 3, column frozen"),
        ("G2,Daytime,Riverside,,17,50,no", "row 3, column 7: it has no heading"),
        ("G1,Daytime,Riverside,,0,no", "row 3, column member_no: G1 is listed twice"),
        ('G2,Daytime,Riverside,,0,"no\nG3,Daytime,Riverside,,0,no\n', "row 3: a quote is not closed"),
        ('G2,Daytime,Riverside,,0,"no\nG3,Daytime,Riverside,,0,"no"', "row 3: a quote is not closed"),
        ("G2,Daytime,Riverside", "row 3, column term_ends: the row ends before it"),
        ("G2,Daytime,Riverside,,17,50,", "row 3, column 7: it has no heading"),
        ("G2,Daytime,Riverside,26-10-31,0,no", "row 3, column term_ends: '26-10-31' could be more than one date"),
    ],
    ids=short,
)
def test_a_bad_row_is_named_and_nothing_is_imported(gym, row, cause):
    (gym / "accounts.csv").write_text(f"{HEADER}G1,Daytime,Riverside,,0,no\n{row}")
    finished = run("atlas", "ask", "--domain", gym, "--customer", "G1", "what do I pay?")
    assert (finished.code, finished.out) == (2, "")
    assert re.search(rf"accounts\.csv.*{re.escape(cause)}", finished.err)


def test_what_could_be_read_two_ways_waits_for_a_setting(gym):
    content = HEADER.replace(",", ";") + "G1;Daytime;Riverside;03/04/2026;1.250;no"
    with pytest.raises(USER_ERRORS, match=r"under \[sheets\]"):
        accounts(gym, content)
    with (gym / "domain.toml").open("a") as file:
        file.write('[sheets]\ndecimal = ","\ndates = "month first"\n')
    assert [accounts(gym, content)["G1"][name] for name in ("term_ends", "balance")] == ["2026-03-04", 1250]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("balance", "Balance (€)", "'€' is not a unit"), ("term_ends", "Contract until", "no column term_ends")],
)
def test_a_heading_that_would_give_false_facts_is_refused(gym, old, new, cause):
    with pytest.raises(USER_ERRORS, match=cause):
        accounts(gym, HEADER.replace(old, new) + "G1,Daytime,Riverside,,9,no")


@pytest.mark.parametrize(("heading", "unit"), [("TB/month", "tb"), ("MB, this month", "mb"), ("per month", "")])
def test_a_headings_unit_is_found_beside_punctuation(broadband, heading, unit):
    assert unit_in(f"Cap ({heading})", broadband.declared.quantities["data"]) == unit


@pytest.mark.parametrize(("other", "month"), [("03.25.2026", 3), ("25.03.2026", 4), ("03/25/2026", 4)])
def test_a_date_with_dots_follows_the_others_with_dots(other, month):
    assert DateReader(None, [other]).read("03.04.2026").month == month


def test_a_date_that_contradicts_the_declared_order_is_refused():
    with pytest.raises(ValueError, match="cannot be day first"):
        DateReader("day first").read("04/13/2026")


def test_a_misspelt_column_is_not_passed_over(gym):
    with pytest.raises(USER_ERRORS, match="nearly balance"):
        accounts(gym, HEADER.replace("balance", "balanse") + "G1,Daytime,Riverside,,9,no")


def test_too_many_rows_are_refused_quickly(gym):
    started = time.process_time()
    with pytest.raises(USER_ERRORS, match="limit of 200,000 rows"):
        accounts(gym, HEADER + "G1,Daytime,Riverside,,0,no\n" * (rows.MAX_ROWS + 1))
    assert time.process_time() - started < 20


def test_short_numeric_ids_are_not_mistaken_for_figures(gym):
    accounts(gym, HEADER + "1,Anytime,Riverside,,0,no\n30,Daytime,Riverside,,0,no")
    ask = ["atlas", "ask", "--domain", gym, "--customer", "1", "--json"]
    assert "30 days" in run(*ask, "how much notice do I give").json["reply"]
    assert run(*ask, "what does member 30 pay?").json["outcome"] == "refused"


@given(
    st.decimals(-(10**7), 10**7, places=2),
    st.sampled_from([(",", "."), (".", ","), (" ", ","), ("\N{NO-BREAK SPACE}", ","), ("'", "."), ("", ",")]),
    st.sampled_from(["{}", "£{}", "{} €", " {} "]),
)
def test_money_is_read_back_however_it_is_written(amount, marks, frame):
    written = frame.format(f"{amount:,.2f}".translate(dict(zip(b",.", marks, strict=True))))
    assert as_number(written, None) == amount


@given(
    st.dates(date(1970, 1, 1), date(2060, 1, 1)),
    st.sampled_from(
        ["%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%d.%m.%y", "%d-%b-%y", "%B %d, %Y", "%A, %d %B %Y", "%Y%m%d"]
    ),
    st.sampled_from(["", " 00:00", " 12:00:00 AM", " 10:00:00+00", " 10:00:00 UTC", " 10:00:00 +0100"]),
)
def test_a_date_is_read_back_however_it_is_written(day, form, time_of_day):
    assert DateReader("day first").read(day.strftime(form) + time_of_day) == day


@given(st.text(max_size=12))
def test_any_text_is_a_value_or_an_error_in_sentences(text):
    for read, kind in ((lambda cell: as_number(cell, None), Decimal), (DateReader(None).read, date)):
        try:
            assert isinstance(read(text), kind)
        except ValueError as error:
            assert str(error).endswith(".")  # noqa: PT017


@given(st.lists(st.text('ab,;"\n é', min_size=1).map(str.strip).filter(bool), min_size=1), st.sampled_from(",;\t"))
def test_quoted_cells_survive(tmp_path_factory, texts, delimiter):
    written, path = io.StringIO(), tmp_path_factory.mktemp("sheet") / "a.csv"
    csv.writer(written, delimiter=delimiter).writerows([["id", "text"], *enumerate(texts)])
    path.write_text(written.getvalue(), newline="")
    assert [row.cells["text"] for row in rows.read_sheet(path, ["id", "text"]).rows] == texts
