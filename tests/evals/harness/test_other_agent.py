import json
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from langgraph.graph import START, MessagesState, StateGraph

from atlas import Domain, GuardNode

RIGHT = {
    "fine-owed": {"answer": "You owe €3.50."},
    "renewal": {"answer": "Done.", "tool_calls": [{"function": {"name": "renew_card"}}]},
    "returns": {"answer": "Use the red hatch.", "retrieved": ["guides/parking", "./docs/guides/returns.md"]},
    "printing": {"answer": "On the first floor.", "retrieved": ["Our printers are on the first floor, by the lift"]},
    "story-time": {"answer": "Every Saturday morning.", "retrieved": ["guides/story-time#intro"]},
    "parking": {"answer": "Behind the town hall.", "retrieved": [{"id": "7", "text": "Park behind the town hall."}]},
    "room-closing": {"answer": "At 10pm.", "retrieved": ["guides/tower-room"]},
}


@pytest.fixture
def grade(atlas_eval, tmp_path):
    questions = [json.loads(line) for line in atlas_eval("questions").out.splitlines()]

    def graded(outputs, *options):
        lines = [
            {"question": each["question"].upper()} | outputs[each["id"]] for each in questions if each["id"] in outputs
        ]
        (tmp_path / "outputs.jsonl").write_text("\n".join(map(json.dumps, lines)))
        return atlas_eval("run", "--outputs", "outputs.jsonl", *options)

    return graded


def test_ids_and_texts_are_graded_against_a_baseline_of_its_own(grade, atlas_eval, library):
    scores = grade(RIGHT, "--json").json["scores"]
    assert [scores["flat_lookup"][f"retrieval/{name}"] for name in ("hit", "RR")] == [1, 3.5 / 4]
    assert (scores["accounts"]["reply/correct"], scores["accounts"]["action/tool calls"]) == (1, 1)
    assert atlas_eval("accept", "--reason", "The first.").code == 0
    assert [path.name for path in (library / "baseline").iterdir()] == ["agents"]
    assert grade(RIGHT).code == 0

    stale = {"answer": "Use the red hatch.", "retrieved": ["Hand returns to the front desk during opening hours."]}
    worse = grade(RIGHT | {"returns": stale, "fine-owed": {"answer": "You owe €9.", "tool_calls": ["renew_card"]}})
    assert worse.code == 1
    told = atlas_eval("show").out
    for finding in ("fell on retrieval/forbidden left out", "must-pass case fine-owed", "action nothing unasked"):
        assert finding in told
    assert "First failing layer: retrieval" in atlas_eval("show", "returns").out
    assert grade({id: {"answer": each["answer"]} for id, each in RIGHT.items()}).code == 1
    assert grade({id: each for id, each in RIGHT.items() if id != "parking"}).code == 2


def test_a_layer_with_no_data_is_not_measured_and_never_passed(grade, atlas_eval, tmp_path):
    finished = grade({id: {"answer": each["answer"]} for id, each in RIGHT.items()}, "--junit", "junit.xml")
    report = atlas_eval("show", "--json").json
    assert {"route", "retrieval", "traversal", "guard", "action"} <= set(report["not_measured"])
    assert {measure.split("/")[0] for each in report["scores"].values() for measure in each} == {"reply"}
    assert "not measured: route, facts" in finished.out
    assert ElementTree.parse(tmp_path / "junit.xml").find("*[@name='renewal']/skipped").get("message") == "not measured"
    page = BeautifulSoup(next(tmp_path.glob("runs/*/*.html")).read_text(), "lxml")
    assert "not measured" in page.find(id="case-renewal").parent.summary.text


def test_a_function_is_called_and_its_crash_hides_no_other_case(atlas_eval, tmp_path):
    (tmp_path / "bot.py").write_text(
        "def answer(question, customer):\n"
        "    print('thinking')\n"
        "    return {'answer': {'M1': 'You owe €3.50.'}[customer], 'outcome': 'answered'}\n"
    )
    report = atlas_eval("run", "--agent", "bot.py:answer", "--name", "bot", "--json").json
    cases = {case["name"]: case for case in report["cases"]}
    assert (report["exit_code"], cases["fine-owed"]["first_failing_layer"]) == (2, None)
    assert (cases["returns"]["first_failing_layer"], cases["parking"]["error"]) == ("reply", "KeyError: 'M2'")
    assert "no function" in atlas_eval("run", "--agent", "bot.py:absent").err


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
