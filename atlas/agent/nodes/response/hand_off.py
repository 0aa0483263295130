"""Passes the conversation to a person, because the customer asked for one or because no draft passed the guard."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.turn import Turn
from oracle.tables import Ticket
from oracle.tickets import Tickets

_EXCHANGES_IN_A_SUMMARY = 3


def hand_off(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    replies, asked_for = components.domain.declared.replies, turn.request.route == "handoff"
    reason = turn.request.intents[0] if asked_for else "no reply passed the guard"
    turn.summary, tickets = _summary(reason, turn, dialogue), Tickets(components.oracle.database)
    to_deliver = turn.id if components.settings.webhook_url else None
    opening = (asked_for and components.domain.intents[reason].reply) or replies.handoff
    if dialogue.ticket:
        tickets.add_to(int(dialogue.ticket.removeprefix("T-")), turn.summary, turn.conversation, to_deliver)
        opening = replies.same_ticket if reason == "person" else opening
    else:
        customer = components.truth(turn).account.id
        ticket = Ticket(account_id=customer, reason=reason, summary=turn.summary, conversation=turn.conversation)
        dialogue.ticket = tickets.open(ticket, to_deliver).reference
    turn.ticket = dialogue.ticket
    turn.reply, turn.outcome = f"{opening} {replies.ticket.format(ticket=turn.ticket)}", "handoff"


def _summary(reason: str, turn: Turn, dialogue: DialogueState) -> str:
    said = [*(exchange.question for exchange in dialogue.exchanges[-_EXCHANGES_IN_A_SUMMARY:]), turn.question]
    problem = dialogue.topic.opening if dialogue.topic and turn.request.intents == ["person"] else turn.asked
    parts = {
        "Emergency": [dialogue.emergency.message] if dialogue.emergency else [],
        "Problem": [problem],
        "Tried": dialogue.topic.tried if dialogue.topic else [],
        "Done": dialogue.receipts,
        "The customer wrote": said,
    }
    told = [f"{name}: " + " / ".join(f'"{each}"' for each in texts) for name, texts in parts.items() if texts]
    return ". ".join([f"{reason.capitalize()}, in conversation {turn.conversation}", *told])
