"""Has the answerer write a draft: the first, or its one rewrite."""

from typing import Literal

from atlas.agent.components import Components
from atlas.answering.answerer import Composer
from atlas.answering.composer import compose
from atlas.dialogue import DialogueState
from atlas.llm.chat_model import ModelError
from atlas.turn import Turn


def draft(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["drafted", "failed", "no answer"]:
    # A model may still find what the composer cannot.
    if isinstance(components.answerer, Composer) and compose(turn) is None:
        return "no answer"
    turn.prompt = turn.prompt or components.prompt(components.domain.declared.prompt, turn, dialogue.previous)
    try:
        written = components.answerer.answer(turn, components.read_tools(turn))
    except ModelError as error:
        earlier = f"{turn.fallback} It gave no rewrite" if turn.rewritten else "The composer answered"
        turn.fallback = f"{earlier}, because {error}."
        return "failed"
    if written is None:
        return "failed" if turn.rewritten else "no answer"
    turn.drafts.append(written.model_copy(update={"is_a_rewrite": turn.rewritten}))
    return "drafted"
