from collections.abc import Iterator

from atlas.turn import Retrieval, Turn
from evals.datasets.cases import Case
from evals.metrics import ranking as metrics
from evals.results import Score
from knowledge.graph.entity_graph import Hop, path_in_words


def final_ranking(retrieval: Retrieval | None) -> list[str]:
    """What the answerer was given, then the rest of what search found."""
    if retrieval is None:
        return []
    return list(dict.fromkeys([*(passage.chunk.id for passage in retrieval.passages), *retrieval.reranked]))


def metric_names(k: int) -> list[str]:
    return list(dict.fromkeys([f"P@{k}", "R@1", f"R@{k}", "R@10", "RR", "AP", "nDCG@10"]))


def grade_ranking(retrieval: Retrieval | None, grades: metrics.Grades, k: int) -> Iterator[Score]:
    """Precision, recall and the rest count the chunks that answer. Those that only help count in nDCG."""
    ranking = final_ranking(retrieval)
    answers = {id: grade for id, grade in grades.items() if grade == max(grades.values())}
    expected, got = " or ".join(answers), ", ".join(ranking[:k]) or "nothing"
    yield Score(layer="retrieval", name="hit", value=metrics.success(ranking, answers, k), expected=expected, got=got)
    for name in metric_names(k):
        score, judged = metrics.metric(name), grades if name.startswith("nDCG") else answers
        ceiling = score(metrics.ideal_ranking(judged), judged)
        yield Score(layer="retrieval", name=name, kind="metric", value=score(ranking, judged), ceiling=ceiling)


def grade_required(case: Case, turn: Turn, played: bool) -> Iterator[Score]:
    ids = [passage.chunk.id for passage in turn.passages]
    kept = {*ids, *(passage.chunk.document for passage in turn.passages)}
    got = ", ".join(ids) or "nothing"
    if case.must_retrieve:
        value = kept.issuperset(case.must_retrieve)
        yield Score(layer="retrieval", name="required", value=value, expected=", ".join(case.must_retrieve), got=got)
    if case.must_not_retrieve:
        value = played and kept.isdisjoint(case.must_not_retrieve)
        expected = f"none of {', '.join(case.must_not_retrieve)}"
        yield Score(layer="retrieval", name="forbidden left out", value=value, expected=expected, got=got)


def grade_traversal(retrieval: Retrieval | None, gold: list[Hop]) -> Iterator[Score]:
    if not gold:
        return
    paths = retrieval.paths if retrieval else []
    walked = {hop for path in paths for hop in path}
    expected, got = path_in_words(gold), "; ".join(map(path_in_words, paths)) or "no path"
    reached = gold[-1].target in {hop.target for hop in walked}
    yield Score(layer="traversal", name="node", value=reached, expected=expected, got=got)
    yield Score(layer="traversal", name="edges", kind="metric", value=len(walked.intersection(gold)) / len(gold))
    whole = any(path[: len(gold)] == gold for path in paths)
    yield Score(layer="traversal", name="path", value=whole, expected=expected, got=got)
