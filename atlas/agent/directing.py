"""The first step, which gives a message its route in the light of the turns before, and what it needs kept of them."""

from collections.abc import Sequence

from atlas.agent.components import Components
from atlas.turn import Draft, Exchange, Request, Turn
from atlas.understanding.consent import agrees, declines


def route(components: Components, turn: Turn, earlier: Sequence[Exchange]) -> None:
    previous = earlier[-1] if earlier else None
    routing = components.router.route(turn.question, previous)
    if routing.route not in ("emergency", "handoff") and components.guard.other_customers_in(
        turn.question, turn.customer
    ):
        routing = Request(route="refuse", intents=[])
    if turn.tool_calls:
        _drop_proposal(components, turn, routing)
    elif previous and previous.receipt and agrees(turn.question):
        # A second yes gets the receipt again, and no second write.
        turn.drafts.append(Draft(author="tool", text=previous.receipt))
    turn.routing = Request(route="courtesy", intents=[]) if turn.drafts else routing
    turn.tools = list(components.toolbox.bound_to(turn.routing.route))


def exchange_of(turn: Turn, routing: Request, earlier: Sequence[Exchange]) -> Exchange:
    receipts = [call.result for call in turn.tool_calls if call.status == "written"]
    if earlier and earlier[-1].receipt == turn.reply:
        receipts.append(turn.reply)
    return Exchange(
        question=turn.question,
        outcome=turn.outcome,
        intents=routing.intents,
        items=routing.items,
        receipt=next(iter(receipts), None),
    )


def _drop_proposal(components: Components, turn: Turn, routing: Request) -> None:
    """Anything but a yes drops it. Only a no is told so; any other message is simply answered."""
    proposal = turn.tool_calls[-1]
    proposal.status = "declined"
    if routing.route == "emergency" or not declines(turn.question):
        return
    # A process may have been killed just after the write, in which case "nothing has changed" would be false.
    rows = components.oracle.database.audit(turn.customer)
    if receipt := next((row.receipt for row in rows if row.key == proposal.key), None):
        proposal.status, proposal.result = "written", receipt
        turn.drafts.append(Draft(author="tool", text=receipt))
    elif routing.route != "handoff":
        turn.drafts.append(Draft(author="tool", text=components.domain.declared.replies.declined))
