"""Computes ranking metrics as trec_eval does, under the names that ir_measures gives them.

A ranking is a list of ids, best first. Grades are by id, and a grade of 1 or more is relevant.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

Ranking = Sequence[str]
Grades = Mapping[str, int]
Metric = Callable[[Ranking, Grades], float]


def precision(ranking: Ranking, grades: Grades, k: int) -> float:
    """Divide the relevant results by k, even when fewer came back."""
    return len(_relevant_ranks(ranking[:k], grades)) / k


def recall(ranking: Ranking, grades: Grades, k: int) -> float:
    return len(_relevant_ranks(ranking[:k], grades)) / max(1, _relevant_count(grades))


def success(ranking: Ranking, grades: Grades, k: int) -> float:
    """Give 1 if any of the first k is relevant. Its mean is the hit rate."""
    return float(bool(_relevant_ranks(ranking[:k], grades)))


def reciprocal_rank(ranking: Ranking, grades: Grades) -> float:
    return max((1 / rank for rank in _relevant_ranks(ranking, grades)), default=0.0)


def average_precision(ranking: Ranking, grades: Grades) -> float:
    """Average the precision at each hit over all that is relevant, so what was missed counts against it."""
    ranks = _relevant_ranks(ranking, grades)
    return sum(hits / rank for hits, rank in enumerate(ranks, 1)) / max(1, _relevant_count(grades))


def ndcg(ranking: Ranking, grades: Grades, k: int) -> float:
    """Compute normalised discounted cumulative gain, with linear gain."""

    def dcg(ids: Ranking) -> float:
        return sum(max(0, grades.get(id, 0)) / math.log2(rank + 1) for rank, id in enumerate(ids[:k], 1))

    best = dcg(ideal_ranking(grades))
    return dcg(ranking) / best if best else 0.0


def ideal_ranking(grades: Grades) -> list[str]:
    """Rank by grade. This gives a metric's ceiling: with one relevant chunk, P@5 cannot pass 0.2."""
    return sorted(grades, key=lambda id: -grades[id])


def metric(name: str) -> Metric:
    family, _, cutoff = name.partition("@")
    if not cutoff:
        return {"RR": reciprocal_rank, "AP": average_precision}[family]
    at_k = {"P": precision, "R": recall, "Success": success, "nDCG": ndcg}[family]
    return lambda ranking, grades: at_k(ranking, grades, int(cutoff))


STANDARD = [*(f"{family}@{k}" for family in ("P", "R", "Success", "nDCG") for k in (1, 5, 10, 20, 100)), "RR", "AP"]


def means(rankings: Mapping[str, Ranking], judgments: Mapping[str, Grades], relevant_from: int = 1) -> dict[str, float]:
    """Average each metric over every judged query. One with no results scores 0 and stays in the mean."""
    binary = {
        query: {id: int(grade >= relevant_from) for id, grade in grades.items()} for query, grades in judgments.items()
    }
    return {
        name: fmean(
            metric(name)(rankings.get(query, []), grades)
            for query, grades in (judgments if name.startswith("nDCG") else binary).items()
        )
        for name in STANDARD
    }


def _relevant_ranks(ranking: Ranking, grades: Grades) -> list[int]:
    return [rank for rank, id in enumerate(ranking, 1) if grades.get(id, 0) > 0]


def _relevant_count(grades: Grades) -> int:
    return sum(grade > 0 for grade in grades.values())
