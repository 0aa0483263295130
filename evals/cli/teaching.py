"""Defines `atlas-eval demo`, `tour` and `drill`."""

from typing import Annotated

import typer

from atlas.cli.common import DomainOption, PortOption, open_domain


def demo(port: PortOption = 8000, domain: DomainOption = None) -> None:
    """Play the opening story from its cassette, layer by layer, and then serve the web app."""
    from evals.teaching.demo import play

    play(open_domain(domain), port)


def tour(
    step: Annotated[int | None, typer.Option(metavar="N", help="Only this step.")] = None, domain: DomainOption = None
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
