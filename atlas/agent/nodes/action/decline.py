"""Tells a customer who said no to a proposal where that leaves their account."""

from typing import Literal

from atlas.agent.components import Components
from atlas.turn import DialogueState, Draft, Request, Turn


def decline(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["drafted", "person"]:
    proposal, text = turn.tool_calls[-1], components.domain.declared.replies.declined
    # A process may have been killed just after the write, in which case "nothing has changed" would be false.
    rows = components.oracle.database.audit(turn.customer)
    if receipt := next((row.receipt for row in rows if row.key == proposal.key), None):
        proposal.status, proposal.result, text = "written", receipt, receipt
    elif turn.request.route == "handoff":
        return "person"
    turn.routing, turn.tools = Request(route="courtesy", intents=[]), []
    turn.drafts.append(Draft(author="tool", text=text))
    return "drafted"
