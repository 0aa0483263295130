"""Has the answerer write a first draft."""

from typing import Literal

from atlas.agent.components import Components
from atlas.answering.composer import compose
from atlas.dialogue import DialogueState
from atlas.llm.chat_model import ModelError
from atlas.turn import Turn


def draft(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["drafted", "failed", "no evidence"]:
    # With nothing to go on, a model would make something up.
    if compose(turn) is None:
        return "no evidence"
    turn.prompt = components.prompt(components.domain.declared.prompt, turn, dialogue.previous)
    try:
        written = components.answerer.answer(turn, components.read_tools(turn))
    except ModelError as error:
        turn.fallback = f"The composer answered, because {error}."
        return "failed"
    turn.drafts += [written] if written else []
    return "drafted" if written else "no evidence"
