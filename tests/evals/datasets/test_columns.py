"""Files under ragas's and deepeval's column names."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.domain.folder import Domain
from evals.datasets.cases import Case, load_golden_set
from evals.datasets.columns import listed
from evals.datasets.outputs import from_file
from evals.judges.calibration import rows_for

PASSAGES = ["The lift serves all floors.", "It's by the door, on the left."]
NAMES = {
    "ragas": ("user_input", "response", "retrieved_contexts", "reference"),
    "old ragas": ("question", "answer", "contexts", "ground_truth"),
    "deepeval": ("input", "actual_output", "retrieval_context", "expected_output"),
}
each_library = pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
each_format = pytest.mark.parametrize("suffix", [".jsonl", ".json", ".csv"])


def written(path, *rows):
    with path.open("w", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        else:
            file.write(json.dumps(rows) if path.suffix == ".json" else "\n".join(map(json.dumps, rows)))
    return path


def row_under(names):
    return dict(zip(names, ("a lift?", "Yes.", PASSAGES, "There is."), strict=True))


@each_library
@each_format
def test_labelled_answers_are_read_whole(tmp_path, names, suffix):
    path = written(tmp_path / f"rows{suffix}", row_under(names) | {"context": None, "faithful": False})
    ((row, label),) = rows_for("faithfulness", path)
    assert (row.question, row.answer, row.context, row.expected, label) == (*row_under(names).values(), False)


@each_library
@each_format
def test_outputs_are_read_whole(tmp_path, names, suffix):
    path = written(tmp_path / f"rows{suffix}", row_under(names) | {"tools_called": [{"name": "renew_card"}]})
    output = from_file(path)(Case(id="lift", question="A lift"))
    assert (output.answer, output.retrieved, output.tool_calls) == ("Yes.", PASSAGES, ["renew_card"])


def test_an_answer_is_judged_by_what_deepeval_retrieved_and_not_by_its_ideal_context(tmp_path):
    row = {"actual_output": "Yes.", "context": "ideal", "retrieval_context": "|".join(PASSAGES), "faithful": True}
    assert rows_for("faithfulness", written(tmp_path / "rows.jsonl", row))[0][0].context == PASSAGES


def test_a_row_with_no_context_is_an_error(atlas_eval, tmp_path):
    rows = [{"answer": "a", "context": "a", "faithful": True}, {"answer": "a", "passages": ["a"], "faithful": False}]
    finished = atlas_eval("calibrate", written(tmp_path / "rows.jsonl", *rows))
    assert finished.code == 2
    assert "line 2: it has no context" in finished.err


@given(st.lists(st.text()))
def test_a_list_survives_being_saved_as_text(entries):
    assert listed(repr(entries)) == listed(json.dumps(entries)) == entries


@each_library
@each_format
def test_a_reference_answer_is_imported_as_a_label_and_its_values(atlas_eval, library, tmp_path, names, suffix):
    row = {names[0]: "how many can a scholar take out?", names[3]: "Scholar members can borrow 12 books at a time."}
    assert atlas_eval("import", written(tmp_path / f"theirs{suffix}", row | {"customer": "M2"})).code == 0
    (case,) = (each for each in load_golden_set(Domain(library)).cases if each.slice == "theirs")
    assert (case.question, case.must_say, case.labels[0].document) == (row[names[0]], ["12 books"], "guides/tiers")


@pytest.mark.parametrize(
    ("row", "lacks"),
    [
        ({"reference": "Behind the town hall."}, "it has no customer"),
        ({"reference": "Zebras are striped.", "customer": "M1"}, "column reference: no article says it"),
        ({"reference_contexts": ["Zebras are striped."], "customer": "M1"}, "column reference_contexts"),
    ],
)
def test_an_import_says_what_a_row_lacks(atlas_eval, tmp_path, row, lacks):
    assert lacks in atlas_eval("import", written(tmp_path / "theirs.csv", {"user_input": "car park?"} | row)).err
