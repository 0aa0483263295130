"""Defines `atlas-eval study`, `metrics` and `beir`."""

from pathlib import Path
from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_domain, print_json
from atlas.errors import AtlasError
from evals.cli.common import emit


def study(
    before: Annotated[str, typer.Argument(help="Settings, such as chunk_tokens=128 or rerank=false,k=8.")],
    after: Annotated[str, typer.Argument(help="The settings to compare them with.")],
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Compare retrieval under two settings, with a paired test."""
    from evals.datasets.cases import load_golden_set
    from evals.experiments.studies import compare_settings
    from evals.harness.harness import open_harness
    from evals.parallel import progress
    from evals.reports.scorecard import studies

    opened = open_domain(domain)
    cases = [case for case in load_golden_set(opened).cases if case.labels and case.is_plain]
    if not cases:
        raise AtlasError("No case has labels, so there is no retrieval to compare. Label some.")
    with open_harness(opened) as harness:
        arms = [(text, harness.settings.changed(**_assignments(text))) for text in (before, after)]
        results = [harness.play(case) for case in progress(cases, "Routing the cases")]
        rows = compare_settings(harness, results, arms)
    emit(as_json, [row.model_dump() for row in rows], studies(rows))


def metrics(
    qrels: Annotated[Path, typer.Argument(help="TREC judgments.")],
    run: Annotated[Path, typer.Argument(help="TREC results.")],
    relevant_from: Annotated[int, typer.Option(min=1, help="The lowest relevant grade, as trec_eval's -l.")] = 1,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Score TREC files. A judged query with no results scores 0, as with trec_eval's -c."""
    from evals.datasets.trec import read_qrels, read_run
    from evals.metrics.ranking import means

    scores = means(read_run(run), read_qrels(qrels), relevant_from)
    if as_json:
        print_json(scores)
    else:
        typer.echo("\n".join(f"{name:12}{score:.4f}" for name, score in scores.items()))


def beir(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="corpus.jsonl, queries.jsonl and qrels/.")],
    split: Annotated[str, typer.Option(help="Which file of qrels/.")] = "test",
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Run a BEIR collection through Atlas's own chunker and retrieval."""
    from evals.experiments.beir import evaluate_beir
    from evals.reports.table import Table

    scores = evaluate_beir(folder, open_domain(domain).settings(), split)
    names = ["P@5", "R@20", "Success@5", "RR", "AP", "nDCG@10"]
    rows = [[system, *(f"{each[name]:.3f}" for name in names)] for system, each in scores.items()]
    emit(as_json, scores, Table(folder.name, ["", *names], rows))


def _assignments(text: str) -> dict[str, str]:
    return {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in text.split(","))}
