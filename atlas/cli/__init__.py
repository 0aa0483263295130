"""The `atlas` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import typer

from atlas.cli import asking, doctor, searching
from atlas.cli.common import run

app = typer.Typer(
    help="A support agent whose replies are checked against the customer's account.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (asking.ask, asking.chat, asking.guard, searching.search, searching.index, doctor.doctor):
    app.command()(command)


def main() -> None:
    run(app)
