"""`atlas-eval demo`, `tour`, `drill` and `mutate`."""

from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, PortOption, open_domain, print_json


def demo(port: PortOption = 8000, domain: DomainOption = None) -> None:
    """Play the opening story from its cassette, layer by layer, and then serve the web app."""
    from evals.teaching.demo import play

    play(open_domain(domain), port)


def tour(
    step: Annotated[int | None, typer.Option(metavar="N", help="Only this step.")] = None,
    domain: DomainOption = None,
) -> None:
    """Go through the layers in short steps, each of which runs the real thing."""
    from evals.teaching import tour

    tour.tour(open_domain(domain), step)


def drill(
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="Which drill. [default: any]")] = None,
    domain: DomainOption = None,
) -> None:
    """Find a mistake that is hidden in a temporary copy. Exits 0 if you name its layer."""
    from evals.teaching import drill

    raise typer.Exit(0 if drill.drill(open_domain(domain), seed) else 1)


def mutate(
    names: Annotated[list[str] | None, typer.Argument(help="Only these mutants. [default: all]")] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Plant each known mistake in a temporary copy, and show what catches it. Exits 1 unless all are killed."""
    from evals.mutants import trial
    from evals.mutants.catalogue import catalogue
    from evals.reports.mutants import matrix
    from evals.reports.terminal import show_table

    opened = open_domain(domain)
    fates = trial.mutate(opened, catalogue(opened, names))
    if as_json:
        print_json([each.model_dump() for each in fates])
    else:
        show_table(matrix(fates))
    raise typer.Exit(0 if all(each.fate == "killed" for each in fates) else 1)
