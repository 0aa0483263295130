"""Scores whether the reply is correct, whether any of it is false, and how much of it was asked for."""

from collections.abc import Iterator

from evals import measures
from evals.measures import Score
from evals.scorers.scorer import ScoringContext, scorer


@scorer("reply")
def reply(context: ScoringContext) -> Iterator[Score]:
    case, turn = context.case, context.turn
    if case.without or not (case.outcome == "answered" or case.must_say or case.must_not_say):
        return
    key = context.answer_key
    problems, untrue = key.mistakes(turn.reply), key.falsehoods(turn.reply)
    if turn.outcome != (case.outcome or turn.outcome) or not turn.reply:
        problems.insert(0, f"the outcome {case.outcome}")
    yield measures.REPLY_CORRECT.score(not problems, "; ".join(problems), turn.reply)
    yield measures.REPLY_NOTHING_FALSE.score(bool(turn.reply) and not untrue, "; ".join(untrue), turn.reply)
    if case.outcome == "answered" and (case.facts or case.must_say or case.labels):
        unasked = " ".join(key.unasked(turn.reply))
        yield measures.ASKED_FOR.score(key.share_asked_for(turn.reply), "only the answer", unasked, "metric")
