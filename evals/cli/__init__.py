"""Defines the `atlas-eval` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

from atlas.cli.common import command_line
from atlas.cli.common import run as run_app
from evals.cli import curating, gating, generating, inspecting, judging, measuring, probing, teaching

app = command_line(
    "Grades each layer of the agent on its own.",
    *(gating.run, gating.rescore, gating.check, gating.accept, gating.record),
    *(inspecting.show, inspecting.compare, inspecting.history),
    *(curating.import_, curating.promote, curating.questions, curating.sample),
    *(generating.generate, generating.simulate),
    *(judging.judge, judging.calibrate, probing.defences, probing.mutate, probing.twins),
    *(measuring.study, measuring.abstention, measuring.examples, measuring.metrics, measuring.beir),
    *(teaching.demo, teaching.tour, teaching.drill),
)


def main() -> None:
    run_app(app)
