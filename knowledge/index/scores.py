"""Orders search scores in the same way on every machine."""

Scores = dict[str, float]
"""By chunk id, best first."""


def best_first(scores: Scores) -> Scores:
    """Sort by score. Scores differ in their last bits between machines, so near ties are settled by id."""
    return {id: -score for score, id in sorted([(-round(score, 5), id) for id, score in scores.items()])}
