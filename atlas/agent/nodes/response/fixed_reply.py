"""Gives one of the domain's fixed replies. These must work whatever is down, so the evals guard them beforehand."""

from atlas.agent.components import Components
from atlas.domain.schema import Route
from atlas.turn import DialogueState, Outcome, Turn

_OUTCOMES: dict[Route, Outcome] = {"emergency": "emergency", "clarify": "clarify", "courtesy": "answered"}


def fixed_reply(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    replies, request = components.domain.declared.replies, turn.request
    if request.route == "emergency":
        turn.reply = replies.emergency
    elif request.names_another_customer:
        turn.reply = replies.other_customer
    else:
        own = [components.domain.intents[name].reply for name in request.intents[:1]]
        turn.reply = next(filter(None, own), replies.unsupported)
    turn.outcome = _OUTCOMES.get(request.route, "refused")
