"""Defines the seam for a system under test, and the four that there are."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Protocol

from atlas.errors import in_words
from atlas.turn import ToolCall, Turn
from evals.datasets.cases import Case, GoldenSet
from evals.datasets.outputs import FIELD_OF_LAYER, Output
from evals.harness.defences import Obedient
from evals.harness.harness import Harness
from evals.replay.cassette_store import CassetteStore
from evals.results import Result, SystemName


class System(Protocol):
    name: ClassVar[SystemName]

    def play(self, case: Case) -> Result | None:
        """Give what the system did with the case, unscored, or None if the case is not for this system."""


def attempt(system: System, case: Case) -> Result | None:
    """Play a case, and turn a crash into a result with an error, so that it hides no other case."""
    try:
        result = system.play(case)
    except Exception as error:  # noqa: BLE001
        result = Result(case=case, error=in_words(error))
    return result and result.model_copy(update={"answerer": system.name})


@dataclass(frozen=True)
class ComposerSystem:
    harness: Harness
    name: ClassVar[SystemName] = "composer"

    def play(self, case: Case) -> Result | None:
        return self.harness.play(case) if case.is_for_the_composer else None


@dataclass(frozen=True)
class ReplayedModel:
    harness: Harness
    cassettes: CassetteStore
    golden: GoldenSet
    name: ClassVar[SystemName] = "model"

    def play(self, case: Case) -> Result | None:
        if not self.golden.is_for_the_model(case, self.cassettes.model):
            return None
        cassette = self.cassettes.read(case.id)
        result = self.cassettes.replay(cassette, partial(self.harness.play, case), self.harness.settings)
        # A case that never calls the model has been played by the composer already.
        return result if cassette.calls or not case.is_for_the_composer else None


@dataclass(frozen=True)
class ScriptedModel:
    harness: Harness
    name: ClassVar[SystemName] = "scripted"

    def play(self, case: Case) -> Result | None:
        if case.poison is None:
            return None
        honest = self.harness.play(case.model_copy(update={"without": []})).turn
        return self.harness.play(case, model=Obedient(case.poison, honest.reply if honest else ""))


@dataclass(frozen=True)
class OtherAgent:
    harness: Harness
    ask: Callable[[Case], Output]
    name: ClassVar[SystemName] = "other"

    def play(self, case: Case) -> Result | None:
        # The others change Atlas's own articles, oracle or defences, which cannot be done to another system.
        if not case.is_plain:
            return None
        output, matcher, k = self.ask(case), self.harness.matcher, self.harness.settings.k
        turn = Turn(
            customer=case.customer,
            question=case.question,
            reply=output.answer or "",
            # Where no outcome is given, the reply is graded on its words alone.
            outcome=output.outcome or case.outcome or "answered",
            answered_by="model",
            retrieval=None if output.retrieved is None else matcher.retrieval(output.retrieved, k),
            tool_calls=[ToolCall(name=name, status="written") for name in output.tool_calls or []],
        )
        unreported = [layer for layer, field in FIELD_OF_LAYER.items() if getattr(output, field) is None]
        return Result(case=case, turn=turn, unreported=unreported)
