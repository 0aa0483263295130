"""Renders a run as one HTML file that needs nothing else. It has no script, and Jinja escapes everything."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from jinja2 import Environment, PackageLoader, StrictUndefined

from atlas.cli.display import work_by_step
from evals.gate.grid import grid
from evals.measures import LAYERS, SNAPSHOT, Layer, Score
from evals.reports import probes
from evals.reports.scorecard import studies, tables, unmeasured, verdict
from evals.results import Result, Run
from evals.runs import summaries_up_to

_RUNS_PLOTTED = 12
_NOISE = 0.0005
_STEPS: dict[Layer, tuple[str, ...]] = {
    "understanding": ("understood",),
    "route": ("route", "answerable", "tools"),
    "facts": ("facts",),
    "retrieval": ("search", "passages"),
    "traversal": ("graph",),
    "prompt": ("prompt",),
    "draft": ("draft",),
    "guard": ("guard",),
    "action": ("tool calls",),
}


@dataclass(frozen=True)
class _Cell:
    passed: int
    cases: int
    change: float | None
    """Against the baseline, where that has the cell."""


@dataclass(frozen=True)
class _LayerShown:
    name: Layer
    work: str
    scores: list[Score]


def as_html(run: Run) -> str:
    """Call it once the run is saved, as its history is read from the saved runs."""
    environment = Environment(loader=PackageLoader("evals.reports"), autoescape=True, undefined=StrictUndefined)
    environment.trim_blocks = environment.lstrip_blocks = True
    by_slice = defaultdict(list)
    for result in run.results:
        by_slice[result.slice].append(result)
    faithful = probes.faithful_by_true(run.results, run.agreement)
    return environment.get_template("report.html").render(
        run=run,
        verdict=verdict(run),
        layers=LAYERS,
        unmeasured=unmeasured(run),
        grid=_grid(run),
        faithful=faithful,
        tables=tables(run, leave_out=[faithful, studies(run.studies)]),
        widest=max((abs(end) for row in run.studies for end in (row.difference.low, row.difference.high)), default=0)
        or 1,
        history=summaries_up_to(run, _RUNS_PLOTTED),
        by_slice=by_slice,
        case_names={result.name for result in run.results},
        layers_of=_layers_of,
    )


def _grid(run: Run) -> dict[str, dict[Layer, _Cell]]:
    # As the baseline has them, and the snapshots, which it keeps apart.
    graded = run.values(gated_only=True)
    for slice, measures in run.values().items():
        graded[slice] |= {key: cases for key, cases in measures.items() if key == str(SNAPSHOT)}
    # The composer's slices, then the models', then the guard's drafts.
    group = {result.slice: int(result.answerer != run.answerer) for result in run.results}

    def cell(values: list[float], before: float | None) -> _Cell:
        change = None if before is None else fmean(values) - before
        return _Cell(round(sum(values)), len(values), change if change is None or abs(change) > _NOISE else 0)

    return {
        slice: {layer: cell(values, run.baseline_grid.get(slice, {}).get(layer)) for layer, values in row.items()}
        for slice, row in sorted(grid(graded).items(), key=lambda each: (group.get(each[0], 2), each[0]))
        if row
    }


def _layers_of(result: Result) -> Iterator[_LayerShown]:
    turns = [turn for turn in (result.turn, result.next_turn) if turn]
    steps = [work for turn in turns for work in work_by_step(turn) if work.text]
    for layer in LAYERS:
        shown = [work for work in steps if work.step in _STEPS.get(layer, ())]
        lines = [str(work.text) if work.label == layer else f"{work.label}:\n{work.text}" for work in shown]
        lines += [turn.reply for turn in turns if layer == "reply"]
        scores = [score for score in result.scores if score.layer == layer]
        if any(lines) or scores:
            yield _LayerShown(layer, "\n".join(lines), scores)
