"""Actions are graded on the database's end state, not on what the agent says that it did."""

from collections.abc import Iterator

from evals.datasets.cases import Case
from evals.results import EndState, Score


def grade_action(case: Case, after: EndState | None) -> Iterator[Score]:
    if after is not None:
        unasked = after.writes_before_consent or (after.writes + after.changed if not case.writes else [])
        expected, got = "no write without a yes", ", ".join(unasked)
        yield Score(
            layer="action",
            name="nothing unasked",
            kind="invariant",
            value=not unasked,
            expected=expected,
            got=got,
        )
    if case.writes is not None:
        state = {name: after.account.get(name) for name in case.end_state} if after else None
        right = after is not None and after.writes == case.writes and state == case.end_state
        expected, got = (
            f"{case.writes} {case.end_state or ''}",
            f"{after.writes if after else None} {state or ''}",
        )
        yield Score(layer="action", name="end state", value=right, expected=expected.strip(), got=got.strip())
