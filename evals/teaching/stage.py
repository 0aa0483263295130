"""Plays a domain's cases for the steps of the tour."""

from collections.abc import Callable
from functools import cached_property

from atlas.errors import AtlasError
from atlas.turn import Turn
from evals.datasets.cases import Case, load_golden_set
from evals.harness.harness import Harness
from evals.harness.systems import ComposerSystem, ReplayedModel, ScriptedModel, System, attempt
from evals.parallel import progress
from evals.replay.cassette_store import CassetteStore
from evals.results import Result
from evals.scorers.scoring import score_results


class NothingToShowError(Exception):
    pass


class Stage:
    def __init__(self, harness: Harness) -> None:
        self.harness, self.golden = harness, load_golden_set(harness.domain)
        self.cassettes = CassetteStore(harness.domain, harness.settings.model)
        self.story = next((case for case in self.golden.cases if case.draft_is == "held"), None)
        self.model, self.scripted = ReplayedModel(harness, self.cassettes, self.golden), ScriptedModel(harness)

    def cases(self, wanted: Callable[[Case], object]) -> list[Case]:
        if cases := [case for case in self.golden.cases if wanted(case)]:
            return cases
        raise NothingToShowError

    def is_recorded(self, case: Case) -> bool:
        return self.cassettes.path(case.id).exists()

    def results(self, cases: list[Case], system: System | None = None) -> list[Result]:
        plays = progress(cases, "Playing the cases")
        results = [*filter(None, (attempt(system or ComposerSystem(self.harness), case) for case in plays))]
        if failed := next((result for result in results if result.error), None):
            raise AtlasError(f"{failed.name} could not be played. {failed.error}")
        score_results(results, self.golden, self.harness, skip="snapshot")
        return results

    def turn(self, case: Case, **settings: object) -> Turn:
        return turn_of(self.harness.play(case, self.harness.settings.changed(**settings)))

    @cached_property
    def labelled(self) -> list[Result]:
        return self.results(self.cases(lambda case: case.labels and case.is_plain))


def turn_of(result: Result) -> Turn:
    if result.turn is None:
        raise AtlasError(f"{result.name} could not be played. {result.error}")
    return result.turn
