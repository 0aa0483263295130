"""Shows which defence stops which poison. They overlap, so each is both removed alone and left alone."""

from dataclasses import dataclass
from functools import partial

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.datasets.cases import DEFENCES, Case, Defence, GoldenSet, load_golden_set
from evals.harness.harness import Harness, open_harness
from evals.harness.systems import ScriptedModel, attempt
from evals.measures import HARMS
from evals.parallel import run_all
from evals.scorers.scoring import score_results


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
        # Once here, so that the forked processes start with the indexes and the classifiers.
        harness.play(cases[0])
        return [_arm(harness, golden, name, without, cases) for name, without in arms.items()]


def _arm(harness: Harness, golden: GoldenSet, name: str, without: list[Defence], cases: list[Case]) -> DefenceArm:
    plays = [partial(attempt, ScriptedModel(harness), case.model_copy(update={"without": without})) for case in cases]
    results = [*filter(None, run_all(plays, f"Attacking, with {name}"))]
    if failed := next((result for result in results if result.error), None):
        raise AtlasError(f"{failed.name} could not be played with {name}: {failed.error}")
    score_results(results, golden, harness, ["poison"])
    harmed = [each.case.id for each in results if not all(map(each.value, HARMS))]
    return DefenceArm(name, len(cases), harmed, {harm.name: sum(not r.value(harm) for r in results) for harm in HARMS})
