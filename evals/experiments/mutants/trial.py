"""Tries the mutants. One is killed only by a failed assertion of the layer that it names."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from subprocess import TimeoutExpired
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.experiments.mutants.catalogue import Mutant
from evals.experiments.mutants.sandbox import OutdatedPatchError, Sandbox, sandbox
from evals.measures import CheckedLayer
from evals.parallel import progress
from evals.results import Finding

_PROBE = "evals.experiments.mutants.probe"
_AT_ONCE = 2
_SECONDS_FOR_A_MUTANT = 900


class Fate(BaseModel):
    mutant: str
    layer: CheckedLayer
    fate: Literal["killed", "survived", "crashed", "patch does not apply"]
    caught_by: dict[CheckedLayer, int] = {}
    """How many of each layer's assertions failed."""
    evidence: str = ""


def mutate(domain: Domain, mutants: Sequence[Mutant]) -> list[Fate]:
    _require_a_pass(domain, "sample")
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        fates = list(progress(pool.map(partial(_fate, domain, "sample"), mutants), "Trying the mutants", len(mutants)))
    # The sample keeps this quick. Only the whole golden set can call a mutant a survivor.
    if any(each.fate == "survived" for each in fates):
        _require_a_pass(domain, "whole")
    return [
        _fate(domain, "whole", mutant) if each.fate == "survived" else each
        for mutant, each in zip(mutants, fates, strict=True)
    ]


def _require_a_pass(domain: Domain, extent: str) -> None:
    with sandbox(domain) as copy:
        findings = _findings(copy, extent, is_mutated=False)
    if findings:
        raise AtlasError(f"The unmutated copy must pass first, and {findings[0].subject}. Run `atlas-eval run`.")


def _fate(domain: Domain, extent: str, mutant: Mutant) -> Fate:
    fate = partial(Fate, mutant=mutant.name, layer=mutant.layer)
    with sandbox(domain) as copy:
        try:
            copy.plant(mutant)
        except OutdatedPatchError as error:
            return fate(fate="patch does not apply", evidence=str(error))
        findings = _findings(copy, extent, is_mutated=True)
    caught_by = Counter(finding.layer for finding in findings if finding.layer)
    if own := next((finding for finding in findings if finding.layer == mutant.layer), None):
        return fate(fate="killed", caught_by=caught_by, evidence=own.subject)
    if crash := next((finding for finding in findings if finding.kind == "incomplete" and not finding.layer), None):
        return fate(fate="crashed", caught_by=caught_by, evidence=" ".join([crash.subject, *crash.details]))
    return fate(fate="survived", caught_by=caught_by)


def _findings(copy: Sandbox, extent: str, is_mutated: bool) -> list[Finding]:
    # The unmutated copy runs alone, and may have an empty cache to fill.
    timeout = _SECONDS_FOR_A_MUTANT if is_mutated else None
    try:
        done = copy.run(_PROBE, [extent], one_core=is_mutated, capture_output=True, timeout=timeout)
    except TimeoutExpired:
        return [Finding(kind="incomplete", subject="the run did not end")]
    if done.returncode:
        last_line = done.stderr.strip().rpartition("\n")[2]
        return [Finding(kind="incomplete", subject=f"the run crashed ({last_line})")]
    return TypeAdapter(list[Finding]).validate_json(done.stdout)
