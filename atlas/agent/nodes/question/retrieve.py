"""Finds the passages for the request, and screens them for indirect prompt injection."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.limits import MAX_SEARCHES
from atlas.turn import Turn
from knowledge.errors import KnowledgeError


def retrieve(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    truth, request = components.truth(turn), turn.request
    named = [truth.catalog[item] for item in request.items]
    if len(request.searches) > MAX_SEARCHES:
        turn.notes.append(components.domain.declared.replies.too_many_questions)
    try:
        turn.retrieval = components.retriever.retrieve(request.searches[:MAX_SEARCHES], truth.holdings, named, request)
        turn.retrieval.passages = [components.screen(passage) for passage in turn.passages]
    except KnowledgeError as error:
        if not turn.statements:
            raise
        turn.fallback = f"Answered without the articles. {error}"
