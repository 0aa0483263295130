"""Gives one of the domain's fixed replies. These must work whatever is down, so the evals guard them beforehand."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.domain.schema import Route
from atlas.turn import Outcome, Turn

_OUTCOMES: dict[Route, Outcome] = {"emergency": "emergency", "clarify": "clarify", "courtesy": "answered"}


def fixed_reply(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    replies, request = components.domain.declared.replies, turn.request
    if request.route == "emergency":
        turn.reply = _in_an_emergency(components, turn, dialogue)
    elif request.act == "failed":
        turn.reply = replies.out_of_steps
    elif request.names_another_customer:
        turn.reply = replies.other_customer
    else:
        own = [components.domain.intents[name].reply for name in request.intents[:1]]
        turn.reply = next(filter(None, own), replies.unsupported)
    turn.outcome = (
        "clarify"
        if request.act == "failed" and request.route != "emergency"
        else _OUTCOMES.get(request.route, "refused")
    )
    if request.route == "emergency" and dialogue.emergency and dialogue.emergency.is_over:
        turn.outcome = "answered"


def _in_an_emergency(components: Components, turn: Turn, dialogue: DialogueState) -> str:
    replies, emergency = components.domain.declared.replies, dialogue.emergency
    if emergency and emergency.is_over:
        return replies.emergency_over
    return emergency_reply(components.domain, turn.request.intents)


def emergency_reply(domain: Domain, kinds: list[str]) -> str:
    return next(filter(None, (domain.intents[kind].reply for kind in kinds)), domain.declared.replies.emergency)
