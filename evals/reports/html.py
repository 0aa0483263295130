"""Renders a run as one HTML file that needs nothing else. It has no script, and Jinja escapes everything."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from atlas.cli.display import work_by_step
from evals.gate.grid import rows
from evals.measures import LAYERS, Layer, Score
from evals.reports import probes
from evals.reports.diffs import changed_words
from evals.reports.scorecard import by_layer, misjudged_drafts, studies, tables, unmeasured, verdict
from evals.results import DraftResult, Result, Run
from evals.runs import summaries_up_to

_RUNS_PLOTTED = 12
_STEPS: dict[Layer, tuple[str, ...]] = {
    "understanding": ("understood",),
    "route": ("route", "tools"),
    "facts": ("records", "facts", "working"),
    "retrieval": ("search", "passages", "answerable"),
    "traversal": ("graph",),
    "prompt": ("prompt",),
    "draft": ("draft", "abstained"),
    "guard": ("guard",),
    "review": ("review",),
    "action": ("tool calls",),
}


@dataclass(frozen=True)
class _LayerShown:
    name: Layer
    work: str
    scores: list[Score]


def as_html(run: Run) -> str:
    """Call it once the run is saved, as its history is read from the saved runs."""
    environment = Environment(loader=PackageLoader("evals.reports"), autoescape=True, undefined=StrictUndefined)
    environment.trim_blocks = environment.lstrip_blocks = True
    results = {result.name: result for result in run.results}
    # A draft's name is its whole text, which would make a poor id.
    anchors = {each.name: f"draft-{hashlib.sha256(each.name.encode()).hexdigest()[:10]}" for each in run.drafts}
    environment.globals |= {
        "anchors": anchors | {name: f"case-{name}" for name in results},
        "results": results,
        "changed_words": changed_words,
        "layers_of": _layers_of,
    }
    grid, by_slice, faithful = rows(run), run.by_slice, probes.faithful_by_true(run.results, run.agreement)
    ends = (abs(end) for row in run.studies for end in (row.difference.low, row.difference.high))
    return environment.get_template("report.html").render(
        run=run,
        verdict=verdict(run),
        layers=[layer for layer in LAYERS if any(layer in row.layers for row in grid)],
        unmeasured=unmeasured(run),
        grid=grid,
        faithful=faithful,
        tables=tables(run, leave_out=[by_layer(run), faithful, misjudged_drafts(run), studies(run.studies)]),
        widest=max(ends, default=0) or 1,
        history=summaries_up_to(run, _RUNS_PLOTTED),
        slices={name: _grouped(by_slice[name]) for name in [*(row.slice for row in grid), *by_slice]},
    )


def _grouped(graded: Sequence[Result | DraftResult]) -> list[list[Result | DraftResult]]:
    """Keep a conversation's turns together, and put what fails first."""
    groups = defaultdict(list)
    for number, each in enumerate(graded):
        groups[(isinstance(each, Result) and each.case.conversation) or number].append(each)
    return sorted(groups.values(), key=lambda group: not any(each.fails for each in group))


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
