"""Replaces a rejected draft with a more cautious one from the composer."""

from collections.abc import Iterator
from typing import Literal

from atlas.agent.components import Components
from atlas.agent.nodes.response.guard import evidence_of
from atlas.answering.asked_facts import state_facts
from atlas.answering.composer import compose, facts_alone
from atlas.dialogue import DialogueState
from atlas.turn import Draft, Turn


def repair(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["redrafted", "nothing left"]:
    # The review rejects a model's words only as a model's, so the composer may still say the same.
    tried = {draft.text for draft in turn.drafts if draft.check and draft.check.verdict == "held"}
    for draft in _fallbacks(components, turn, dialogue):
        if draft and draft.text not in tried:
            turn.drafts.append(draft)
            return "redrafted"
    return "nothing left"


def _fallbacks(components: Components, turn: Turn, dialogue: DialogueState) -> Iterator[Draft | None]:
    """Yield the composer's answer, then that without any quote that the guard holds, then the facts alone."""
    truth = components.truth(turn)
    if turn.drafts and not turn.statements:
        # Even where the answerer was given no facts, a question about the account is answered from it.
        yield facts_alone(state_facts(components.domain, turn, truth))
    yield compose(turn)
    evidence = evidence_of(components, turn, dialogue)
    yield compose(turn, lambda quote: components.guard.check(quote, truth, evidence).verdict == "rendered")
    yield facts_alone(turn.statements)
