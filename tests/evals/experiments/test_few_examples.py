import pytest

from atlas.agent.components import Components
from atlas.domain.paths import SHIPPED
from evals.experiments.few_examples import cut
from tests.helpers import run


def test_a_fact_s_lists_share_the_count_and_a_larger_sample_holds_a_smaller(carrier, tmp_path):
    few, more, whole = (cut(carrier, count, tmp_path / str(count)).wording for count in (3, 6, 100))
    assert [len(each) for each in few.about["balance"].model_dump().values()] == [1, 1, 1]
    assert len(few.about["price"].states) == len(few.without_fact["neutral"]) == len(few.messages["usage"]) == 3
    assert {*few.messages["usage"]} < {*more.messages["usage"]}
    assert whole == carrier.wording


def test_the_command_measures_each_count_and_builds_no_index(monkeypatch):
    monkeypatch.delattr(Components, "knowledge_base")
    few, whole = run("atlas-eval", "examples", "--counts", 3, "--json", "--domain", SHIPPED / "gym").json
    assert (few["examples"], whole["examples"]) == (3, None)
    for rate in ("false_held", "true_held", "routed"):
        assert few[rate]["total"] == whole[rate]["total"] > 0
    assert whole["routed"]["count"] > whole["routed"]["total"] / 2


@pytest.mark.parametrize("counts", ["0", "8,", "few"])
def test_bad_counts_are_refused(counts):
    assert "Give --counts" in run("atlas-eval", "examples", "--counts", counts).err
