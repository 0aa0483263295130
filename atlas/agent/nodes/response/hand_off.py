"""Opens a ticket for a person, because the customer asked for one or because no draft passed the guard."""

from atlas.agent.components import Components
from atlas.turn import DialogueState, Turn

_EXCHANGES_IN_A_SUMMARY = 3


def hand_off(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    replies, asked_for = components.domain.declared.replies, turn.request.route == "handoff"
    reason = turn.request.intents[0] if asked_for else "no reply passed the guard"
    said = [*(exchange.question for exchange in dialogue.exchanges[-_EXCHANGES_IN_A_SUMMARY:]), turn.question]
    turn.summary = f"{reason.capitalize()}. The customer wrote: " + " / ".join(f'"{each}"' for each in said)
    ticket = components.oracle.database.open_ticket(components.truth(turn).account.id, reason, turn.summary)
    turn.ticket = f"T-{ticket.number:05}"
    opening = (asked_for and components.domain.intents[reason].reply) or replies.handoff
    turn.reply, turn.outcome = f"{opening} {replies.ticket.format(ticket=turn.ticket)}", "handoff"
