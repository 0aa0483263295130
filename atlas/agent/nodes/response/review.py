"""Has a model's draft reviewed once the guard has passed it, and makes an accepted draft the reply."""

from typing import Literal

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.turn import Turn


def review(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["accepted", "rejected"]:
    draft = turn.drafts[-1]
    draft.objection = components.review(draft, turn) if draft.author == "model" else None
    if draft.objection:
        turn.fallback = f"The composer answered, because the model's draft {draft.objection}."
        return "rejected"
    if draft.dropped:
        count = "a sentence" if len(draft.dropped) == 1 else f"{len(draft.dropped)} sentences"
        turn.fallback = f"The model answered, without {count} that the guard held."
    elif draft.is_a_rewrite and turn.fallback:
        turn.fallback = turn.fallback.replace("The composer answered", "The model wrote it again")
    turn.reply, turn.citations, turn.answered_by = draft.text, draft.citations, draft.author
    return "accepted"
