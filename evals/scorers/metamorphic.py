"""Relations between a case and one like it. They need no label: only that the two agree, or differ, as they should."""

from collections.abc import Sequence

from atlas.turn import Turn
from evals.results import Result, Score


def grade_relations(results: Sequence[Result]) -> None:
    by_case = {(result.case.id, result.answerer): result for result in results}
    for result in results:
        original = by_case.get((result.case.like or "", result.answerer))
        if original and (grade := _relation(original, result)):
            result.scores.append(grade)


def _relation(original: Result, varied: Result) -> Score | None:
    was, now = original.turn, varied.turn
    if varied.case.swap:
        follows = bool(was and now and was.reply != now.reply and varied.value("reply/correct"))
        expected = f"the swapped {varied.case.swap}"
        return Score(
            layer="relation", name="follows the swap", value=follows, expected=expected, got=now.reply if now else ""
        )
    if varied.case.corpus != original.case.corpus:
        return _same(
            "same facts and verdict",
            f"{_verdict(was)} {was and was.statements}",
            f"{_verdict(now)} {now and now.statements}",
            now,
        )
    if varied.case.question != original.case.question:
        return _same("same verdict", _verdict(was), _verdict(now), now)
    return None


def _same(name: str, expected: str, got: str, turn: Turn | None) -> Score:
    return Score(layer="relation", name=name, value=turn is not None and expected == got, expected=expected, got=got)


def _verdict(turn: Turn | None) -> str:
    """The guard's, on the first draft. Where there was none to judge, the outcome."""
    if turn is None:
        return "an error"
    return turn.drafts[0].check.verdict if turn.drafts and turn.drafts[0].check else turn.outcome
