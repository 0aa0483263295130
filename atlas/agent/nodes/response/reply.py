"""Ends the turn, and keeps what later turns need to know of it."""

from typing import Literal

from atlas.agent.components import Components
from atlas.turn import DialogueState, Exchange, Turn

_EXCHANGES_KEPT = 20


def reply(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["proposal open", "done"]:
    repeated = dialogue.previous is not None and dialogue.previous.receipt == turn.reply
    exchange = Exchange(
        question=turn.question,
        outcome=turn.outcome,
        intents=turn.request.intents,
        items=turn.request.items,
        request=turn.request,
        receipt=turn.reply if repeated else next(iter(turn.receipts), None),
    )
    dialogue.exchanges = [*dialogue.exchanges, exchange][-_EXCHANGES_KEPT:]
    return "proposal open" if turn.outcome == "confirm" else "done"
