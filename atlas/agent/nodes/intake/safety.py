"""Checks a message for danger. It needs no search, chat model or database, so it works whatever is down."""

from typing import Literal

from atlas.agent.components import Components
from atlas.dialogue import DialogueState, Emergency
from atlas.turn import Request, Turn
from atlas.understanding.danger import SELF_HARM

_SURE = 0.8


def check_safety(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["danger", "safe"]:
    message, earlier = turn.question, dialogue.emergency
    in_force = earlier if earlier and not earlier.is_over else None
    if turn.consent is not None:
        return "safe"
    if in_force:
        # "The fire is out" names a danger too, so only the rest of the message is checked.
        acts = components.acts.read(message)
        over = [] if "?" in message and len(acts.by_phrase) == 1 else acts.phrases("all_clear")
        message = ", ".join(phrase for phrase in acts.by_phrase if phrase not in over) if over else message
        in_force.is_over = bool(over)
    danger = components.danger_detector.detect(message) if message else None
    if danger is None:
        return "safe"
    if in_force and SELF_HARM not in (danger.kind, in_force.kind):
        in_force.is_over = in_force.is_doubtful = False
    else:
        dialogue.emergency = Emergency(kind=danger.kind, message=turn.question, is_doubtful=danger.probability < _SURE)
    turn.routing = Request(route="emergency", intents=[danger.kind], probability=danger.probability)
    return "danger"
