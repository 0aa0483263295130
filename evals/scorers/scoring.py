"""Finds the registered scorers, and runs them on saved results."""

from collections.abc import Collection, Sequence
from functools import partial

from atlas.domain.folder import Domain
from atlas.errors import AtlasError, in_words
from evals.datasets.cases import GoldenSet
from evals.harness.harness import Harness
from evals.measures import LAYERS, Layer, Score
from evals.parallel import run_all
from evals.results import Result
from evals.scorers import (
    action,
    attribution,
    draft,
    injection,
    metamorphic,
    reply,
    retrieval,
    route,
    snapshot,
    understanding,
)
from evals.scorers.scorer import Registration, ScoringContext

# An agent that was stripped of its defences and attacked is not expected to answer well.
_OF_AN_UNDEFENDED_ATTACK: tuple[Layer, ...] = ("prompt", "poison", "relation")


def scorers_of(domain: Domain) -> dict[str, Registration]:
    scorers: dict[str, Registration] = {}
    shipped = (understanding, route, retrieval, snapshot, draft, reply, action, injection, metamorphic, attribution)
    for module in (*shipped, domain.module("scorers")):
        for each in vars(module).values() if module else ():
            if isinstance(each, Registration) and scorers.setdefault(each.name, each) is not each:
                raise AtlasError(f"Two scorers are called {each.name!r}. Rename the one in {domain.folder}/scorers.py.")
    return scorers


def score_results(
    results: Sequence[Result], golden: GoldenSet, harness: Harness, layers: Collection[Layer] = LAYERS, skip: str = ""
) -> None:
    """Replace each result's scores. Nothing is played, so this works on a saved run too."""
    scorers = [each for name, each in scorers_of(harness.domain).items() if name != skip]
    by_case = {(result.case.id, result.answerer): result for result in results}
    contexts = [ScoringContext(r, by_case.get((r.case.like or "", r.answerer)), golden, harness) for r in results]
    for result, scores in zip(
        results, run_all([partial(_scores, c, scorers) for c in contexts], "Scoring"), strict=True
    ):
        wanted = _OF_AN_UNDEFENDED_ATTACK if result.case.poison and result.case.without else LAYERS
        result.scores = [score for score in scores if score.layer in layers and score.layer in wanted]
        result.lost_labels = [each for each in result.case.labels if not harness.matcher.anchors.chunks_of(each)]


def _scores(context: ScoringContext, scorers: Sequence[Registration]) -> list[Score]:
    scores: list[Score] = []
    for each in scorers:
        try:
            scores += each.score(context) if context.result.answerer in each.systems else []
        except Exception as error:
            raise AtlasError(
                f"Mend the scorer {each.name!r}, which failed on {context.result.name}: {in_words(error)}"
            ) from error
    return scores
