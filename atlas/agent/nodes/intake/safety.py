"""Checks a message for danger. It needs no search, chat model or database, so it works whatever is down."""

from typing import Literal

from atlas.agent.components import Components
from atlas.turn import DialogueState, Request, Turn


def check_safety(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["danger", "safe"]:
    probability = components.danger_detector.detect(turn.question)
    if probability is None:
        return "safe"
    turn.routing, turn.tools = Request(route="emergency", intents=[], probability=probability), []
    return "danger"
