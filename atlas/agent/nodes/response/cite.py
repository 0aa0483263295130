"""Settles a model's citations: the passages that hold what its draft says, whichever ones it named."""

from contextlib import suppress

from atlas.agent.components import Components
from atlas.answering.citations import passages_behind
from atlas.answering.review import is_garbled
from atlas.dialogue import DialogueState
from atlas.turn import Turn
from knowledge.errors import KnowledgeError
from knowledge.text import sentences


def cite(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    draft, truth, given = turn.drafts[-1], components.truth(turn), {each.chunk.id for each in turn.passages}
    if draft.author != "model" or turn.retrieval is None or is_garbled(draft.text):
        return
    # A sentence may come from an earlier reply or another section. What matters is that a current article says it.
    named, others = [truth.catalog[id] for id in turn.request.items], []
    with suppress(KnowledgeError):
        alike = components.retriever.like(sentences(draft.text), turn.asked, truth.holdings, named)
        others = [components.screen(each) for each in alike if each.chunk.id not in given]
    behind = passages_behind(draft.text, [*turn.passages, *others], draft.citations, besides=turn.statements)
    turn.retrieval.passages += [each for each in behind if each.chunk.id not in given]
    draft.citations = [each.chunk.id for each in behind]
