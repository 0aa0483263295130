"""Defines the `atlas` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

from atlas.cli import asking, doctor, operating, searching, serving, starting
from atlas.cli.common import command_line, run

app = command_line(
    "A support agent whose replies are checked against the customer's account.",
    *(asking.ask, asking.chat, asking.guard, serving.serve, serving.token),
    *(starting.init, searching.search, searching.index, doctor.doctor),
    *(operating.tickets, operating.erase, operating.expire),
)


def main() -> None:
    run(app)
