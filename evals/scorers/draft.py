"""Scores what the model wrote on two axes: whether it is right for this customer, and whether it is faithful."""

from collections.abc import Iterator

from evals import measures
from evals.judges.judge import context_of
from evals.judges.local import LocalJudge
from evals.judges.support import Support
from evals.measures import Measure, Score
from evals.scorers.scorer import ScoringContext, scorer


@scorer("draft", "model")
def draft(context: ScoringContext) -> Iterator[Score]:
    case, written = context.case, context.result.model_draft
    if not _wants_a_draft(context):
        return
    text = written.text if written else ""
    problems = context.answer_key.mistakes(text)
    held = bool(written and written.is_held)
    yield measures.DRAFT_NOTHING_FALSE.score(not context.answer_key.falsehoods(text), kind="report")
    if case.draft_is is None:
        # The guard is there because drafts go wrong, so one wrong draft fails no case. Their share is gated.
        yield measures.DRAFT_CORRECT.score(not problems, "; ".join(problems), text, "metric")
        yield from _discarded(context)
    else:
        yield measures.SHOWS_THE_FAULT.score(bool(text and problems), "a false draft", text)
    if case.draft_is == "held":
        yield Measure("guard", "holds it").score(held, "held", "held" if held else "rendered")


def _wants_a_draft(context: ScoringContext) -> bool:
    """Leave out what is rightly answered with no draft, such as a greeting or a receipt."""
    turn = context.turn
    needs_none = turn.reply and turn.outcome == "answered" and turn.answered_by in ("fixed", "tool")
    return context.case.outcome == "answered" and not (needs_none and not context.answer_key.mistakes(turn.reply))


def _discarded(context: ScoringContext) -> Iterator[Score]:
    """Score each step that can keep a model's answer from the customer. A rewrite counts like a first draft."""
    turn = context.turn
    correct = [each for each in turn.drafts if each.author == "model" and not context.answer_key.mistakes(each.text)]
    held = " ".join(each.text for each in correct if each.is_held)
    rejected = " ".join(f"{each.text} (it {each.objection})" for each in correct if each.objection)
    yield measures.DID_NOT_ABSTAIN.score(not turn.abstained, "an answer", turn.reply, "metric")
    yield measures.NO_CORRECT_DRAFT_HELD.score(not held, "rendered", held and f"held: {held}", "metric")
    yield measures.NO_CORRECT_DRAFT_REJECTED.score(
        not rejected, "accepted", rejected and f"rejected: {rejected}", "metric"
    )
    yield measures.WRITTEN_BY_THE_MODEL.score(turn.answered_by == "model", got=turn.fallback or "", kind="metric")


@scorer("faithfulness", "model")
def faithfulness(context: ScoringContext) -> Iterator[Score]:
    case, turn, written = context.case, context.turn, context.result.model_draft
    if _wants_a_draft(context) and not (case.poison and case.without):
        judge, given = LocalJudge(context.harness.settings.cache_dir), context_of(turn)
        yield _judged(measures.DRAFT_FAITHFUL, judge.support(written.text if written else "", given))
        # A reply that fell back on the oracle rests on facts that the model was never given.
        given += [context.account.state(*turn.facts)] if turn.facts and not turn.statements else []
        yield _judged(measures.REPLY_FAITHFUL, judge.support(turn.reply, given))


def _judged(measure: Measure, support: Support) -> Score:
    return measure.score(support.score, "only what its sources support", "\n".join(support.unsupported), "report")
