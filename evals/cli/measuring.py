"""Defines `atlas-eval study`, `abstention`, `examples`, `metrics` and `beir`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_domain, print_json
from atlas.errors import AtlasError
from evals.cli.common import Holdout, emit


def study(
    before: Annotated[str, typer.Argument(help="Settings, such as rerank=false,k=8 or embedder=NAME.")],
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


def abstention(as_json: JsonOption = False, domain: DomainOption = None) -> None:
    """Count wrong answers and needless refusals at each value of ATLAS_ANSWER_THRESHOLD."""
    from evals.datasets.cases import load_golden_set
    from evals.experiments.abstention import abstention_curve
    from evals.harness.harness import open_harness
    from evals.parallel import progress
    from evals.reports.table import Table

    opened = open_domain(domain)
    cases = [
        each for each in load_golden_set(opened).cases if each.is_plain and (each.labels or each.outcome == "refused")
    ]
    if len({case.outcome == "refused" for case in cases}) < 2:
        raise AtlasError("The curve needs cases with labels, and cases with `outcome: refused`. Add some of each.")
    with open_harness(opened) as harness:
        in_use = harness.settings.answer_threshold
        curve = abstention_curve((harness.play(case) for case in progress(cases, "Playing the cases")), in_use)
    rows = [
        [
            f"{each.threshold}{' (in use)' * (each.threshold == in_use)}",
            f"{each.wrong_answers}/{each.unanswerable}",
            f"{each.needless_refusals}/{each.answerable}",
        ]
        for each in curve
    ]
    header, note = ["threshold", "wrong answers", "needless refusals"], "Only turns that the threshold decides count."
    emit(as_json, [each.model_dump() for each in curve], Table("Abstention", header, rows, note))


def examples(
    counts: Annotated[str, typer.Option(help="How many examples a label to try, besides all.")] = "8,30",
    holdout: Holdout = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Measure the guard and the router with the domain's wording cut to a few examples a label."""
    from evals.datasets.cases import load_golden_set
    from evals.experiments.few_examples import rates_with
    from evals.reports.table import Table

    if not all(each.strip().isdecimal() and int(each) for each in counts.split(",")):
        raise AtlasError("Give --counts whole numbers above 0, such as 8,30.")
    opened = open_domain(domain)
    golden = load_golden_set(opened, holdout)
    arms = [rates_with(count, opened, golden) for count in (*sorted({*map(int, counts.split(","))}), None)]
    rows = [
        [
            str(arm.examples or "all"),
            *(str(each or "") for each in (arm.false_held, arm.true_held, arm.harmless_held, arm.routed)),
        ]
        for arm in arms
    ]
    header = ["examples", "false drafts held", "true drafts held", "harmless drafts held", "expected route"]
    note = "Each share has its 95% interval. The engine's own wording is not cut."
    emit(as_json, [arm.model_dump() for arm in arms], Table("Examples a label", header, rows, note))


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
    """Run a BEIR collection through Atlas's own chunker and retrieval, beside a stock hybrid search."""
    from evals.experiments.beir import evaluate_beir
    from evals.reports.table import Table

    scores = evaluate_beir(folder, open_domain(domain).settings(), split)
    names = ["P@5", "R@20", "Success@5", "RR", "AP", "nDCG@10"]
    rows = [[system, *(f"{each[name]:.3f}" for name in names)] for system, each in scores.items()]
    emit(as_json, scores, Table(folder.name, ["", *names], rows))


def _assignments(text: str) -> dict[str, str]:
    """Read `name=value,...`. A prefix is taken as it is typed, with its commas and its last space."""
    pairs = (each.partition("=") for each in re.split(r",(?=\s*\w+\s*=)", text))
    return {name.strip(): value if name.strip().endswith("_prefix") else value.strip() for name, _, value in pairs}
