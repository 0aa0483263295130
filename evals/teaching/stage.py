"""The cases of a domain, ready for a step of the tour to play."""

from collections.abc import Callable
from functools import cached_property

from atlas.errors import AtlasError
from atlas.turn import Turn
from evals.datasets.cases import Case, load_golden_set
from evals.harness.harness import Harness
from evals.harness.systems import Grader
from evals.parallel import progress
from evals.replay.cassette_store import CassetteStore
from evals.results import Result, SystemName


class NothingToShowError(Exception):
    pass


class Stage:
    def __init__(self, harness: Harness) -> None:
        self.harness, self.golden = harness, load_golden_set(harness.domain)
        self.cassettes = CassetteStore(harness.domain, harness.settings.model)
        self.story = next((case for case in self.golden.cases if case.draft_is == "held"), None)
        self._grader = Grader(harness, self.golden, self.cassettes, with_snapshots=False)

    def cases(self, wanted: Callable[[Case], object]) -> list[Case]:
        if cases := [case for case in self.golden.cases if wanted(case)]:
            return cases
        raise NothingToShowError

    def is_recorded(self, case: Case) -> bool:
        return self.cassettes.path(case.id).exists()

    def result(self, case: Case, answerer: SystemName = "composer") -> Result:
        result = self._grader.result(case, answerer)
        if result.error:
            raise AtlasError(f"{result.name} could not be played. {result.error}")
        return result

    def turn(self, case: Case, **settings: object) -> Turn:
        result = Result(case=case)
        self.harness.play(result, self.harness.settings.changed(**settings))
        return turn_of(result)

    @cached_property
    def labelled(self) -> list[Result]:
        cases = self.cases(lambda case: case.labels and case.is_plain)
        return [self.result(case) for case in progress(cases, "Playing the labelled cases")]


def turn_of(result: Result) -> Turn:
    if result.turn is None:
        raise AtlasError(f"{result.name} could not be played. {result.error}")
    return result.turn
