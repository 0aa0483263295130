"""Tells a customer who said no to a proposal where that leaves their account."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.turn import Draft, Request, Turn


def decline(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    if dialogue.proposal is None:
        return
    call, text = dialogue.proposal.call.model_copy(), components.domain.declared.replies.declined
    call.status, turn.consent, turn.tool_calls = "declined", False, [call]
    # A process may have been killed just after the write, in which case "nothing has changed" would be false.
    rows = components.oracle.database.audit(turn.customer)
    if receipt := next((row.receipt for row in rows if row.key == call.key), None):
        call.status, call.result, text = "written", receipt, receipt
    turn.routing, turn.tools = Request(route="courtesy", act="decline", intents=[]), []
    turn.drafts.append(Draft(author="tool", text=text))
