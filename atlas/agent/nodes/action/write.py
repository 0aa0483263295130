"""Applies the proposal that the customer agreed to, exactly once."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.tools import Refusal, invoke
from atlas.turn import Draft, Turn
from oracle.database import Catalog, Change
from oracle.tables import Account
from oracle.truth import Truth


def write(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    call, oracle = turn.tool_calls[-1], components.oracle
    tool = components.toolbox.bound_to("action")[call.name]
    # Not `components.truth`: the receipt is checked against the account as it is after the write.
    key, today = call.key or turn.id, oracle.truth(turn.customer).today

    def plan_again(account: Account, catalog: Catalog) -> Change:
        context = components.tool_context(Truth(account, catalog, today, oracle.rules))
        change: Change = invoke(tool, call.arguments, context)
        # The customer agreed to what they were shown, so if that has changed since, nothing is written.
        if change.preview != call.result:
            raise Refusal
        oracle.source.write(key, turn.customer, tool.name, change.updates)
        return change

    try:
        row = oracle.database.write_once(key, turn.customer, tool.name, call.arguments, plan_again)
        call.status, call.result = "written", row.receipt
    except Refusal:
        call.status, call.result, turn.outcome = "impossible", components.domain.declared.replies.outdated, "refused"
    turn.drafts.append(Draft(author="tool", text=call.result))
