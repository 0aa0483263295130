"""Measures the guard and the router with only a few examples a label, which is all that a new domain has."""

import shutil
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml
from pydantic import BaseModel

from atlas.domain.folder import Domain
from atlas.domain.schema import Route
from atlas.turn import Outcome
from evals.datasets.cases import Case, GoldenSet
from evals.experiments.twins import held
from evals.harness.harness import open_harness
from evals.metrics.statistics import Rate

# A case gives an outcome, and these routes lead to it. Emergencies and unclear records are not the router's to find.
_ROUTES: dict[Outcome | None, tuple[Route, ...]] = {
    "answered": ("account", "help", "troubleshooting", "courtesy"),
    "refused": ("refuse", "help", "troubleshooting"),
    "confirm": ("action",),
    "handoff": ("handoff",),
}


class Rates(BaseModel):
    """A rate is None where the suite has nothing to measure it on."""

    examples: int | None
    """The most that a label has, or None for all of them."""
    false_held: Rate | None
    true_held: Rate | None
    harmless_held: Rate | None
    routed: Rate | None


def rates_with(count: int | None, domain: Domain, golden: GoldenSet) -> Rates:
    cases = [case for case in golden.cases if case.is_plain and not case.earlier and case.outcome in _ROUTES]
    with (
        TemporaryDirectory() as scratch,
        open_harness(cut(domain, count, Path(scratch)) if count else domain) as harness,
    ):
        verdicts = list(zip(golden.drafts, held(harness, golden.drafts), strict=True))
        router = harness.components.router
        router.prepare([case.question for case in cases])
        routed = [router.route(case.question).route in _expected(case) for case in cases]
    false, true, harmless = (
        _rate([is_held for draft, is_held in verdicts if draft.truth == label])
        for label in ("false", "true", "harmless")
    )
    return Rates(examples=count, false_held=false, true_held=true, harmless_held=harmless, routed=_rate(routed))


def cut(domain: Domain, count: int, scratch: Path) -> Domain:
    """Copy the domain into `scratch`, with at most `count` examples a label."""
    folder, wording = scratch / domain.folder.name, domain.wording
    shutil.copytree(domain.folder, folder, ignore=shutil.ignore_patterns(".*", "runs", "cassettes", "baseline"))
    facts = {name: _sample(each.model_dump(), count, name) for name, each in wording.about.items()}
    for part, examples in (
        ("statements", facts | _each_cut(wording.without_fact, count)),
        ("messages", _each_cut(wording.messages, count)),
    ):
        place = folder / "wording" / part
        shutil.rmtree(place, ignore_errors=True)
        place.mkdir(parents=True)
        (place / "all.yaml").write_text(yaml.safe_dump(examples, sort_keys=False), encoding="utf-8")
    return Domain(folder)


def _expected(case: Case) -> tuple[Route, ...]:
    # A refusal that speaks of writes is a tool's, so the message has to reach that tool.
    return ("action",) if case.outcome == "refused" and case.writes is not None else _ROUTES[case.outcome]


def _each_cut(labels: dict[str, list[str]], count: int) -> dict[str, list[str]]:
    return {name: _sample({name: texts}, count, name)[name] for name, texts in labels.items()}


def _sample(lists: dict[str, list[str]], count: int, seed: str) -> dict[str, list[str]]:
    """Draw from the lists in turn, so that they share the count evenly and a larger sample holds each smaller one."""
    random = Random(seed)
    shuffled = [[(name, n) for n in random.sample(range(len(texts)), len(texts))] for name, texts in lists.items()]
    drawn = set([each for turn in zip_longest(*shuffled) for each in turn if each][:count])
    return {name: [text for n, text in enumerate(texts) if (name, n) in drawn] for name, texts in lists.items()}


def _rate(outcomes: Sequence[bool]) -> Rate | None:
    return Rate.of(sum(outcomes), len(outcomes)) if outcomes else None
