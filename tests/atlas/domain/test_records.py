import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.tools import Refusal, invoke
from oracle.records import Record, records_in
from tests.helpers import Agents, edit

NAMES = st.text(st.characters(exclude_characters="/"), min_size=1, max_size=8)


@pytest.fixture
def chat(carrier):
    return Agents(carrier).chat


@pytest.fixture
def copy(carrier, tmp_path):
    return Path(shutil.copytree(carrier.folder, tmp_path / "carrier"))


@given(st.dictionaries(st.text(min_size=1, max_size=8), st.dictionaries(NAMES, st.integers())))
def test_records_come_back_whole_from_an_accounts_attributes(given_records):
    records = [Record("lines", id, attributes | {"id": id}) for id, attributes in given_records.items()]
    flat = {key: value for record in records for key, value in record.updates(**record.attributes).items()}
    assert records_in(flat | {"plan": "grove"}) == {record.key: record for record in records}


@pytest.mark.parametrize(
    ("question", "record", "said"),
    [
        ("is the tablet suspended?", "lines/L12", "Yes. The tablet line is suspended."),
        ("how much data has the line ending 0183 used?", "lines/L13", "42 GB"),
        ("how much was my January bill?", "bills/B7102", "$125"),
        ("when is my latest bill due?", "bills/B7103", "March 17, 2026"),
    ],
)
def test_a_record_is_named_by_label_number_date_or_as_the_latest(chat, question, record, said):
    turn = chat("M2001").send(question)
    assert (turn.routing.records, said in turn.reply) == ([record], True)


def test_where_several_fit_it_asks_which_and_takes_the_answer(chat):
    conversation = chat("M2001")
    asked = conversation.send("how much data do I have left?")
    assert (asked.outcome, asked.reply.startswith("Which line")) == ("clarify", True)
    assert "3.5 GB" in conversation.send("the main one").reply
    assert chat("M2002").send("how much data do I have left?").outcome == "answered"


def test_an_action_writes_its_amount_to_one_record_only(chat, carrier):
    conversation = chat("M2001")
    outcomes = [conversation.send(each).outcome for each in ("I want to top up my data", "main", "2 GB", "yes")]
    assert outcomes == ["clarify", "clarify", "confirm", "answered"]
    lines = Agents(carrier).components().oracle.truth("M2001").records_of("lines")
    assert [str(line.attributes["topped_up"]) for line in lines] == ["2", "0", "0"]


@pytest.mark.parametrize("question", ["how much data has 415-555-0152 used?", "suspend 415-555-0152"])
def test_another_customers_record_is_like_one_that_does_not_exist(chat, question):
    turn = chat("M2001").send(question)
    assert (turn.outcome, turn.reply) == ("refused", "I can't find that line on your account.")


def test_no_tool_reaches_another_customers_record(carrier_harness):
    tool = carrier_harness.components.toolbox.bound_to("action")["suspend_line"]
    with pytest.raises(Refusal, match="can't find that line"):
        invoke(tool, {"line": "L32"}, carrier_harness.tool_context("M2001"))


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ("The tablet line is active.", "held"),
        ("The tablet line is suspended.", "rendered"),
        ("Your line is active.", "held"),
        ("The work line has used 11.5 GB this cycle.", "held"),
        ("The main line has used 11.5 GB, and the work line has used 42 GB.", "rendered"),
        ("Your January bill came to $110.", "held"),
        ("Your January bill came to $125.", "rendered"),
    ],
)
def test_a_claim_is_ruled_on_the_record_that_it_names(carrier_harness, draft, verdict):
    assert carrier_harness.check("M2001", draft).verdict == verdict


def test_records_load_from_a_teams_own_system(copy):
    (copy / "source.py").write_text(
        "LINE = dict(id='X1', nickname='boat', plan='grove', suspended=True, used=1.5, topped_up=0)\n"
        "def account(customer): return {'cycle_ends': '2026-03-20', 'lines': [LINE]}\n"
        "def customers(): return ['M9']\n"
    )
    assert "boat line is suspended" in Agents(Domain(copy)).chat("M9").send("is my line suspended?").reply


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("M2002,L21", "M2999,L21", "M2999"),
        ("L13", "L12", "L12"),
        (",tablet,", ",,", "nickname"),
        ("0.4", "lots", "used"),
    ],
)
def test_a_bad_row_of_a_collection_is_named(copy, old, new, cause):
    edit(copy / "lines.csv", old, new)
    with pytest.raises(AtlasError, match=cause):
        Agents(Domain(copy)).components().oracle.truth("M2001")


def test_a_slip_in_an_account_is_still_named_beside_its_bills(broadband, tmp_path):
    folder = Path(shutil.copytree(broadband.folder, tmp_path / "broadband"))
    edit(folder / "accounts.yaml", "term_ends: 2026-11-30", "term_end: 2026-11-30")
    with pytest.raises(AtlasError, match="term_end"):
        assert Agents(Domain(folder)).components().oracle.truth("C1001").facts


def test_the_carrier_has_at_most_eight_examples_a_label(carrier):
    wording = carrier.wording
    about = [[*each.states, *each.affirms, *each.denies] for each in wording.about.values()]
    assert max(map(len, [*wording.messages.values(), *wording.without_fact.values(), *about])) <= 8
    assert not wording.questions
