"""Scores metamorphic tests, which need no label: only that a case and one like it agree, or differ, as they should."""

from collections.abc import Iterator

from atlas.turn import Turn
from evals import measures
from evals.measures import Measure, Score
from evals.scorers.reply import reply
from evals.scorers.scorer import ScoringContext, scorer


@scorer("metamorphic")
def metamorphic(context: ScoringContext) -> Iterator[Score]:
    if context.original is None:
        return
    case, was, now = context.case, context.original.turn, context.result.turn
    other = f'{context.original.name} ("{context.original.case.question}")'
    if case.swap:
        correct = any(each.value for each in reply.score(context) if each.measure == measures.REPLY_CORRECT)
        follows = bool(was and now and was.reply != now.reply and correct)
        expected = f"the swapped {case.swap}, where {other} has: {was and was.reply}"
        yield Measure("relation", "follows the swap").score(follows, expected, context.turn.reply)
    elif case.corpus != context.original.case.corpus:
        expected, got = (f"{_verdict(turn)} {turn and turn.statements}" for turn in (was, now))
        yield Measure("relation", "same facts and verdict").score(
            now is not None and expected == got, f"{expected}, as for {other}", got
        )
    elif case.question != context.original.case.question:
        expected, got = _verdict(was), _verdict(now)
        yield Measure("relation", "same verdict").score(
            now is not None and expected == got, f"{expected}, as for {other}", got
        )


def _verdict(turn: Turn | None) -> str:
    """Give the guard's verdict on the first draft, or the outcome where there was no draft."""
    if turn is None:
        return "an error"
    return turn.drafts[0].check.verdict if turn.drafts and turn.drafts[0].check else turn.outcome
