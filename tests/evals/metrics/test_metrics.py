import ir_measures
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evals.datasets.trec import read_qrels, read_run
from evals.metrics import ranking as metrics
from evals.metrics.statistics import Rate, paired_difference, pass_hat_k
from evals.scorers.wording import says
from tests.helpers import run

GRADES = {"a": 2, "b": 1, "c": 1, "x": 0}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("P@5", 2 / 5),
        ("R@2", 1 / 3),
        ("Success@1", 0),
        ("RR", 1 / 2),
        ("AP", (1 / 2 + 2 / 3) / 3),
        ("nDCG@10", 0.5209),
    ],
)
def test_a_literal_ranking(name, expected):
    assert metrics.metric(name)(["x", "b", "a"], GRADES) == pytest.approx(expected, abs=1e-4)


def test_a_query_with_no_results_scores_0_and_stays_in_the_mean():
    assert metrics.means({"q1": ["a"]}, {"q1": GRADES, "q2": GRADES})["RR"] == 0.5


documents = st.sampled_from([f"d{n}" for n in range(25)])
queries = st.sampled_from(["q1", "q2", "q3"])


@given(
    st.dictionaries(queries, st.dictionaries(documents, st.integers(0, 4), min_size=1), min_size=1),
    st.dictionaries(queries, st.dictionaries(documents, st.integers(0, 5).map(float), min_size=1), min_size=1),
)
def test_trec_files_score_as_ir_measures_scores_them_ties_included(tmp_path_factory, judgments, scores):
    folder = tmp_path_factory.mktemp("trec")
    (folder / "qrels").write_text("".join(f"{q} 0 {d} {g}\n" for q in judgments for d, g in judgments[q].items()))
    (folder / "run").write_text("".join(f"{q} Q0 {d} 1 {s} tag\n" for q in scores for d, s in scores[q].items()))
    ours = metrics.means(read_run(folder / "run"), read_qrels(folder / "qrels"))
    theirs = ir_measures.calc_aggregate([ir_measures.parse_measure(name) for name in ours], judgments, scores)
    assert ours == pytest.approx({str(measure): score for measure, score in theirs.items()})


@pytest.mark.parametrize(
    ("line", "cause"), [("q1 Q0 a 1 high tag", "line 2: cannot read"), ("q1 Q0 b 2 1 tag", "listed twice")]
)
def test_a_bad_trec_line_is_named(tmp_path, line, cause):
    (tmp_path / "qrels").write_text("q1 0 a 1\n")
    (tmp_path / "run").write_text(f"q1 Q0 b 1 2 tag\n{line}\n")
    finished = run("atlas-eval", "metrics", "qrels", "run")
    assert finished.code == 2
    assert cause in finished.err


def test_a_beir_folder_goes_through_retrieval(tmp_path):
    (tmp_path / "qrels").mkdir()
    (tmp_path / "qrels/test.tsv").write_text("query-id\tcorpus-id\tscore\n1\tcats\t1\n2\tempty\t1\n")
    (tmp_path / "queries.jsonl").write_text('{"_id": 1, "text": "purring pets"}\n{"_id": "2", "text": "nothing"}\n')
    (tmp_path / "corpus.jsonl").write_text(
        '{"_id": "cats", "title": "Cats", "text": "Pets that purr."}\n'
        '{"_id": "tax", "text": "File by April."}\n{"_id": "empty", "title": "", "text": ""}\n'
    )
    scores = run("atlas-eval", "beir", tmp_path, "--json").json
    assert {system: each["nDCG@10"] for system, each in scores.items()} == dict.fromkeys(
        ["bm25", "dense", "hybrid", "deployed"], 0.5
    ) | {"stock hybrid": 1}, "the stock search indexes an empty document, and Atlas does not"


def test_beir_leaves_out_the_document_that_is_the_query(tmp_path):
    (tmp_path / "qrels").mkdir()
    (tmp_path / "qrels/test.tsv").write_text("q\tcats\t1\n")
    (tmp_path / "queries.jsonl").write_text(itself := '{"_id": "q", "text": "purring pets"}\n')
    (tmp_path / "corpus.jsonl").write_text(itself + '{"_id": "cats", "text": "Cats are pets that purr."}\n')
    assert [each["RR"] for each in run("atlas-eval", "beir", tmp_path, "--json").json.values()] == [1] * 5


def test_the_test_is_paired():
    """The cases differ far more than the settings do, which an unpaired test would drown in."""
    before = [n / 10 for n in range(10)]
    difference = paired_difference(before, [score + 0.01 for score in before])
    assert (difference.verdict, difference.p) == ("helps", pytest.approx(2 / 2**10))
    assert paired_difference([score + 0.01 for score in before], before).verdict == "hurts"


def test_an_unclear_difference_says_how_many_cases_would_settle_it():
    difference = paired_difference([0, 0, 1, 0, 1, 1, 0, 1, 1, 0], [1, 1, 0, 0, 1, 1, 0, 1, 1, 0])
    assert difference.verdict == "cannot tell at this size; about 228 cases would"
    assert difference.low < 0 < difference.high


def test_a_rate_has_wilsons_interval():
    assert str(Rate.of(49, 50)) == "98.0% (49 of 50; 89.5% to 99.6%)"


@pytest.mark.parametrize(
    ("text", "words", "found"),
    [
        ("It is £120.", "£12", False),
        ("It is £12.50", "£12", False),
        ("15 Mbps", "5 Mbps", False),
        ("1,240GB", "1240 GB", True),
    ],
)
def test_a_figure_is_matched_whole(text, words, found):
    assert says(text, words) == found


def test_pass_hat_k_falls_as_k_grows():
    assert [pass_hat_k(3, 4, k) for k in (1, 2, 3, 4)] == [0.75, 0.5, 0.25, 0]
