"""Has the message understood, and sends it down its route with that route's tools."""

from typing import Literal

from atlas.agent.components import Components
from atlas.domain.schema import Route
from atlas.turn import DialogueState, Request, Turn
from oracle.errors import DatabaseUnavailableError

Edge = Literal["question", "action", "person", "no", "which record", "other"]

_EDGES: dict[Route, Edge] = {
    "account": "question",
    "help": "question",
    "troubleshooting": "question",
    "action": "action",
    "handoff": "person",
}


def route(components: Components, turn: Turn, dialogue: DialogueState) -> Edge:
    try:
        truth = components.account(turn)
    except DatabaseUnavailableError:
        truth = None
    request = components.understanding.understand(turn.question, dialogue, truth)
    urgent = request.route in ("emergency", "handoff")
    if not urgent and components.guard.other_customers_in(turn.question, turn.customer):
        request = Request(route="refuse", intents=[], names_another_customer=True)
    turn.routing, turn.tools = request, list(components.toolbox.bound_to(request.route))
    if turn.consent is False and request.route != "emergency":
        return "no"
    return "which record" if request.unclear else _EDGES.get(request.route, "other")
