"""Finds what changed between saved runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from evals.results import Run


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
    # What a run left out on purpose has not changed.
    played = [{case for _, case, _ in values} for run, values in ((before, old), (after, new)) if run.selection]
    for key in sorted(old.keys() | new.keys()):
        if old.get(key) != new.get(key) and all(key[1] in cases for cases in played):
            yield CaseChange(*key, before=old.get(key), after=new.get(key))


def changed_configuration(before: Run, after: Run) -> dict[str, tuple[Any, Any]]:
    old, new = (
        run.configuration.model_dump(exclude={"settings"}) | run.configuration.settings for run in (before, after)
    )
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def trends(runs: Sequence[Run]) -> Iterator[Trend]:
    """Follow each score over the runs that played every case, since a mean over a few is no rise or fall."""
    all_scores = [(run, run.scores(gated_only=True)) for run in runs if not run.selection]
    for slice, measures in all_scores[-1][1].items() if all_scores else ():
        for measure in measures:
            series = [(run, scores[slice][measure]) for run, scores in all_scores if measure in scores.get(slice, {})]
            values = [score for _, score in series]
            last_peak = max(position for position, score in enumerate(values) if score == max(values))
            yield Trend(slice, measure, values, series[last_peak + 1][0].id if last_peak + 1 < len(series) else None)
