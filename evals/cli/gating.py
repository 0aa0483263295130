"""Defines `atlas-eval run`, `rescore`, `check`, `accept` and `record`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from atlas.cli.common import COULD_NOT_RUN, DomainOption, JsonOption, open_domain, print_json
from atlas.errors import AtlasError
from evals.cli.common import Holdout, RecordScorers, RunArgument, Verbose, emit, tell

if TYPE_CHECKING:
    from evals.results import Run


def run(
    holdout: Holdout = False,
    retrieval_only: Annotated[
        bool, typer.Option("--retrieval-only", help="Grade only the layers up to the prompt.")
    ] = False,
    outputs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Grade another system from its outputs, in JSON or CSV.")
    ] = None,
    agent: Annotated[
        str | None, typer.Option(metavar="MODULE:FUNCTION", help="Grade another system by calling it.")
    ] = None,
    name: Annotated[str, typer.Option(help="That system's name, under which its baseline is kept.")] = "other",
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    markdown: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write Markdown.")] = None,
    cases: Annotated[
        list[str] | None, typer.Option("--case", metavar="ID", help="Only this case. It takes * and may be repeated.")
    ] = None,
    slices: Annotated[
        list[str] | None,
        typer.Option("--slice", metavar="NAME", help="Only this slice. It takes * and may be repeated."),
    ] = None,
    failed: Annotated[bool, typer.Option("--failed", help="Only what failed when it was last played.")] = False,
    record_scorers: RecordScorers = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
    verbose: Verbose = False,
) -> None:
    """Grade every case. Exits 0 if it passed, 1 on a regression, 2 if it could not evaluate all of it."""
    from evals.datasets.cases import load_golden_set
    from evals.datasets.outputs import from_file, from_function
    from evals.harness.runner import evaluate
    from evals.harness.selection import Selection, last_failures

    if sum(map(bool, (outputs, agent, retrieval_only))) > 1:
        raise AtlasError("Give only one of --outputs, --agent and --retrieval-only.")
    other = (name, from_file(outputs)) if outputs else (name, from_function(agent)) if agent else None
    opened = open_domain(domain)
    failures = last_failures(opened.declared.name, holdout, name if other else None) if failed else None
    selection = Selection(cases or (), slices or (), failures) if cases or slices or failed else None
    if selection and failed and selection.is_empty(load_golden_set(opened, holdout)):
        emit(as_json, {"exit_code": 0, "cases": [], "findings": []})
        tell("None of them failed when it was last played, so there is nothing to run.")
        return
    finished = evaluate(
        opened,
        holdout=holdout,
        extent="retrieval" if retrieval_only else "whole",
        agent=other,
        selection=selection,
        tell=tell if record_scorers else None,
    )
    _report(finished, as_json, verbose, junit, markdown)


def rescore(
    run_id: RunArgument = None, as_json: JsonOption = False, domain: DomainOption = None, verbose: Verbose = False
) -> None:
    """Score a saved run again, with today's scorers, labels and baseline, as a new run. It exits as `run` does."""
    from evals.harness import runner
    from evals.runs import find_run

    opened = open_domain(domain)
    _report(runner.rescore(opened, find_run(opened.declared.name, run_id)), as_json, verbose)


def _report(
    finished: "Run", as_json: bool, verbose: bool, junit: Path | None = None, markdown: Path | None = None
) -> None:
    from atlas.serialization import save
    from evals.reports import exports
    from evals.reports.html import as_html
    from evals.reports.summary import show_summary
    from evals.reports.terminal import show_run
    from evals.runs import save_run

    path = save_run(finished)
    report = path.with_suffix(".html")
    save(report, as_html(finished))
    if as_json:
        print_json(exports.as_json(finished))
    elif verbose:
        show_run(finished)
    else:
        show_summary(finished, report)
    typer.echo(f"Saved as {path}." + f" The report is {report}" * (as_json or verbose), err=True)
    if junit:
        save(junit, exports.as_junit(finished))
    if markdown:
        save(markdown, exports.as_markdown(finished))
    raise typer.Exit(finished.exit_code)


