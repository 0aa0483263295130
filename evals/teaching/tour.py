"""Runs the tour. Each step names an idea, works a small example, runs the real thing and leaves something to try."""

import shlex
import sys
from pathlib import Path

from atlas.domain.folder import BROADBAND, Domain
from atlas.domain.schema import Declared
from atlas.errors import AtlasError
from atlas.serialization import load
from evals.harness.harness import open_harness
from evals.teaching import steps, worked_examples
from evals.teaching.stage import NothingToShowError, Stage
from evals.teaching.telling import command, heading, say, subheading


class Lesson(Declared):
    title: str
    idea: str
    exercise: str
    command: str


LESSONS = load(Path(__file__).with_name("lessons.yaml"), dict[str, Lesson])


def tour(domain: Domain, only: int | None) -> None:
    if only is not None and not 1 <= only <= len(LESSONS):
        raise AtlasError(f"There is no step {only}. Choose from 1 to {len(LESSONS)}.")
    with open_harness(domain) as harness:
        stage = Stage(harness)
        for number, (name, lesson) in enumerate(LESSONS.items(), 1):
            if only not in (None, number):
                continue
            if number > 1 and only is None and sys.stdin.isatty() and sys.stdout.isatty():
                input(f"\nNext: {lesson.title}. Press Enter, or Ctrl-C to stop. ")
            heading(f"{number} of {len(LESSONS)}. {lesson.title}")
            _teach(name, lesson, stage)
    say("The terms are in docs/glossary.md. Now find a planted mistake yourself, with `atlas-eval drill`.")


def _teach(name: str, lesson: Lesson, stage: Stage) -> None:
    say(lesson.idea)
    subheading("A small example")
    getattr(worked_examples, name)()
    subheading("The real thing")
    try:
        getattr(steps, name)(stage)
    except NothingToShowError:
        say("This domain has no case of that kind. The broadband demo has.")
    subheading("Try it")
    say(lesson.exercise)
    command(_for_this_domain(lesson.command, stage))


def _for_this_domain(line: str, stage: Stage) -> str:
    domain = stage.harness.domain
    case = max(stage.golden.cases, key=lambda it: (it.is_plain, not it.earlier, bool(it.labels), len(it.path)))
    line = line.format(customer=shlex.quote(case.customer), question=shlex.quote(case.question))
    return line if domain.folder == BROADBAND.resolve() else f"{line} --domain {shlex.quote(str(domain.folder))}"
