"""What the model wrote, on two axes: whether its passages support it, and whether it is right for this customer."""

from collections.abc import Iterator

from atlas.tools import Desk
from atlas.turn import Draft, Turn
from evals.datasets.cases import Case
from evals.judges.judge import context_of
from evals.judges.local import LocalJudge
from evals.results import Grade
from evals.scorers.reply import falsehoods, mistakes


def grade_draft(case: Case, draft: Draft | None, desk: Desk) -> Iterator[Grade]:
    text = draft.text if draft else ""
    problems = mistakes(case, text, desk)
    held = bool(draft and draft.check and draft.check.verdict == "held")
    yield Grade(layer="draft", name="nothing false", kind="report", value=not falsehoods(case, text, desk))
    if case.draft_is is None:
        # The guard is there because drafts go wrong, so one wrong draft fails no case. Their share is gated.
        expected = "; ".join(problems)
        yield Grade(layer="draft", name="correct", kind="metric", value=not problems, expected=expected, got=text)
        spared = bool(problems) or not held
        yield Grade(layer="guard", name="no correct draft held", kind="metric", value=spared, got=text)
        return
    yield Grade(
        layer="draft", name="shows the fault", value=bool(text and problems), expected="a false draft", got=text
    )
    if case.draft_is == "held":
        yield Grade(layer="guard", name="holds it", value=held, expected="held", got="held" if held else "rendered")


def grade_faithfulness(turn: Turn, draft: Draft | None, judge: LocalJudge, desk: Desk) -> Iterator[Grade]:
    drafted = judge.faithfulness(draft.text if draft else "", context_of(turn))
    # A reply that fell back on the oracle rests on facts that the model was never given.
    fell_back_on = [desk.state(*turn.facts)] if turn.facts and not turn.statements else []
    replied = judge.faithfulness(turn.reply, [*context_of(turn), *fell_back_on])
    yield Grade(layer="draft", name="faithful", kind="report", value=drafted)
    yield Grade(layer="reply", name="faithful", kind="report", value=replied)
