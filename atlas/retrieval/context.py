"""Ranks a follow-up's candidates: the topic chooses the document, and the message chooses the section."""

from atlas.turn import Context
from knowledge.index.index import Index
from knowledge.index.scope import Scope
from knowledge.index.scores import Scores, best_first
from knowledge.search.hybrid import hybrid_search

_DEPTH = 100
_OF_THE_DOCUMENT = 0.6
_OF_THE_CHUNK = 0.3


def in_context(candidates: Scores, context: Context, index: Index, scope: Scope) -> Scores:
    vector = index.embedder.embed_queries([context.question])[0]
    on_topic = hybrid_search(index, context.question, vector, scope, _DEPTH)
    documents = {index.chunks[id].document: score for id, score in reversed(on_topic.items())}
    documents |= {index.chunks[id].document: 1.0 for id in context.cited if id in index.chunks}

    def prior(id: str) -> float:
        return _OF_THE_DOCUMENT * documents.get(index.chunks[id].document, 0) + _OF_THE_CHUNK * on_topic.get(id, 0)

    return best_first(
        {id: candidates.get(id, 0) + context.weight * prior(id) for id in candidates.keys() | on_topic.keys()}
    )
