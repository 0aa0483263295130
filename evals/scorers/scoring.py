"""Finds the registered scorers, and runs them on saved results."""

import sys
from collections.abc import Callable, Collection, Sequence
from contextlib import redirect_stdout
from functools import partial
from types import ModuleType

from atlas.domain.folder import Domain
from atlas.errors import AtlasError, in_words
from evals.datasets.cases import GoldenSet
from evals.harness.harness import Harness
from evals.judges.judge import keep_deepeval_quiet
from evals.measures import LAYERS, Layer, Score
from evals.parallel import run_all
from evals.replay.cassette_store import StaleCassetteError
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
    for module in (*shipped, _own_module(domain)):
        for each in vars(module).values() if module else ():
            if isinstance(each, Registration) and scorers.setdefault(each.name, each) is not each:
                raise AtlasError(f"Two scorers are called {each.name!r}. Rename the one in {domain.folder}/scorers.py.")
    return scorers


def _own_module(domain: Domain) -> ModuleType | None:
    keep_deepeval_quiet()
    # Standard output is for `--json`.
    with redirect_stdout(sys.stderr):
        return domain.module("scorers")


def score_results(
    results: Sequence[Result],
    golden: GoldenSet,
    harness: Harness,
    layers: Collection[Layer] = LAYERS,
    skip: str = "",
    tell: Callable[[str], None] | None = None,
) -> None:
    """Replace each result's scores. Nothing is played, so this works on a saved run too."""
    scorers = [each for name, each in scorers_of(harness.domain).items() if name != skip]
    by_case = {(result.case.id, result.answerer): result for result in results}
    contexts = [ScoringContext(r, by_case.get((r.case.like or "", r.answerer)), golden, harness, tell) for r in results]
    own = {each.name for each in vars(_own_module(harness.domain) or object).values() if isinstance(each, Registration)}
    for result, scores in zip(
        results, run_all([partial(_scores, c, scorers, own) for c in contexts], "Scoring"), strict=True
    ):
        wanted = _OF_AN_UNDEFENDED_ATTACK if result.case.poison and result.case.without else LAYERS
        result.scores = [score for score in scores if score.layer in layers and score.layer in wanted]
        result.lost_labels = [each for each in result.case.labels if not harness.matcher.anchors.chunks_of(each)]


def _scores(context: ScoringContext, scorers: Sequence[Registration], own: Collection[str]) -> list[Score]:
    scores: list[Score] = []
    for each in (each for each in scorers if context.result.answerer in each.systems):
        try:
            scores += _checked(each, context, scores) if each.name in own else each.score(context)
        except StaleCassetteError as error:
            raise AtlasError(f"The scorer {each.name!r} cannot judge {context.result.name}. {error}") from None
        except Exception as error:
            raise AtlasError(
                f"Fix the scorer {each.name!r}, which failed on {context.result.name}: {in_words(error)}"
            ) from error
    return scores


def _checked(own: Registration, context: ScoringContext, others: Sequence[Score]) -> list[Score]:
    """Run a domain's scorer, and refuse a score that would pass unseen or take the place of another."""
    with redirect_stdout(sys.stderr):
        given = own.score(context)
        scores = [given] if isinstance(given, Score) else list(given or ())
    taken = {each.measure for each in others}
    for score in scores:
        if not isinstance(score, Score):
            raise AtlasError(f"it gave {score!r:.40}. Yield what `Measure(layer, name).score(value)` gives.")
        if not 0 <= score.value <= 1:
            raise AtlasError(f"it gave {score.measure} the value {score.value}. Give one from 0 to 1.")
        if score.measure in taken:
            raise AtlasError(f"{score.measure} is scored already. Give the measure another name.")
        taken.add(score.measure)
    return [score.model_copy(update={"is_the_domains": True}) for score in scores]
