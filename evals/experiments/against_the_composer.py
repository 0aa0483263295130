"""Tests whether the recorded model does better than the composer, on the cases that both played."""

from collections import defaultdict

from evals.metrics.statistics import Difference, paired_difference
from evals.results import Run


def model_against_composer(run: Run) -> dict[str, Difference]:
    """Pair whole conversations, their turns, and single questions. A turn that calls no model is the same for both."""
    plain = [result for result in run.results if result.case.is_plain]
    model = {result.case.id: result.is_right for result in plain if result.answerer == "model"}
    recorded = {result.case.conversation or result.case.id for result in plain if result.answerer == "model"}
    conversations: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    singles: list[tuple[bool, bool]] = []
    for result in (each for each in plain if each.answerer == "composer"):
        case = result.case
        if (case.conversation or case.id) in recorded:
            pair = (result.is_right, model.get(case.id, result.is_right))
            (conversations[case.conversation] if case.conversation else singles).append(pair)
    groups = {
        "whole conversations": [
            (all(old for old, _ in turns), all(new for _, new in turns)) for turns in conversations.values()
        ],
        "their turns": [pair for turns in conversations.values() for pair in turns],
        "single questions": singles,
    }
    return {
        f"{len(pairs)} {name}": paired_difference([float(old) for old, _ in pairs], [float(new) for _, new in pairs])
        for name, pairs in groups.items()
        if pairs
    }
