"""Holds the latest draft if it is false for this customer, or has something that no source gave."""

from dataclasses import replace
from typing import Literal

from atlas.agent.components import Components
from atlas.answering.composer import YES_OR_NO, quotable_text
from atlas.answering.review import is_garbled
from atlas.answering.working import Working
from atlas.dialogue import DialogueState
from atlas.guard.evidence import Evidence
from atlas.turn import Turn
from knowledge.index.scope import Scope
from oracle.arithmetic import attempt

_CHARACTERS_KEPT = 300


def guard(
    components: Components, turn: Turn, dialogue: DialogueState
) -> Literal["rendered", "held", "unreadable", "tool's words held"]:
    draft, truth = turn.drafts[-1], components.truth(turn)
    if draft.author == "model" and is_garbled(draft.text):
        # It may be of any length, so it is not read for claims, and only its start is kept.
        draft.text, draft.objection = draft.text[:_CHARACTERS_KEPT], "was garbled, empty or far too long"
        turn.fallback = f"The composer answered, because the model's draft {draft.objection}."
        return "unreadable"
    evidence = evidence_of(components, turn, dialogue)
    if draft.author == "model":
        # Only a model leaves its subject unsaid, or puts a result in its own words.
        results = [each.calculation for each in turn.calculations]
        evidence = replace(evidence, question=turn.asked, facts=[*turn.facts], calculations=results)
        evidence = replace(evidence, contacts=components.contacts if turn.retrieval else ())
        evidence = replace(evidence, asked_for=turn.request.facts)
    draft.check = components.guard.check(draft.text, truth, evidence)
    if not draft.is_held:
        return "rendered"
    if draft.author == "model":
        turn.fallback = "The composer answered, because the model's draft was held by the guard."
    return "tool's words held" if draft.author == "tool" else "held"


def evidence_of(components: Components, turn: Turn, dialogue: DialogueState) -> Evidence:
    """Collect what a draft may rest on: trusted articles that apply to the customer, facts, and what tools said."""
    truth = components.truth(turn)
    items = (*truth.holdings, *(truth.catalog[id] for id in turn.request.items))
    scope = Scope.of((item.kind, item.id) for item in items)
    trusted = [passage for passage in turn.passages if passage.chunk.trusted and scope.admits(passage.chunk)]
    articles = [f"{passage.chunk.title}\n{quotable_text(passage)}" for passage in trusted]
    results = [call.result for call in turn.tool_calls if call.status in ("read", "proposed", "impossible")]
    # Worked out again, so that nothing is vouched for only because an earlier step said it.
    again = [result for each in turn.calculations if (result := attempt(each.calculation, truth))]
    worked = Working(components.tool_context(truth).phrasing, truth).sentences(again)
    for about in map(truth.about, turn.request.records):
        worked += components.tool_context(about).phrasing.sentences(turn.facts, about.facts)
    worked += components.tool_context(truth).phrasing.credits(truth.facts)
    worked += [] if turn.yes is None else [YES_OR_NO[turn.yes]]
    return Evidence([*articles, *turn.statements, *results], [*dialogue.receipts, *turn.receipts], worked)
