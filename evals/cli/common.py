"""Holds what the subcommands of `atlas-eval` share."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from atlas.cli.common import print_json

if TYPE_CHECKING:
    from evals.reports.table import Table

RunArgument = Annotated[str | None, typer.Argument(metavar="[RUN]", help="[default: the latest]")]
RunOption = Annotated[str | None, typer.Option("--run", metavar="RUN", help="[default: the latest]")]
Verbose = Annotated[bool, typer.Option("--verbose", help="Print every table and finding, and not one screen.")]
Holdout = Annotated[bool, typer.Option("--holdout", help="Use the holdout instead. For a release only.")]
RecordScorers = Annotated[bool, typer.Option("--record-scorers", help="Record the calls that a scorer's judge lacks.")]


def tell(line: str) -> None:
    """Report progress. Standard output is for the result."""
    typer.echo(line, err=True)


def emit(as_json: bool, data: Any, *tables: "Table") -> None:
    """Print the data as JSON, or else the tables."""
    from evals.reports.terminal_tables import show_table

    if as_json:
        print_json(data)
    for table in () if as_json else tables:
        show_table(table)
