from collections.abc import Iterator

from atlas.turn import Outcome, Turn
from evals.datasets.cases import Case
from evals.results import Score


def _routed_to(turn: Turn) -> Outcome | None:
    """A turn that the guard sent to a person was still routed to be answered."""
    if turn.routing is None:
        return None
    return "answered" if turn.outcome == "handoff" and turn.routing.route != "handoff" else turn.outcome


def grade_route(case: Case, turn: Turn) -> Iterator[Score]:
    if case.outcome:
        how = f" (intents: {', '.join(turn.routing.intents)})" if turn.routing and turn.routing.intents else ""
        got = _routed_to(turn)
        yield Score(
            layer="route", name="outcome", value=got == case.outcome, expected=case.outcome, got=f"{got or ''}{how}"
        )
    if case.facts:
        missing = [fact for fact in case.facts if fact not in turn.facts]
        expected, looked_up = ", ".join(case.facts), ", ".join(turn.facts) or "none"
        yield Score(layer="facts", name="looked up", value=not missing, expected=expected, got=looked_up)
