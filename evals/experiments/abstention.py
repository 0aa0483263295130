"""Draws the curve of wrong answers against needless refusals, from which the answer threshold is chosen."""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from evals.results import Result

_THRESHOLDS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)


class OperatingPoint(BaseModel):
    threshold: float
    wrong_answers: int
    unanswerable: int
    needless_refusals: int
    answerable: int


def abstention_curve(results: Iterable[Result], in_use: float) -> list[OperatingPoint]:
    """Count both mistakes at each threshold, over the turns whose reply depends on it."""
    answerable: list[float] = []
    unanswerable: list[float] = []
    for result in results:
        turn = result.turn
        if turn and turn.retrieval and turn.retrieval.answerability is not None and not turn.statements:
            (unanswerable if result.case.outcome == "refused" else answerable).append(turn.retrieval.answerability)
    return [operating_point(answerable, unanswerable, each) for each in sorted({*_THRESHOLDS, in_use})]


def operating_point(answerable: Sequence[float], unanswerable: Sequence[float], threshold: float) -> OperatingPoint:
    return OperatingPoint(
        threshold=threshold,
        wrong_answers=sum(each >= threshold for each in unanswerable),
        unanswerable=len(unanswerable),
        needless_refusals=sum(each < threshold for each in answerable),
        answerable=len(answerable),
    )