def check(
    commits: Annotated[
        str | None, typer.Option(metavar="RANGE", help="Check these commits instead, such as origin/main..HEAD.")
    ] = None,
    holdout: Holdout = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Check the golden set (exit 2), or that no commit changes a baseline with what it measures (exit 1)."""
    opened, to_look_at = open_domain(domain), []
    if commits:
        from evals.gate.commits import problems_in_commits

        problems = list(problems_in_commits(opened, commits))
    else:
        from evals.datasets.cases import load_golden_set
        from evals.datasets.soundness import labels_to_look_at, problems_in
        from evals.harness.harness import open_harness

        golden = load_golden_set(opened, holdout)
        with open_harness(opened) as harness:
            problems, to_look_at = problems_in(golden, harness), labels_to_look_at(golden, harness)
        to_look_at += [f"{path} is waiting for review" for path in sorted(opened.suite.cases.glob("review/*.y*ml"))]
    if as_json:
        print_json({"problems": problems, "labels_to_look_at": to_look_at})
    else:
        typer.echo("\n".join([*(f"Needs a look: {each}" for each in to_look_at), *(problems or ["No problems."])]))
    if problems:
        raise typer.Exit(1 if commits else COULD_NOT_RUN)


def accept(
    reason: Annotated[str, typer.Option(help="Why the new figures are right. It is kept with them.")],
    run_id: Annotated[
        str | None, typer.Argument(metavar="[RUN]", help="The justifying run. [default: the latest]")
    ] = None,
    rebuilds: Annotated[int, typer.Option(min=0, help="Runs from an empty cache, to measure the tolerance.")] = 1,
    domain: DomainOption = None,
) -> None:
    """Make a run the new baseline, with its prompts as the snapshots."""
    from evals.gate import baseline
    from evals.harness.runner import evaluate
    from evals.runs import find_run

    if not reason.strip():
        raise AtlasError("The reason is empty. Say why the new figures are right.")
    opened = open_domain(domain)
    justifying = find_run(opened.declared.name, run_id)
    baseline.require_acceptable(justifying)
    again = []
    for _ in range(0 if justifying.agent else rebuilds):
        with TemporaryDirectory() as empty:
            settings = opened.settings().changed(cache_dir=empty)
            again.append(evaluate(opened, settings, holdout=justifying.holdout, studies=False))
    typer.echo(f"Wrote {baseline.accept(opened, justifying, reason, again)}. Commit that folder on its own.")


def record(
    everything: Annotated[bool, typer.Option("--all", help="Record fresh cassettes again too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what is stale and what it would take.")] = False,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="How many calls may be in flight at once.")] = 1,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="Start no more cases after this many tokens.")] = None,
    max_cost: Annotated[float | None, typer.Option(min=0, help="Start no more cases after this cost.")] = None,
    holdout: Holdout = False,
    domain: DomainOption = None,
) -> None:
    """Record the cassettes that are missing or stale, from ATLAS_MODEL_URL or else the model of `make model`."""
    from evals.datasets.cases import load_golden_set
    from evals.harness.harness import open_harness
    from evals.replay.cassette_store import CassetteStore
    from evals.replay.live_calls import Budget
    from evals.replay.recording import Recorder, plays_of
    from evals.replay.reference_model import URL

    opened = open_domain(domain)
    given = opened.settings()
    if max_cost is not None and not given.has_prices:
        raise AtlasError("--max-cost needs prices. Set ATLAS_INPUT_PRICE and ATLAS_OUTPUT_PRICE, or use --max-tokens.")
    with open_harness(opened) as harness:
        live = harness.settings.changed(model_url=given.model_url or URL, api_key=given.api_key)
        cassettes = CassetteStore(opened, live.model, "holdout" if holdout else "")
        recorder = Recorder(cassettes, plays_of(harness, load_golden_set(opened, holdout)), live, typer.echo)
        stale = recorder.survey(everything)
        if not dry_run:
            recorder.record(stale, jobs, Budget(max_tokens, max_cost))
            recorder.prune()
