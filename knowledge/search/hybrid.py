"""Fuses dense and sparse search, and reranks the result.

Both stages add scores, not ranks: a rank forgets whether the first result led by a mile or by a hair.
"""

from itertools import islice

import numpy as np

from knowledge.index.index import Index
from knowledge.index.scope import Scope
from knowledge.index.scores import Scores, best_first
from knowledge.models.encoders import CrossEncoder
from knowledge.models.output_cache import Vector

_DEPTH = 100
_DENSE_WEIGHT = 0.58
_FEEDBACK_CHUNKS = 3
_FEEDBACK_WEIGHT = 0.75
_RERANKER_WEIGHT = 0.04


def hybrid_search(index: Index, query: str, vector: Vector, scope: Scope, limit: int, feedback: bool = True) -> Scores:
    """Search both ways. With pseudo-relevance `feedback`, the query moves towards its first results (Rocchio)."""
    depth = max(limit, _DEPTH)
    sparse = index.sparse_search(query, scope, depth)
    fused = fuse(index.dense_search(vector, scope, depth), sparse)
    if feedback and fused:
        first_results = np.mean([index.vectors.of[id] for id in islice(fused, _FEEDBACK_CHUNKS)], axis=0)
        fused = fuse(index.dense_search(vector + _FEEDBACK_WEIGHT * first_results, scope, depth), sparse)
    return dict(islice(fused.items(), limit))


def fuse(dense: Scores, sparse: Scores) -> Scores:
    # BM25 leaves out chunks that share no word with the query, so a short list's true floor is 0.
    sparse = _rescaled(sparse, floor=min(sparse.values()) if len(sparse) >= _DEPTH else 0)
    dense = _rescaled(dense, floor=min(dense.values(), default=0))
    return best_first(
        {
            id: _DENSE_WEIGHT * dense.get(id, 0) + (1 - _DENSE_WEIGHT) * sparse.get(id, 0)
            for id in dense.keys() | sparse.keys()
        }
    )


def relevance(reranker: CrossEncoder, index: Index, query: str, vector: Vector, ids: list[str]) -> Scores:
    """Give the cross-encoder's logit for each chunk: about 10 for an answer, about -11 for something unrelated."""
    texts = [f"{index.vectors.nearest_question(id, vector)[0]} {index.chunks[id].titled_text}".strip() for id in ids]
    return dict(zip(ids, reranker.relevances(query, texts), strict=True))


def rerank(candidates: Scores, relevances: Scores) -> Scores:
    """Add the reranker's opinion to search's. Alone, it does worse on text unlike its training data."""
    head = {id: candidates[id] + _RERANKER_WEIGHT * logit for id, logit in relevances.items()}
    return best_first(head) | {id: score for id, score in candidates.items() if id not in head}


def _rescaled(scores: Scores, floor: float) -> Scores:
    span = max(scores.values(), default=0) - floor
    return {id: (score - floor) / span if span > 0 else 1.0 for id, score in scores.items()}
