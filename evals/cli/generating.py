"""Defines `atlas-eval generate` and `simulate`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from atlas.cli.common import COULD_NOT_RUN, DomainOption, JsonOption, open_domain
from evals.cli.common import emit, tell

if TYPE_CHECKING:
    from evals.reports.table import Table
    from evals.simulation.trials import Trial

Record = Annotated[bool, typer.Option("--record", help="Keep the calls, to be replayed when no endpoint is set.")]


def generate(
    documents: Annotated[
        list[str] | None, typer.Option("--document", metavar="ID", help="From this article. It may be repeated.")
    ] = None,
    facts: Annotated[list[str] | None, typer.Option("--fact", metavar="NAME", help="From this fact, alike.")] = None,
    like: Annotated[list[str] | None, typer.Option(metavar="CASE", help="Paraphrase this case, alike.")] = None,
    count: Annotated[int, typer.Option(min=1, max=1000, help="The most cases, and paraphrases of each case.")] = 5,
    record: Record = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Have the configured model propose cases. Those that pass the checks wait in cases/review/."""
    from evals.datasets.cases import GoldenSet, case_files, load_golden_set
    from evals.datasets.review import waiting_cases
    from evals.generation import choosing, generator
    from evals.harness.harness import open_harness
    from evals.replay.on_demand import OnDemand
    from evals.reports.table import Table

    opened = open_domain(domain)
    golden = load_golden_set(opened) if case_files(opened.suite.cases) else GoldenSet([], [], [], [], [])
    known, model = (
        [*golden.cases, *waiting_cases(opened)],
        OnDemand.configured(opened, "generate", tell if record else None),
    )
    with open_harness(opened) as harness:
        sources = choosing.families(golden.cases, like or [], count)
        if documents or facts or not like:
            sources += choosing.uncovered(harness, known, documents or [], facts or [])[:count]
        generated = generator.generate(sources, model, harness, golden, known)
    kept = Table("Kept", ["case", "question"], [[case.id, case.question] for case in generated.cases])
    rows = [[each.source, each.question, each.why] for each in generated.rejected]
    tables = [each for each in (kept, Table("Rejected", ["from", "question", "why"], rows)) if each.rows]
    written = [case.model_dump(mode="json", exclude_defaults=True) for case in generated.cases]
    emit(as_json, generated.model_dump(mode="json") | {"cases": written}, *tables)
    tell(f"Wrote {generated.file}. Review it, then move it up into cases/." if generated.file else "None was kept.")


def simulate(
    goals: Annotated[list[str] | None, typer.Argument(metavar="[GOAL]...", help="[default: all of goals.toml]")] = None,
    trials: Annotated[int, typer.Option(min=1, max=100, help="Conversations for each goal.")] = 4,
    composer: Annotated[bool, typer.Option("--composer", help="The composer answers, and not the model.")] = False,
    turns: Annotated[int, typer.Option(min=1, max=30, help="The most messages that a customer sends.")] = 6,
    temperature: Annotated[float, typer.Option(min=0, max=2, help="The customer's.")] = 0.7,
    record: Record = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Have the configured model play customers with goals, and give pass^k. Exits 1 if a trial fails."""
    from evals.harness.harness import open_harness
    from evals.replay.on_demand import OnDemand
    from evals.simulation.customer import Simulation
    from evals.simulation.goals import load_goals
    from evals.simulation.trials import pass_hat_ks, run_trials

    opened = open_domain(domain)
    model = OnDemand.configured(opened, "simulate", tell if record else None)
    with open_harness(opened) as harness:
        simulation = Simulation(harness, composer, temperature, turns)
        played = run_trials(load_goals(harness, goals or []), trials, simulation, model)
    data = {"pass_hat_k": pass_hat_ks(played), "trials": [it.model_dump(mode="json") for it in played]}
    emit(as_json, data, *(table for table in _tables(played, trials) if table.rows))
    raise typer.Exit(COULD_NOT_RUN if any(it.error for it in played) else int(not all(it.passed for it in played)))


def _tables(played: list["Trial"], most: int) -> Iterator["Table"]:
    from evals.reports.table import Table
    from evals.simulation.trials import pass_hat_ks

    ks, rows = sorted({1, *(k for k in (2, 4, 8) if k < most), most}), []
    by_goal = {it.goal: [each for each in played if each.goal == it.goal] for it in played}
    for goal, trials in (*by_goal.items(), ("all", played)):
        estimates = pass_hat_ks(trials)
        counts = [f"{sum(it.passed for it in trials)}/{len(trials)}", str(sum(it.claims for it in trials))]
        rows.append([goal, *counts, *(f"{estimates[k]:.2f}" if k in estimates else "" for k in ks)])
    header = ["goal", "passed", "claims checked", *(f"pass^{k}" for k in ks)]
    yield Table("Simulated customers", header, rows, "pass^k is the chance that k trials of a goal all pass.")
    faults = [[f"{it.goal} {it.number}", str(f.turn), f.expected, f.got] for it in played for f in it.faults]
    saved = "\n".join(dict.fromkeys(f"Saved as {it.saved_as}" for it in played if it.saved_as))
    yield Table("Faults", ["trial", "turn", "expected", "got"], faults, saved)
    doubts = [[f"{it.goal} {it.number}", sentence] for it in played for sentence in it.unsupported]
    yield Table("Sentences that the judge finds unsupported", ["trial", "sentence"], doubts, "These fail no trial.")
    errors = [[f"{it.goal} {it.number}", it.error] for it in played if it.error]
    yield Table("The customer could not be played", ["trial", "why"], errors)
