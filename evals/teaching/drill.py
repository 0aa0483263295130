"""Runs a drill: one hidden mutant, a customer's complaint, and the ordinary commands to find it with."""

import random
import shlex
import subprocess
import sys

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.experiments.mutants.catalogue import Complaint, Mutant, catalogue
from evals.experiments.mutants.sandbox import Sandbox, sandbox
from evals.measures import CHECKED_LAYERS, LAYERS
from evals.teaching.telling import heading, say
from knowledge.text import diff

_COMMANDS = {"atlas": "atlas.cli", "atlas-eval": "evals.cli"}
_HELP = """You are in a temporary copy of Atlas with one mistake in it. Any `atlas` or `atlas-eval` command works:

{asking}
    atlas-eval run
    atlas-eval show CASE

The copy has no chat model, so a fault in a step that only a model's draft meets shows in `atlas-eval run` alone.
Then type `diagnose LAYER`, with one of: {layers}. `quit` gives up."""


def drill(domain: Domain, seed: int | None) -> bool:
    """Run a drill, and tell whether the learner named the right layer."""
    drills = [
        (mutant, complaint)
        for mutant in catalogue(domain)
        if (complaint := mutant.complaint) and complaint.customer in domain.customers
    ]
    if not drills:
        raise AtlasError("The drills' complaints come from the broadband demo's customers. Leave out --domain.")
    number = random.randrange(len(drills)) if seed is None else seed % len(drills)
    # The catalogue is in the order of the layers, which a drill's number must not give away.
    mutant, complaint = random.Random(0).sample(drills, len(drills))[number]
    with sandbox(domain) as copy:
        copy.plant(mutant)
        heading(f"Drill {number}: a complaint from {complaint.customer}")
        written = ", and then ".join(f'"{each}"' for each in (*complaint.earlier, complaint.asked))
        say(f'"{complaint.says}"', f"They had written: {written}")
        diagnosis = _investigate(copy, complaint)
    if diagnosis is None:
        say(f"No diagnosis was given. To try this one again, add --seed {number}.")
        return False
    _explain(mutant, diagnosis)
    return diagnosis == mutant.layer


def _investigate(copy: Sandbox, complaint: Complaint) -> str | None:
    """Give the layer that the learner names, or "" if they give up, or None if their input ends."""
    ask = f"    atlas ask --customer {complaint.customer}{' --conversation one' * bool(complaint.earlier)} --explain"
    asking = "\n".join(f"{ask} {shlex.quote(each)}" for each in (*complaint.earlier, complaint.asked))
    help = _HELP.format(asking=asking, layers=", ".join(LAYERS))
    say(help)
    while True:
        try:
            match shlex.split(input("drill> ")):
                case [program, *arguments] if program in _COMMANDS:
                    # Piped input is the drill's own, and the command must not use it up.
                    copy.run(_COMMANDS[program], arguments, stdin=None if sys.stdin.isatty() else subprocess.DEVNULL)
                case ["diagnose", layer] | [layer] if layer.lower() in LAYERS:
                    return layer.lower()
                case ["quit"]:
                    return ""
                case [_, *_]:
                    say(help)
        except ValueError as error:
            say(f"{error}. Put the question in double quotes.")
        except KeyboardInterrupt:
            say("")
        except EOFError:
            say("")
            return None


def _explain(mutant: Mutant, diagnosis: str) -> None:
    verdict = "Right" if diagnosis == mutant.layer else f"Not {diagnosis}" if diagnosis else "The answer"
    heading(f"{verdict}: it was the {mutant.layer} layer")
    say(mutant.mistake, f"In {mutant.file}:\n{diff(mutant.old, mutant.new)}")
    if diagnosis in CHECKED_LAYERS[CHECKED_LAYERS.index(mutant.layer) + 1 :]:
        say(f"The {diagnosis} layer comes later, and could only work with what it was given. Fix the first that fails.")
    say(f"To see which checks catch it, run `atlas-eval mutate {mutant.name}`.")
