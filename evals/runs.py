"""Saved runs, and what changed between them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from atlas.errors import AtlasError
from atlas.files import load, save
from evals.results import Run

RUNS = Path("runs")


@dataclass(frozen=True)
class CaseChange:
    slice: str
    case: str
    measure: str
    before: float | None
    after: float | None


@dataclass(frozen=True)
class Trend:
    slice: str
    measure: str
    scores: list[float]
    fell_at: str | None
    """The first run of the fall that has lasted until now."""


class Summary(BaseModel):
    """The little of a saved run that a plot needs."""

    id: str
    started: datetime
    holdout: bool
    agent: str | None = None
    shares: dict[str, float] = {}


def run_id(started: datetime) -> str:
    return f"{started:%Y%m%d-%H%M%S-%f}"


def summaries_up_to(run: Run, most: int) -> list[Summary]:
    """Of the saved runs of the same system on the same cases, oldest first. One that cannot be read is passed over."""
    summaries = []
    for path in [path for path in run_paths(run.configuration.domain) if path.stem <= run.id][-most:]:
        with suppress(OSError, ValueError):
            summaries.append(Summary.model_validate_json(path.read_bytes()))
    return [each for each in summaries if (each.agent, each.holdout) == (run.agent, run.holdout)]


def save_run(run: Run) -> Path:
    path = RUNS / run.configuration.domain / f"{run.id}.json"
    save(path, run.model_dump_json())
    return path


def run_paths(domain_name: str) -> list[Path]:
    """Oldest first."""
    paths = sorted((RUNS / domain_name).glob("*.json"))
    if not paths:
        raise AtlasError(f"There is no run of {domain_name} in ./{RUNS}. Run `atlas-eval run` first.")
    return paths


def find_run(domain_name: str, wanted: str | None = None) -> Run:
    """By path, or by id or its start. With neither, the latest."""
    if wanted and Path(wanted).is_file():
        return load(Path(wanted), Run)
    matching = [path for path in run_paths(domain_name) if path.stem.startswith(wanted or "")]
    if not matching:
        raise AtlasError(f"There is no run {wanted!r}. `atlas-eval history` lists them.")
    return load(matching[-1], Run)


def changed_cases(before: Run, after: Run) -> Iterator[CaseChange]:
    old, new = (
        {
            (s, case, m): value
            for s, measures in run.values().items()
            for m, cases in measures.items()
            for case, value in cases.items()
        }
        for run in (before, after)
    )
    for key in sorted(old.keys() | new.keys()):
        if old.get(key) != new.get(key):
            yield CaseChange(*key, before=old.get(key), after=new.get(key))


def changed_configuration(before: Run, after: Run) -> dict[str, tuple[Any, Any]]:
    old, new = (
        run.configuration.model_dump(exclude={"settings"}) | run.configuration.settings for run in (before, after)
    )
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def trends(runs: Sequence[Run]) -> Iterator[Trend]:
    all_scores = [(run, run.scores(gated_only=True)) for run in runs]
    for slice, measures in all_scores[-1][1].items():
        for measure in measures:
            series = [(run, scores[slice][measure]) for run, scores in all_scores if measure in scores.get(slice, {})]
            values = [score for _, score in series]
            last_peak = max(position for position, score in enumerate(values) if score == max(values))
            yield Trend(slice, measure, values, series[last_peak + 1][0].id if last_peak + 1 < len(series) else None)
