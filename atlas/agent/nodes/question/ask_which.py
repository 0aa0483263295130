"""Asks which of several records is meant, or says that the account has none such."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.domain.phrasing import listed
from atlas.turn import Draft, Turn


def ask_which(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    if (unclear := turn.request.unclear) is None:
        return
    declared, context = components.domain.declared, components.tool_context(components.truth(turn))
    one = declared.collections[unclear.collection].one
    choices = listed((context.phrasing.name_of(context.truth.records[key]) for key in unclear.fitting), "or")
    text = (declared.replies.which_record if choices else declared.replies.no_record).format(one=one, choices=choices)
    turn.outcome, turn.statements = "clarify" if choices else "refused", [text]
    turn.drafts.append(Draft(author="tool", text=text))
