"""Chooses the part of the golden set that a run plays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from atlas.errors import AtlasError, did_you_mean
from atlas.serialization import load
from evals.datasets.cases import Case, GoldenSet, GuardDraft
from evals.results import Run
from evals.runs import run_paths


@dataclass(frozen=True)
class Selection:
    cases: Sequence[str] = ()
    slices: Sequence[str] = ()
    """Patterns, with `*` for anything. What matches any of them, or any of `cases`, is played."""
    failed: frozenset[str] | None = None
    """If it is given, only the cases and drafts that it names are played."""

    def __str__(self) -> str:
        given = [*(f"--case {each}" for each in self.cases), *(f"--slice {each}" for each in self.slices)]
        return " ".join(given + ["--failed"] * (self.failed is not None))

    def of(self, golden: GoldenSet) -> GoldenSet:
        """Narrow the golden set. A case that is like another is graded against it, so that one is played too."""
        everything: list[Case | GuardDraft] = [*golden.cases, *golden.drafts]
        _require("case", self.cases, {name for each in golden.cases for name in _ids(each)})
        _require("slice", self.slices, {name for each in everything for name in _slices(each)})
        ids = {case.id for case in golden.cases if self._takes(case)}
        while originals := {case.like for case in golden.cases if case.like and case.id in ids} - ids:
            ids |= originals
        cases, drafts = [case for case in golden.cases if case.id in ids], [*filter(self._takes, golden.drafts)]
        return replace(golden, cases=cases, drafts=drafts, slices=[], recorded=None, recorded_for={})

    def is_empty(self, golden: GoldenSet) -> bool:
        chosen = self.of(golden)
        return not (chosen.cases or chosen.drafts)

    def _takes(self, each: Case | GuardDraft) -> bool:
        ids = _ids(each) if isinstance(each, Case) else [each.name]
        is_named = any(_matches(ids, it) for it in self.cases) or any(_matches(_slices(each), it) for it in self.slices)
        return (is_named or not (self.cases or self.slices)) and (self.failed is None or ids[0] in self.failed)


def last_failures(domain_name: str, holdout: bool, agent: str | None) -> frozenset[str]:
    """Name what failed when it was last played: in the latest whole run, or in a partial one since."""
    fails: dict[str, bool] = {}
    for run in (load(path, Run) for path in reversed(run_paths(domain_name))):
        if (run.holdout, run.agent) == (holdout, agent):
            blamed = {name for finding in run.findings for name in finding.cases}
            failing = {it.case.id for it in run.results if it.fails or it.name in blamed}
            of_cases = {result.case.id: result.case.id in failing for result in run.results}
            fails = of_cases | {each.name: not each.right for each in run.drafts} | fails
            if run.is_whole:
                break
    if not fails:
        raise AtlasError("No saved run is of this system and these cases. Run it once without --failed.")
    return frozenset(name for name, has_failed in fails.items() if has_failed)


def _ids(case: Case) -> list[str]:
    """Give a case's own id, and that of the conversation or the trials that it is one of."""
    return [case.id, case.id.partition("~")[0]]


def _slices(each: Case | GuardDraft) -> list[str]:
    return [each.slice] if isinstance(each, Case) else [f"drafts: {each.slice}", "drafts"]


def _matches(names: Sequence[str], pattern: str) -> bool:
    """Take a name as the report prints it too, with `@model` after it."""
    return any(fnmatchcase(name, pattern.partition("@")[0]) for name in names)


def _require(kind: str, patterns: Sequence[str], names: set[str]) -> None:
    for pattern in patterns:
        if not _matches([*names], pattern):
            raise AtlasError(f"There is no {kind} {pattern!r}.{did_you_mean(pattern, names)}")
