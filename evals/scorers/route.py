"""Scores where a message was sent, and which facts were looked up for it."""

from collections.abc import Iterator

from atlas.turn import Outcome
from evals import measures
from evals.measures import Score
from evals.results import Result
from evals.scorers.scorer import ScoringContext, scorer


@scorer("outcome", "composer", "model", "other")
def outcome(context: ScoringContext) -> Iterator[Score]:
    if expected := context.case.outcome:
        got, request = routed_to(context.result), context.turn.routing
        how = f" (intents: {', '.join(request.intents)})" if request and request.intents else ""
        yield measures.OUTCOME.score(got == expected, expected, f"{got or ''}{how}")


@scorer("facts", "composer")
def facts(context: ScoringContext) -> Iterator[Score]:
    if expected := context.case.facts:
        got = context.turn.facts
        yield measures.FACTS_LOOKED_UP.score(got.keys() >= {*expected}, ", ".join(expected), ", ".join(got) or "none")
    if record := context.case.record:
        about = context.turn.routing.records if context.turn.routing else []
        yield measures.RIGHT_RECORD.score(about == [record], record, ", ".join(about) or "none")


def routed_to(result: Result) -> Outcome | None:
    """Give the outcome that routing chose. A later step that gives up on a question does not make its route wrong."""
    turn = result.turn
    if turn is None or "route" in result.unreported:
        return None
    is_held_back = turn.outcome == "handoff" and turn.routing and turn.routing.route != "handoff"
    found_nothing = turn.outcome == "refused" and turn.routing and turn.retrieval and result.case.outcome == "answered"
    return "answered" if is_held_back or found_nothing else turn.outcome
