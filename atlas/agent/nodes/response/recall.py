"""Tells the customer again what this conversation has done for them: its changes, bookings and ticket."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.turn import Draft, Turn
from atlas.understanding.mentions import Mentions


def recall(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    replies, wanted, receipts = components.domain.declared.replies, turn.request.intents[0], dialogue.receipts
    if wanted == "own_ticket" and (dialogue.ticket or not receipts):
        reference = f"{replies.ticket.format(ticket=dialogue.ticket)} {replies.open_ticket}"
        text, turn.ticket = reference if dialogue.ticket else replies.no_ticket, dialogue.ticket
    elif turn.request.act == "agree":
        text = receipts[-1]
    else:
        today = components.truth(turn).today
        dated = [each for each in receipts if Mentions.of(each, components.domain, today).days]
        text = " ".join((dated[-1:] if wanted == "own_booking" else []) or receipts) or replies.no_changes
    turn.statements = [text]
    turn.drafts.append(Draft(author="tool", text=text))
