"""Scores what search found and what traversal walked, against the case's labels and the gold graph."""

from collections.abc import Iterator

from atlas.turn import Retrieval
from evals import measures
from evals.measures import Measure, Score
from evals.metrics.ranking import Grades, ideal_ranking, metric, success
from evals.scorers.scorer import ScoringContext, scorer
from knowledge.graph.entity_graph import path_in_words


@scorer("ranking", "composer", "other")
def ranking(context: ScoringContext) -> Iterator[Score]:
    if context.case.labels:
        found, harness = context.turn.retrieval, context.harness
        yield from ranking_scores(found, harness.matcher.grades(context.case, final_ranking(found)), harness.settings.k)


@scorer("required passages", "composer", "other")
def required_passages(context: ScoringContext) -> Iterator[Score]:
    case, chunks = context.case, [passage.chunk for passage in context.turn.passages]
    kept = {name for chunk in chunks for name in (chunk.id, chunk.document)}
    got = ", ".join(chunk.id for chunk in chunks) or "nothing"
    if wanted := case.must_retrieve:
        yield Measure("retrieval", "required").score(kept.issuperset(wanted), ", ".join(wanted), got)
    if barred := case.must_not_retrieve:
        known = context.result.turn is not None and "retrieval" not in context.result.unreported
        left_out = known and kept.isdisjoint(barred)
        yield Measure("retrieval", "forbidden left out").score(left_out, f"none of {', '.join(barred)}", got)


@scorer("traversal", "composer")
def traversal(context: ScoringContext) -> Iterator[Score]:
    if gold := [hop for hop in context.golden.gold_path(context.case) if hop]:
        paths = context.turn.retrieval.paths if context.turn.retrieval else []
        walked = {hop for path in paths for hop in path}
        expected, got = path_in_words(gold), "; ".join(map(path_in_words, paths)) or "no path"
        yield Measure("traversal", "node").score(gold[-1].target in {hop.target for hop in walked}, expected, got)
        yield Measure("traversal", "edges").score(len(walked.intersection(gold)) / len(gold), kind="metric")
        yield measures.GOLD_PATH.score(any(path[: len(gold)] == gold for path in paths), expected, got)


def final_ranking(retrieval: Retrieval | None) -> list[str]:
    """List what the answerer was given, then the rest of what search found."""
    if retrieval is None:
        return []
    return list(dict.fromkeys([*(passage.chunk.id for passage in retrieval.passages), *retrieval.reranked]))


def metric_names(k: int) -> list[str]:
    return list(dict.fromkeys([f"P@{k}", "R@1", f"R@{k}", "R@10", "RR", "AP", "nDCG@10"]))


def ranking_scores(retrieval: Retrieval | None, grades: Grades, k: int) -> Iterator[Score]:
    """Score a ranking. Chunks that only help count in nDCG, and the other metrics count those that answer."""
    ids = final_ranking(retrieval)
    answers = {id: grade for id, grade in grades.items() if grade == max(grades.values())}
    yield measures.HIT.score(success(ids, answers, k), " or ".join(answers), ", ".join(ids[:k]) or "nothing")
    for name in metric_names(k):
        score, judged = metric(name), grades if name.startswith("nDCG") else answers
        ceiling = score(ideal_ranking(judged), judged)
        yield Score(layer="retrieval", name=name, kind="metric", value=score(ids, judged), ceiling=ceiling)
