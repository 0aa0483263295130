"""Answers a second yes with the same receipt, and no second write."""

from atlas.agent.components import Components
from atlas.turn import DialogueState, Draft, Request, Turn


def repeat_receipt(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    turn.routing = Request(route="courtesy", intents=[])
    turn.drafts.append(Draft(author="tool", text=dialogue.exchanges[-1].receipt or ""))
