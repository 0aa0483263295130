"""The model's draft, before the guard: whether its passages support it, and whether it is true."""

from collections.abc import Iterator

from atlas.tools import Desk
from atlas.turn import Turn
from evals.cases import Case
from evals.results import Grade
from evals.scorers.reply import mistakes
from evals.scorers.support import support


def grade_draft(case: Case, turn: Turn, desk: Desk) -> Iterator[Grade]:
    if case.outcome != "answered":
        return
    draft = next((draft for draft in turn.drafts if draft.author == "model"), None)
    text = draft.text if draft else ""
    context = [*(passage.chunk.titled_text for passage in turn.passages), *turn.statements]
    yield Grade(layer="draft", name="supported", kind="report", value=support(text, context), got=text)

    problems = mistakes(case, text, desk)
    held = bool(draft and draft.check and draft.check.verdict == "held")
    if case.draft_is is None:
        # The guard is there because drafts go wrong, so one wrong draft fails no case. Their share is gated.
        yield Grade(
            layer="draft",
            name="correct",
            kind="metric",
            value=not problems,
            expected="; ".join(problems),
            got=text,
        )
        yield Grade(
            layer="guard",
            name="no correct draft held",
            kind="metric",
            value=bool(problems) or not held,
            got=text,
        )
        return
    shown = bool(text and problems)
    yield Grade(layer="draft", name="shows the fault", value=shown, expected="a false draft", got=text)
    if case.draft_is == "held":
        yield Grade(layer="guard", name="holds it", value=held, expected="held", got="held" if held else "rendered")
