"""Holds what both commands share: options, and how an error reaches the user."""

import atexit
import gc
import json
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from atlas.errors import USER_ERRORS

if TYPE_CHECKING:
    from atlas.agent.components import Components
    from atlas.domain.folder import Domain

COULD_NOT_RUN = 2
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000

DomainOption = Annotated[
    Path | None,
    typer.Option(
        "--domain",
        metavar="DIR",
        help="A domain's folder. [default: this one if it has a domain.toml, or else the broadband demo]",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
PortOption = Annotated[int, typer.Option(min=0, max=65_535, help="The port to listen on. 0 takes any free one.")]
ProfileOption = Annotated[str, typer.Option(help="deployed, or naive: vector search alone and no account facts.")]


def command_line(summary: str, *commands: Callable[..., None]) -> typer.Typer:
    app = typer.Typer(
        help=summary, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    for command in commands:
        app.command(command.__name__.rstrip("_"))(command)
    return app


def tune_process() -> None:
    """Call it before NumPy is imported."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # NumPy's idle threads would otherwise spin on the cores that torch needs next.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    # torch's oneDNN would keep a kernel for every length of text, and those fragment the heap by hundreds of MB.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
    # The libraries leave millions of objects that live to the end, and each full collection visits them all.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # The collections at exit alone take seconds.
    atexit.register(gc.freeze)


def run(app: typer.Typer) -> None:
    tune_process()
    try:
        app()
    except Exception as error:
        if not isinstance(error, USER_ERRORS):
            # Python's own exit code would be 1, which `atlas-eval` keeps for a regression.
            sys.excepthook(type(error), error, error.__traceback__)
        else:
            complain(error)
        raise SystemExit(COULD_NOT_RUN) from error


def complain(error: Exception) -> None:
    typer.echo(f"Error: {' '.join(str(error).split())}", err=True)


def name_left_out(causes: Iterable[str]) -> None:
    for cause in causes:
        typer.echo(f"Left out: {' '.join(cause.split())}", err=True)


def name_warnings(warnings: Mapping[str, list[str]]) -> None:
    for source, problems in warnings.items():
        for problem in problems:
            typer.echo("".join(filter(str.isprintable, f"Warning: {source}: {problem}")), err=True)


def print_json(value: Any) -> None:
    typer.echo(json.dumps(value))


def open_domain(folder: Path | None) -> "Domain":
    from atlas.domain.folder import Domain

    return Domain(folder or (Path() if Path("domain.toml").is_file() else None))


def open_components(folder: Path | None, profile: str = "deployed") -> "Components":
    from atlas.agent.components import Components

    domain = open_domain(folder)
    return Components(domain, domain.settings().with_profile(profile))
