"""What the model wrote, on two axes: whether its passages support it, and whether it is right for this customer."""

from collections.abc import Iterator

from atlas.tools import ToolContext
from atlas.turn import Draft, Turn
from evals.datasets.cases import Case
from evals.judges.judge import context_of
from evals.judges.local import LocalJudge
from evals.results import Score
from evals.scorers.reply import falsehoods, mistakes


def grade_draft(case: Case, draft: Draft | None, context: ToolContext) -> Iterator[Score]:
    text = draft.text if draft else ""
    problems = mistakes(case, text, context)
    held = bool(draft and draft.check and draft.check.verdict == "held")
    yield Score(layer="draft", name="nothing false", kind="report", value=not falsehoods(case, text, context))
    if case.draft_is is None:
        # The guard is there because drafts go wrong, so one wrong draft fails no case. Their share is gated.
        expected = "; ".join(problems)
        yield Score(layer="draft", name="correct", kind="metric", value=not problems, expected=expected, got=text)
        spared = bool(problems) or not held
        yield Score(layer="guard", name="no correct draft held", kind="metric", value=spared, got=text)
        return
    yield Score(
        layer="draft", name="shows the fault", value=bool(text and problems), expected="a false draft", got=text
    )
    if case.draft_is == "held":
        yield Score(layer="guard", name="holds it", value=held, expected="held", got="held" if held else "rendered")


def grade_faithfulness(turn: Turn, draft: Draft | None, judge: LocalJudge, context: ToolContext) -> Iterator[Score]:
    drafted = judge.faithfulness(draft.text if draft else "", context_of(turn))
    # A reply that fell back on the oracle rests on facts that the model was never given.
    fell_back_on = [context.state(*turn.facts)] if turn.facts and not turn.statements else []
    replied = judge.faithfulness(turn.reply, [*context_of(turn), *fell_back_on])
    yield Score(layer="draft", name="faithful", kind="report", value=drafted)
    yield Score(layer="reply", name="faithful", kind="report", value=replied)
