"""Reads the customer's answer to an open proposal. This is done locally, whatever does the understanding."""

from typing import Literal

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.turn import Request, Turn
from atlas.understanding.consent import agrees


def read_consent(
    components: Components, turn: Turn, dialogue: DialogueState
) -> Literal["yes", "no", "yes again", "message"]:
    if (proposal := dialogue.proposal) is None:
        just_written = dialogue.previous is not None and dialogue.previous.receipt is not None
        if just_written and agrees(turn.question) and "thank" not in turn.question.lower():
            turn.routing = Request(route="courtesy", act="agree", intents=["own_changes"])
            return "yes again"
        return "message"
    if turn.consent is None:
        if not agrees(turn.question, proposal.call.result, lambda text: components.acts.read(text).is_("agree")):
            return "message"
        turn.consent = True
    if not turn.consent:
        return "no"
    turn.routing, turn.tool_calls = proposal.request.model_copy(update={"act": "agree"}), [proposal.call.model_copy()]
    turn.tools = list(components.toolbox.bound_to("action"))
    return "yes"
