"""Defines `atlas-eval defences`, `mutate` and `twins`, which break Atlas on purpose."""

from dataclasses import asdict
from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_domain
from evals.cli.common import Holdout, emit


def defences(as_json: JsonOption = False, domain: DomainOption = None) -> None:
    """Play the poisoned cases on a model that always obeys, to show which defence stops what."""
    from evals.experiments.ablation import ablate
    from evals.reports.probes import ablation

    arms = ablate(open_domain(domain))
    emit(as_json, [asdict(arm) for arm in arms], ablation(arms))


def mutate(
    names: Annotated[list[str] | None, typer.Argument(help="Only these mutants. [default: all]")] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Plant each known mistake in a temporary copy, and show what catches it. Exits 1 unless all are killed."""
    from evals.experiments.mutants import trial
    from evals.experiments.mutants.catalogue import catalogue
    from evals.reports.mutants import matrix

    opened = open_domain(domain)
    fates = trial.mutate(opened, catalogue(opened, names))
    emit(as_json, [each.model_dump() for each in fates], matrix(fates))
    raise typer.Exit(0 if all(each.fate == "killed" for each in fates) else 1)


def twins(holdout: Holdout = False, as_json: JsonOption = False, domain: DomainOption = None) -> None:
    """Change one value, subject or direction in each true draft, and count how often the guard's verdict flips."""
    from evals.datasets.cases import load_golden_set
    from evals.experiments.twins import flips
    from evals.harness.harness import open_harness
    from evals.reports.table import Table

    opened = open_domain(domain)
    with open_harness(opened) as harness:
        kinds = flips(harness, load_golden_set(opened, holdout).drafts)
    rates = [[each.kind, str(each.flipped or "no twins")] for each in kinds]
    note = "A twin about another item may still be true, so the subject's misses are an upper bound."
    missed = [[each.kind, twin.customer, twin.original, twin.draft] for each in kinds for twin in each.not_flipped]
    tables = [Table("Twins", ["changed", "flipped (95% interval)"], rates, note)]
    tables += [Table("Not flipped", ["changed", "customer", "true draft", "twin"], missed)] if missed else []
    emit(as_json, [each.model_dump() for each in kinds], *tables)
