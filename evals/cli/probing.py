"""Defines `atlas-eval defences` and `mutate`, which break Atlas on purpose."""

from dataclasses import asdict
from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_domain
from evals.cli.common import emit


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
