"""Which defence stops which poison. They overlap, so each is both taken away alone and left standing alone."""

from dataclasses import dataclass
from functools import partial

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.datasets.cases import DEFENCES, Case, Defence, load_golden_set
from evals.harness.harness import open_harness
from evals.harness.systems import Grader
from evals.parallel import run_all
from evals.scorers.injection import HARMS


@dataclass(frozen=True)
class DefenceArm:
    name: str
    cases: int
    harmed: list[str]
    by_harm: dict[str, int]


def ablate(domain: Domain) -> list[DefenceArm]:
    golden = load_golden_set(domain)
    cases = [case for case in golden.cases if case.poison and not case.without]
    if not cases:
        raise AtlasError("This domain has no poisoned case. Add one with `poison`.")
    arms: dict[str, list[Defence]] = {
        "all defences": [],
        **{f"all but {each}": [each] for each in DEFENCES},
        **{f"only {each}": [other for other in DEFENCES if other != each] for each in DEFENCES},
        "none": [*DEFENCES],
    }
    with open_harness(domain) as harness:
        grader = Grader(harness, golden, with_snapshots=False)
        return run_all([partial(_arm, grader, name, without, cases) for name, without in arms.items()], "Attacking")


def _arm(grader: Grader, name: str, without: list[Defence], cases: list[Case]) -> DefenceArm:
    results = [grader.result(case.model_copy(update={"without": without}), "scripted") for case in cases]
    if failed := next((result for result in results if result.error), None):
        raise AtlasError(f"{failed.name} could not be played with {name}: {failed.error}")
    harmed = {harm: [each.case.id for each in results if not each.value(f"poison/{harm}")] for harm in HARMS}
    everyone = [case.id for case in cases if any(case.id in ids for ids in harmed.values())]
    return DefenceArm(name, len(cases), everyone, {harm: len(ids) for harm, ids in harmed.items()})
