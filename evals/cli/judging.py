"""Defines `atlas-eval judge` and `calibrate`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_components, print_json
from atlas.errors import AtlasError
from evals.cli.common import RunArgument, emit, tell

if TYPE_CHECKING:
    from atlas.agent.components import Components
    from evals.judges.judge import Judge

JudgeName = Annotated[str, typer.Option("--judge", metavar="MODEL", help="A chat model, replayed from cassettes.")]
Record = Annotated[bool, typer.Option("--record", help="First record that model's missing calls.")]

_LOWEST_SHOWN = 3


class Labelled(StrEnum):
    faithfulness = "faithfulness"
    relevancy = "relevancy"
    refusal = "refusal"


def judge(
    run_id: RunArgument = None,
    name: JudgeName = "local",
    composer: Annotated[
        bool, typer.Option("--composer", help="Judge the composer's replies, not the model's.")
    ] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="Only this many replies in each dimension.")] = None,
    record: Record = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Score a saved run's replies with deepeval metrics. No score changes the exit code."""
    from evals.judges.calibration import domain_agreement
    from evals.judges.judged_run import judge_run
    from evals.judges.support import on_peoples_labels
    from evals.reports.table import Table
    from evals.runs import find_run

    components = open_components(domain)
    run = find_run(components.domain.declared.name, run_id)
    judged = judge_run(run, _judge(components, name, record), components, composer, limit)
    for each in judged:
        each.agreement = domain_agreement(components.domain, _judge(components, name, record=False), each.dimension)
    header = ["dimension", "mean", "passed", "errors", "agreement with labels"]
    note = f"Faithfulness: {on_peoples_labels()}" if name == "local" else ""
    means = Table(f"Run {run.id}, judged by {name}", header, [each.in_words for each in judged], note)
    rows = []
    for each in judged:
        rows += [[each.dimension, *error, ""] for error in each.errors.items()][:_LOWEST_SHOWN]
        lowest = sorted(each.scores, key=each.scores.__getitem__)[:_LOWEST_SHOWN]
        rows += [
            [each.dimension, it, f"{each.scores[it]:.2f}", " ".join(each.unsupported.get(it, []))] for it in lowest
        ]
    data = {"run": run.id, "judge": name, "dimensions": [each.model_dump() for each in judged]}
    emit(as_json, data, means, Table("To read first", ["dimension", "case", "score or error", "unsupported"], rows))


def calibrate(
    file: Annotated[
        Path | None, typer.Argument(help="Rows with context, answer and faithful. [default: the domain's own]")
    ] = None,
    dimension: Annotated[
        Labelled, typer.Option(help="The others' labels are relevant and refusal_right.")
    ] = Labelled.faithfulness,
    name: JudgeName = "local",
    record: Record = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Measure a judge against labelled answers."""
    from evals.judges.calibration import agreement, labelled_answers, rows_for
    from evals.judges.support import on_peoples_labels

    components = open_components(domain)
    rows = rows_for(dimension.value, file or labelled_answers(components.domain))
    chosen = _judge(components, name, record)
    if dimension.value not in chosen.dimensions:
        raise AtlasError(f"Only the local judge scores {dimension}. Leave out --judge.")
    measured = agreement(chosen, dimension.value, rows)
    if as_json:
        print_json(measured.model_dump())
    else:
        typer.echo(f"Balanced accuracy {measured}. AUC {measured.auc:.3f}, kappa {measured.kappa:.3f}.")
        if (name, dimension) == ("local", Labelled.faithfulness):
            typer.echo(on_peoples_labels())


def _judge(components: "Components", name: str, record: bool) -> "Judge":
    from evals.judges.local import LocalJudge

    if name == LocalJudge.name:
        return LocalJudge(components.settings.cache_dir)
    from evals.judges.llm_judge import RecordedJudge

    return RecordedJudge(components.domain, name, tell if record else None)
