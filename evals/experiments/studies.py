"""Compares two settings on the labelled cases with a paired test. Two such studies run every time."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, median

from atlas.agent.components import Components
from atlas.settings import Settings
from evals.datasets.labels import Anchors
from evals.harness.harness import Harness
from evals.metrics.statistics import paired_difference
from evals.parallel import run_all
from evals.results import Result, StudyRow
from evals.scorers.retrieval import ranking_scores


@dataclass(frozen=True)
class Arm:
    name: str
    scores: dict[str, list[float]]
    milliseconds: float
    tokens: float


def standing_studies(harness: Harness, results: Sequence[Result]) -> list[StudyRow]:
    results = [each for each in results if each.case.labels and each.case.is_plain and each.answerer == "composer"]
    slices = ("flat_lookup", "relational")
    measured = {name: [result for result in results if result.case.slice == name] for name in slices}
    vector = harness.settings.with_profile("naive")
    reranker = {"off": harness.settings.changed(rerank=False), "on": harness.settings.changed(rerank=True)}
    graph = {
        "vector": vector,
        "filtered": vector.changed(filters=True),
        "graph": vector.changed(filters=True, graph=True),
    }
    jobs = {
        (slice, name): partial(measure, harness, name, settings, cases)
        for slice, cases in ({"all": list(results)} | measured).items()
        for name, settings in (reranker if slice == "all" else graph).items()
        if cases
    }
    arms: dict[str, list[Arm]] = defaultdict(list)
    for (slice, _), arm in zip(jobs, run_all(list(jobs.values()), "Running the studies"), strict=True):
        arms[slice].append(arm)
    return [
        row
        for slice, each in arms.items()
        for row in (_reranker(harness.settings, *each) if slice == "all" else _graph(harness.settings, slice, *each))
    ]


def compare_settings(
    harness: Harness, results: Sequence[Result], arms: Sequence[tuple[str, Settings]]
) -> list[StudyRow]:
    before, after = (measure(harness, name, settings, results) for name, settings in arms)
    return [_compared("settings", "all", metric, before, after) for metric in ("hit", "RR", "nDCG@10")]


def measure(harness: Harness, name: str, settings: Settings, results: Sequence[Result]) -> Arm:
    """Run retrieval alone again, with the searches that the router chose in the run."""
    components = Components(harness.domain, settings)
    anchors, models = Anchors(components.knowledge_base.chunks), components.knowledge_base.models
    # Built now, or the first case would be timed with it.
    count_tokens = components.knowledge_base.index.embedder.count_tokens
    scores, seconds, tokens = defaultdict(list), [], []
    for result in results:
        case, routing = result.case, result.turn.routing if result.turn else None
        truth = harness.tool_context(case.customer).truth
        searches, items = (routing.searches, routing.items) if routing else ([], [])
        started = time.perf_counter() + models.seconds_saved
        retrieval = components.retriever.retrieve(
            searches or [case.question], truth.holdings, [truth.catalog[i] for i in items], routing
        )
        seconds.append(time.perf_counter() + models.seconds_saved - started)
        tokens.append(sum(count_tokens(passage.chunk.titled_text) for passage in retrieval.passages))
        for score in ranking_scores(retrieval, anchors.grades(case), settings.k):
            scores[score.name].append(score.value)
    return Arm(name, scores, 1000 * median(seconds), fmean(tokens))


def _reranker(settings: Settings, off: Arm, on: Arm) -> Iterator[StudyRow]:
    yield from (_compared("reranker", "all", metric, off, on) for metric in ("RR", "nDCG@10"))
    # A reranker can sharpen the top while it pushes an answer out of the kept set.
    yield _compared("reranker", "all", f"R@{settings.k}", off, on, guardrail=settings.rerank)


def _graph(settings: Settings, slice: str, plain: Arm, filtered: Arm, graph: Arm) -> Iterator[StudyRow]:
    for k in sorted({1, settings.k, 10}):
        yield _compared("graph", slice, f"R@{k}", plain, filtered)
        yield _compared("graph", slice, f"R@{k}", filtered, graph)


def _compared(study: str, slice: str, metric: str, before: Arm, after: Arm, guardrail: bool = False) -> StudyRow:
    return StudyRow(
        study=study,
        before=before.name,
        after=after.name,
        slice=slice,
        metric=metric,
        difference=paired_difference(before.scores[metric], after.scores[metric]),
        cost=f"{before.milliseconds:.0f} to {after.milliseconds:.0f} ms, "
        f"{before.tokens:.0f} to {after.tokens:.0f} tokens",
        guardrail=guardrail,
    )
