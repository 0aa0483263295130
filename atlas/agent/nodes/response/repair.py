"""Replaces a rejected draft with what is sound in it, or else with the model's one rewrite, or the composer's."""

from collections.abc import Iterator
from typing import Literal

from atlas.agent.components import Components
from atlas.agent.nodes.response.guard import evidence_of
from atlas.answering.asked_facts import state_facts
from atlas.answering.composer import compose, facts_alone
from atlas.dialogue import DialogueState
from atlas.guard.findings import Check
from atlas.guard.repair import without_held
from atlas.turn import Draft, Turn


def repair(
    components: Components, turn: Turn, dialogue: DialogueState
) -> Literal["redrafted", "rewrite", "no answer", "nothing left"]:
    if shortened := _shortened(turn):
        turn.drafts.append(shortened)
        return "redrafted"
    if turn.drafts and turn.drafts[-1].author == "model" and not turn.rewritten:
        turn.rewritten = True
        return "rewrite"
    # The review rejects a model's words only as a model's, so the composer may still say the same.
    tried = {draft.text for draft in turn.drafts if draft.is_held}
    for draft in _fallbacks(components, turn, dialogue):
        if draft and draft.text not in tried:
            turn.drafts.append(draft)
            return "redrafted"
    turn.fallback = turn.fallback and turn.fallback.replace("The composer answered", "The composer was tried in vain")
    has_no_answer = turn.abstained or compose(turn) is None
    return "no answer" if has_no_answer and not turn.statements else "nothing left"


def _shortened(turn: Turn) -> Draft | None:
    """Give the model's latest draft without its held sentences."""
    held = turn.drafts[-1] if turn.drafts else None
    if held is None or held.author != "model" or held.dropped or held.check is None:
        return None
    left = without_held(held.text, held.check)
    if left is None or _loses_the_answer(held.check, left.text, turn):
        return None
    return held.model_copy(update={"text": left.text, "dropped": left.dropped, "check": None})


def _loses_the_answer(check: Check, left: str, turn: Turn) -> bool:
    """Tell whether a fact that was asked for would go unsaid. The review misses that of a date, a name or a yes."""
    if any(each.rule == "unsourced_figure" for each in check.breaches) and not any(map(str.isdecimal, left)):
        return True
    wrong = {claim.fact for claim in check.claims if claim.verdict != "confirmed"}
    right = {claim.fact for claim in check.claims if claim.verdict == "confirmed"}
    if wrong and not turn.statements and turn.request.route == "account":
        return True
    return bool((wrong - right) & {*turn.request.facts, *turn.facts})


def _fallbacks(components: Components, turn: Turn, dialogue: DialogueState) -> Iterator[Draft | None]:
    """Yield the composer's answer, then that without any quote that the guard holds, then the facts alone."""
    truth = components.truth(turn)
    if turn.drafts and not turn.statements:
        # Even where the answerer was given no facts, a question about the account is answered from it.
        yield facts_alone(state_facts(components.domain, turn, truth))
    if not turn.abstained:
        yield compose(turn)
        evidence = evidence_of(components, turn, dialogue)
        yield compose(turn, lambda quote: components.guard.check(quote, truth, evidence).verdict == "rendered")
    yield facts_alone(turn.statements)
