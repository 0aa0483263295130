"""Keeps the baseline: the scores of the run that justified it, and how far a rebuild may move them."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.serialization import load, save
from evals.measures import LAYERS, Layer, Measure
from evals.results import Configuration, Means, Run, Values
from evals.scorers.snapshot import save_snapshots

_INPUTS = {"settings", "local_models", "corpus_hash", "cases_hash"}


class Baseline(BaseModel):
    format: Literal[1] = 1
    reason: str
    run: str
    configuration: Configuration
    totals: dict[str, int]
    rebuilds: int
    tolerances: Means
    """The spread of each score over those rebuilds. A score that is not listed did not vary."""
    values: Values
    leak_check: Literal["exact questions", "near copies"] = "exact questions"
    """The check that its cases passed. A run is held to it, so an upgrade alone never fails a team's gate."""

    def of_cases(self, is_kept: Callable[[str], bool], layers: Sequence[Layer] = LAYERS) -> Self:
        """Narrow the baseline, for a run that is meant to play only these cases and grade only these layers."""
        values: Values = {}
        for slice, measures in self.values.items():
            graded = [key for key in measures if Measure.from_key(key).layer in layers]
            values[slice] = {
                key: {case: measures[key][case] for case in filter(is_kept, measures[key])} for key in graded
            }
        return self.model_copy(update={"values": values})


def baseline_path(domain: Domain, holdout: bool = False, agent: str | None = None) -> Path:
    if agent is not None and not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,60}", agent):
        raise AtlasError("An agent's name is lower-case letters, digits, - and _. Choose another --name.")
    folder = domain.suite.baseline / "agents" / agent if agent else domain.suite.baseline
    return folder / ("holdout.json" if holdout else "scores.json")


def load_baseline(domain: Domain, holdout: bool = False, agent: str | None = None) -> Baseline | None:
    path = baseline_path(domain, holdout, agent)
    return load(path, Baseline) if path.exists() else None


def require_acceptable(run: Run) -> None:
    """Refuse a run with an error, a broken invariant or a failed must-pass case, which no baseline can excuse."""
    if run.selection:
        raise AtlasError(f"Run {run.id} played only {run.selection}. Run `atlas-eval run` whole, and accept that.")
    if run.graded_layers != LAYERS and not run.agent:
        raise AtlasError(f"Run {run.id} graded only some layers. Run `atlas-eval run` whole, and accept that.")
    if blocking := [
        each.subject for whole in run.findings for each in whole.symptoms or [whole] if not each.acceptable
    ]:
        raise AtlasError(f"Run {run.id} cannot be a baseline: {blocking[0]}. Fix that and run again.")


def accept(domain: Domain, run: Run, reason: str, rebuilds: Sequence[Run] = ()) -> Path:
    require_acceptable(run)
    for rebuild in rebuilds:
        if rebuild.configuration.model_dump(include=_INPUTS) != run.configuration.model_dump(include=_INPUTS):
            raise AtlasError(f"The domain or its settings changed since run {run.id}. Run `atlas-eval run` again.")
    scores = [each.scores(gated_only=True) for each in (run, *rebuilds)]
    tolerances: Means = {}
    for slice, measures in scores[0].items():
        for name in measures:
            seen = [each[slice][name] for each in scores if name in each.get(slice, {})]
            if max(seen) > min(seen):
                tolerances.setdefault(slice, {})[name] = max(seen) - min(seen)
    baseline = Baseline(
        reason=reason,
        run=run.id,
        configuration=run.configuration,
        totals=run.totals,
        rebuilds=len(rebuilds),
        tolerances=tolerances,
        values=run.values(gated_only=True),
        leak_check="near copies",
    )
    if not (run.holdout or run.agent):
        save_snapshots(domain, run)
    path = baseline_path(domain, run.holdout, run.agent)
    save(path, baseline.model_dump_json(indent=1) + "\n")
    return path
