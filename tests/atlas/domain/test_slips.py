"""A slip in a domain's own files is read as it was meant, or named."""

import pytest
from openpyxl import Workbook

from atlas.domain.folder import Domain
from atlas.domain.new import copy_example
from atlas.domain.sheets.rows import read_sheet
from atlas.errors import AtlasError
from evals.datasets.cases import load_golden_set
from knowledge.errors import KnowledgeError
from knowledge.files import parse_yaml
from tests.helpers import Agents, edit

CASES = "format: 1\nslice: desk\ncases:\n  - id: extra\n    question: is there a lift?\n    must_say: [stairs]\n"


@pytest.fixture
def gym(tmp_path):
    copy_example("gym", tmp_path / "gym")
    return tmp_path / "gym"


def cases_of(folder):
    return {case.id: case for case in load_golden_set(Domain(folder)).cases}


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.yml", CASES), ("a.YAML", CASES), ("a.yaml", CASES.replace("1", '"1"'))],
    ids=["yml", "case", "format"],
)
def test_cases_are_read_however_their_file_is_named_or_numbered(library, name, text):
    (library / "cases" / name).write_text(text)
    assert "extra" in cases_of(library)


def test_the_other_yaml_files_may_end_in_yml(library):
    def loaded():
        domain = Domain(library)
        return load_golden_set(domain), domain.wording, Agents(domain).components().knowledge_base.graph.nodes

    before = loaded()
    for path in list(library.rglob("*.yaml")):
        path.rename(path.with_suffix(".yml"))
    assert loaded() == before


@pytest.mark.parametrize(("name", "named"), [("a.yaml.txt", "a.yaml.txt"), ("desk/a.yaml", "desk")])
def test_cases_that_would_be_passed_over_are_named(library, caplog, name, named):
    (library / "cases" / name).parent.mkdir(exist_ok=True)
    (library / "cases" / name).write_text(CASES)
    cases_of(library)
    assert f"{named} is not read" in caplog.text


@pytest.mark.parametrize(("more", "key"), [("cases: []", "cases"), ("    must_say: [lift]", "must_say")])
def test_a_repeated_key_is_an_error(library, more, key):
    (library / "cases/a.yaml").write_text(CASES + more)
    with pytest.raises(KnowledgeError, match=rf"a\.yaml.*line 7 repeats the key '{key}'"):
        cases_of(library)


def test_a_merged_key_may_be_overridden(tmp_path):
    assert parse_yaml("a: &a {x: 1}\nb: {<<: *a, x: 2}", tmp_path)["b"] == {"x": 2}


@pytest.mark.parametrize(
    ("value", "warns"), [("is desk #4 free?", True), ('"is desk #4 free?"', False), ("a desk?  # a comment", False)]
)
def test_a_value_that_yaml_cuts_short_is_named(tmp_path, caplog, value, warns):
    parse_yaml(f"id: a\nquestion: {value}", tmp_path)
    assert ("line 2: YAML takes '#4 free?' for a comment" in caplog.text) == warns


def test_a_slices_name_loses_its_control_codes(library):
    (library / "cases/a.yaml").write_text(CASES.replace("desk", r'"de\esk"'))
    assert cases_of(library)["extra"].slice == "desk"


def test_each_column_of_an_import_is_used_or_named(library, atlas_eval, tmp_path, caplog):
    customer = Domain(library).customers[0]
    sheet = f"Question,Customer,Must not mention,Expected outcome,Priority\nwho won?,{customer},Rovers,Refused,high"
    (tmp_path / "desk.csv").write_text(sheet)
    assert atlas_eval("import", "desk.csv").code == 0
    case = cases_of(library)["who-won"]
    assert (case.outcome, case.must_not_say) == ("refused", ["Rovers"])
    assert "ignored: Priority." in caplog.text


def test_a_renamed_column_of_a_fact_is_an_error(gym):
    edit(gym / "accounts.csv", "frozen", "Is frozen")
    with pytest.raises(AtlasError, match=r"no column frozen\. If Is frozen holds it"):
        _ = Domain(gym).source


def test_a_missing_column_is_named_at_the_start_and_when_a_tool_needs_it(gym, caplog):
    edit(gym / "accounts.csv", "frozen", "Paused")
    with pytest.raises(AtlasError, match="needs the fact 'frozen'"):
        Agents(Domain(gym)).chat("G100").send("please freeze my membership")
    assert "no column frozen, so no account has that fact. Add it. These were not read: Paused." in caplog.text


def test_a_credit_is_called_a_credit(gym):
    edit(gym / "accounts.csv", "17.50", "-8.25")
    agents, stated = Agents(Domain(gym)), "You don't owe us anything. Your account is £8.25 in credit."
    assert agents.chat("G101").send("do I owe anything?").reply == f"No. {stated}"
    assert agents.chat("G101").send("am I in credit?").reply == stated


@pytest.mark.parametrize(("value", "format"), [(0.15, "0%"), (15, '0"%"'), (15, r"0\%"), (15, '0" %"')])
def test_a_percentage_is_read_as_excel_shows_it(tmp_path, value, format):
    book = Workbook()
    book.active.append(["discount"])
    book.active.append([value])
    book.active["A2"].number_format = format
    book.save(tmp_path / "a.xlsx")
    assert read_sheet(tmp_path / "a.xlsx", ["discount"]).rows[0].cells == {"discount": "15%"}
