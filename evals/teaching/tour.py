"""Runs the steps of the tour in order."""

import sys

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.harness.harness import open_harness
from evals.teaching import steps
from evals.teaching.stage import NothingToShowError, Stage
from evals.teaching.telling import heading, say

STEPS = {
    "The fluent wrong answer": steps.fluent_wrong_answer,
    "Retrieval metrics": steps.retrieval_metrics,
    "Does the reranker earn its place?": steps.reranker,
    "Faithful against true": steps.faithful_against_true,
    "Traversal": steps.traversal,
    "The poisoned page": steps.poisoned_page,
    "Metamorphic tests": steps.metamorphic_tests,
    "Mutants": steps.mutants,
    "Re-recording": steps.re_recording,
}


def tour(domain: Domain, only: int | None) -> None:
    if only is not None and not 1 <= only <= len(STEPS):
        raise AtlasError(f"There is no step {only}. Choose from 1 to {len(STEPS)}.")
    with open_harness(domain) as harness:
        stage = Stage(harness)
        for number, (title, step) in enumerate(STEPS.items(), 1):
            if only not in (None, number):
                continue
            if number > 1 and only is None and sys.stdin.isatty() and sys.stdout.isatty():
                input(f"\nNext: {title}. Press Enter, or Ctrl-C to stop. ")
            heading(f"{number} of {len(STEPS)}. {title}")
            try:
                step(stage)
            except NothingToShowError:
                say("This domain has no case of that kind. The broadband demo has.")
    say("Now find a planted mistake yourself, with `atlas-eval drill`.")
