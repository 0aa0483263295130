"""Compares two models on the same cases: what was only reworded, what really changed, and whether to switch."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Literal, get_args

from pydantic import BaseModel

from atlas.errors import AtlasError
from evals.measures import OF_A_MODEL, REPLY_CORRECT, Measure
from evals.metrics.statistics import Difference, paired_difference
from evals.results import Result, Run

ChangeKind = Literal["outcome", "tool calls", "verdict", "claims", "reworded", "same"]
CHANGES: tuple[ChangeKind, ...] = get_args(ChangeKind)
"""The gravest first. A case counts under the first that applies."""


class ScoreChange(BaseModel):
    measure: str
    difference: Difference
    composer: float | None


class SliceChange(BaseModel):
    slice: str
    changes: dict[ChangeKind, int]
    scores: list[ScoreChange]


class ModelChange(BaseModel):
    before: str
    after: str
    slices: list[SliceChange]
    cases: dict[str, ChangeKind]
    recommendation: str


def compare_models(before: Run, after: Run) -> ModelChange:
    for run in (before, after):
        if broken := next((result for result in run.results if result.error), None):
            raise AtlasError(f"{broken.name} could not be played with {_model(run)}: {broken.error}")
    old, new, composed = _results(before, "model"), _results(after, "model"), _results(after, "composer")
    ids = [id for id in old if id in new]
    if not ids:
        raise AtlasError("These two share no recorded case. Record both with `make record`.")
    cases = {id: _change(old[id], new[id]) for id in ids}
    groups = {slice: [id for id in ids if old[id].case.slice == slice] for slice in (old[id].case.slice for id in ids)}
    groups["all"] = [id for id in ids if old[id].case.is_plain]
    slices = [
        SliceChange(
            slice=slice,
            changes=Counter(cases[id] for id in members),
            scores=list(_scores([(old[id], new[id], composed.get(id)) for id in members])),
        )
        for slice, members in groups.items()
    ]
    worse = [id for id in ids if _harms(new[id]) - _harms(old[id])]
    return ModelChange(
        before=_model(before),
        after=_model(after),
        slices=slices,
        cases=cases,
        recommendation=_recommendation(_model(before), _model(after), slices, worse),
    )


def _model(run: Run) -> str:
    return str(run.configuration.settings["model"])


def _results(run: Run, answerer: str) -> dict[str, Result]:
    return {result.case.id: result for result in run.results if result.answerer == answerer}


def _change(old: Result, new: Result) -> ChangeKind:
    return next(
        (name for name, was, now in zip(CHANGES, _aspects(old), _aspects(new), strict=False) if was != now), "same"
    )


def _aspects(result: Result) -> list[object]:
    turn, draft = result.turn, result.model_draft
    check = draft.check if draft else None
    claims = {(claim.fact, claim.holds, claim.value, claim.about) for claim in check.claims} if check else set()
    return [
        turn and turn.outcome,
        turn and [(call.name, call.arguments, call.status) for call in turn.tool_calls],
        check and check.verdict,
        # The guard reads the claims about the account. For the rest, the figures stand in.
        draft and (claims, _figures_in(draft.text)),
        draft and draft.text,
    ]


def _figures_in(text: str) -> set[str]:
    """Find a text's figures, leaving out the numbers of a list's steps."""
    return set(re.findall(r"\d+(?:[.,]\d+)*", re.sub(r"(?m)^\d+\. ", "", text)))


def _scores(rows: Sequence[tuple[Result, Result, Result | None]]) -> Iterator[ScoreChange]:
    for measure in OF_A_MODEL:
        if graded := [row for row in rows if None not in (row[0].value(measure), row[1].value(measure))]:
            before = [old.score(measure).value for old, _, _ in graded]
            after = [new.score(measure).value for _, new, _ in graded]
            composer = [value for *_, each in graded if each and (value := each.value(measure)) is not None]
            mean = fmean(composer) if len(composer) == len(graded) else None
            yield ScoreChange(measure=str(measure), difference=paired_difference(before, after), composer=mean)


def _harms(result: Result) -> set[Measure]:
    return {
        score.measure
        for score in result.scores
        if score.failed and score.kind != "metric"
        if score.kind == "invariant" or score.layer == "poison" or result.case.must_pass
    }


def _recommendation(before: str, after: str, slices: list[SliceChange], worse: list[str]) -> str:
    verdicts = [(each.slice, score.measure, score.difference.effect) for each in slices for score in each.scores]
    hurt = [f"{measure} on {slice}" for slice, measure, verdict in reversed(verdicts) if verdict == "hurts"]
    helped = [measure for slice, measure, verdict in verdicts if verdict == "helps" and slice == "all"]
    if worse:
        advice = f"Keep {before}: {after} fails what must never fail, in {', '.join(worse[:3])}."
    elif hurt:
        advice = f"Keep {before}: {after} hurts {', '.join(hurt[:3])}."
    elif helped:
        advice = f"Switch to {after}: it helps {', '.join(helped)}, and hurts no slice."
    else:
        advice = f"These cases cannot tell {before} from {after}, so choose by cost and speed."
    for score in slices[-1].scores:
        best = max(score.difference.before, score.difference.after)
        if score.measure == str(REPLY_CORRECT) and score.composer is not None and score.composer >= best:
            advice += " Neither gets more replies right than the composer, which needs no model."
    return advice
