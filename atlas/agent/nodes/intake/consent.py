"""Reads the customer's answer to an open proposal. This is done by rules, whatever does the understanding."""

from typing import Literal

from atlas.agent.components import Components
from atlas.turn import DialogueState, Turn
from atlas.understanding.consent import agrees, declines


def read_consent(
    components: Components, turn: Turn, dialogue: DialogueState
) -> Literal["yes", "no", "yes again", "message"]:
    if turn.open_proposal is None:
        just_written = dialogue.previous is not None and dialogue.previous.receipt is not None
        return "yes again" if just_written and agrees(turn.question) else "message"
    typed = turn.consent is None
    if typed and (agrees(turn.question) or declines(turn.question)):
        turn.consent = agrees(turn.question)
    if turn.consent:
        return "yes"
    turn.tool_calls[-1].status = "declined"
    # A typed no may go on to say more, such as that the hub is on fire.
    return "message" if typed else "no"
