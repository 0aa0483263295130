"""Has the message understood, and sends it down its route with that route's tools."""

from typing import Literal

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.domain.schema import Route
from atlas.turn import Request, Turn
from atlas.understanding.aftermath import is_on_something_else, under_an_emergency
from atlas.understanding.consent import declines
from oracle.errors import DatabaseUnavailableError

Edge = Literal["question", "action", "person", "no", "doubt", "recall", "which record", "other"]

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
    if dialogue.emergency and dialogue.emergency.is_doubtful and is_on_something_else(request):
        dialogue.emergency = None
    urgent = request.route in ("emergency", "handoff")
    if not urgent and components.guard.other_customers_in(turn.question, turn.customer):
        request = Request(route="refuse", intents=[], names_another_customer=True)
    elif dialogue.emergency:
        request = under_an_emergency(request, turn.question, dialogue.emergency, components.domain)
    turn.routing, turn.tools = request, list(components.toolbox.bound_to(request.route))
    if request.route == "courtesy" and request.recalls:
        return "recall"
    if dialogue.proposal and request.route != "emergency":
        if request.act == "decline":
            return "no"
        if request.route in ("courtesy", "clarify") and request.intents != ["goodbye"]:
            return "doubt"
        if request.route in ("action", "handoff") or declines(turn.question):
            # At once, so that no fault later in this turn can leave it open for the next yes.
            dialogue.proposal = None
    return "which record" if request.unclear else _EDGES.get(request.route, "other")
