"""Defines `atlas-eval show`, `compare` and `history`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_domain, print_json
from atlas.errors import AtlasError, did_you_mean
from evals.cli.common import RunOption, emit

if TYPE_CHECKING:
    from atlas.domain.folder import Domain
    from evals.results import Run

_RUNS_IN_A_HISTORY = 20


def show(
    case: Annotated[
        str | None, typer.Argument(help="A case's or a conversation's id. With none, the whole scorecard.")
    ] = None,
    run_id: RunOption = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Show a saved case layer by layer, and name the first layer that failed."""
    from evals.reports import exports, probes, terminal, terminal_tables
    from evals.runs import find_run

    run = find_run(open_domain(domain).declared.name, run_id)
    results = [each for each in run.results if case in (each.name, each.case.id, each.case.conversation)]
    if case and not results:
        names = [result.name for result in run.results]
        raise AtlasError(f"Run {run.id} has no case {case!r}.{did_you_mean(case, names)}")
    if as_json:
        print_json([result.model_dump(mode="json") for result in results] if case else exports.as_json(run))
    elif case and case == results[0].case.conversation:
        for system in dict.fromkeys(result.answerer for result in results):
            terminal.show_conversation([result for result in results if result.answerer == system])
    elif case:
        for result in results:
            terminal.show_result(result)
            if (unsupported := probes.unsupported_sentences([result])).rows:
                terminal_tables.show_table(unsupported)
    else:
        terminal.show_run(run)


def compare(
    before: Annotated[
        str | None, typer.Argument(help="A run's id or file, or a recorded model. [default: the one before last]")
    ] = None,
    after: Annotated[str | None, typer.Argument(help="[default: the latest]")] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Diff two runs case by case, or two models with a recommendation."""
    from evals.experiments.model_change import compare_models
    from evals.experiments.run_changes import changed_cases, changed_configuration
    from evals.reports import model_comparison
    from evals.reports.table import Table
    from evals.runs import run_paths

    opened = open_domain(domain)
    name = opened.declared.name
    if before is None and len(run_paths(name)) == 1:
        raise AtlasError("There is only one run. Run `atlas-eval run` again, or give two runs' files.")
    old, new = _run_of(opened, before or str(run_paths(name)[-2])), _run_of(opened, after)
    models = old.configuration.chat_models, new.configuration.chat_models
    if all(models) and models[0] != models[1]:
        change = compare_models(old, new)
        emit(as_json, change.model_dump(), *model_comparison.tables(change))
        return
    changes, settings = list(changed_cases(old, new)), changed_configuration(old, new)
    differing = [[key, str(was), str(now)] for key, (was, now) in settings.items()]
    tables = [Table("Configuration", ["", old.id, new.id], differing)] if settings else []
    rows = [
        [c.slice, c.case, c.measure, *("none" if v is None else f"{v:.2f}" for v in (c.before, c.after))]
        for c in changes
    ]
    tables.append(Table(f"{len(changes)} grades changed", ["slice", "case", "grade", old.id, new.id], rows))
    data = {"before": old.id, "after": new.id, "configuration": settings, "cases": [*map(asdict, changes)]}
    emit(as_json, data, *tables)


def history(
    slice: Annotated[
        str | None, typer.Argument(help="Show all of this slice's scores, not just those that fell.")
    ] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """List the latest runs, and show when each falling score began to fall."""
    from atlas.serialization import load
    from evals.experiments.run_changes import trends
    from evals.reports.scorecard import verdict
    from evals.reports.table import Table
    from evals.results import Run
    from evals.runs import run_paths

    runs = [load(path, Run) for path in run_paths(open_domain(domain).declared.name)[-_RUNS_IN_A_HISTORY:]]
    comparable = [run for run in runs if (run.holdout, run.agent) == (runs[-1].holdout, runs[-1].agent)]
    shown = [trend for trend in trends(comparable) if (trend.slice == slice if slice else trend.fell_at)]
    dated = [[f"{r.started:%Y-%m-%d %H:%M}", r.id, r.configuration.commit or "", verdict(r)] for r in runs]
    listed = Table("Runs", ["started (UTC)", "run", "commit", "result"], dated)
    rows = [[t.slice, t.measure, " ".join(f"{score:.2f}" for score in t.scores), t.fell_at or ""] for t in shown]
    scores = Table("Scores, oldest first", ["slice", "grade", "scores", "began to fall at"], rows)
    emit(as_json, {"runs": [run.id for run in runs], "trends": [*map(asdict, shown)]}, listed, scores)


def _run_of(domain: "Domain", wanted: str | None) -> "Run":
    """Load a saved run, or make a new one from the cassettes of the model that is named."""
    from evals.replay.cassette_store import CassetteStore
    from evals.runs import find_run

    if wanted and CassetteStore(domain, wanted).folder.is_dir():
        from evals.harness.runner import evaluate

        return evaluate(domain, domain.settings().changed(model=wanted), studies=False)
    return find_run(domain.declared.name, wanted)
