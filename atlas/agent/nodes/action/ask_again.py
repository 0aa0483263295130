"""Answers a message that is neither a yes nor a no to the open proposal. `reply` then shows it again."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.turn import Turn


def ask_again(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    turn.reply = components.domain.declared.replies.still_open
