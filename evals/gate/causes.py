"""Traces the gate's symptoms to their causes, and makes one finding of each.

One fault trips many rules: a passage that search misses lowers seven metrics, changes a prompt and spoils a reply. So
each case is put down to the first layer at which it newly fails, and the cases of one layer make one finding.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from evals.datasets.labels import normalised
from evals.gate.baseline import Baseline
from evals.measures import CHECKED_LAYERS, CheckedLayer, Score
from evals.results import Finding, Miss, Result, Run, Symptom

INDEX_TOTALS = "index totals"
_FACT_IN_A_PROMPT = "- "


class Observed(NamedTuple):
    """A symptom, with what only the gate knows of it."""

    symptom: Symptom
    scores: Sequence[tuple[str, Score]] = ()
    """The scores that tripped the rule, each with its result's name."""
    notes: Sequence[str] = ()
    """What it has to say beyond those scores."""
    rule: str = ""
    """Symptoms that have no layer make one finding if this is the same."""


class Cause(NamedTuple):
    layer: CheckedLayer | None
    key: str = ""


@dataclass
class _Traced:
    observed: list[Observed] = field(default_factory=list)
    misses: dict[str, Miss] = field(default_factory=dict)


def findings_from(observed: Sequence[Observed], run: Run, baseline: Baseline | None) -> list[Finding]:
    """Give the findings, in the order of their layers."""
    tracer = _Tracer(observed, run, baseline)
    traced: dict[Cause, _Traced] = defaultdict(_Traced)
    for each in observed:
        for cause, misses in tracer.causes_of(each).items():
            traced[cause].observed.append(each)
            traced[cause].misses |= {miss.case: miss for miss in misses}
    causes = sorted(traced, key=lambda cause: _place(cause.layer))
    return [_finding(cause, traced[cause]) for cause in causes]


class _Tracer:
    def __init__(self, observed: Sequence[Observed], run: Run, baseline: Baseline | None) -> None:
        self._results = {result.name: result for result in run.results}
        self._drafts = {each.name: each for each in run.drafts}
        self._before = baseline.values if baseline else {}
        self._lost_labels = [label for result in run.results for label in result.lost_labels]
        self._tripped: dict[str, list[Score]] = defaultdict(list)
        for name, score in (pair for each in observed for pair in each.scores):
            self._tripped[name].append(score)
        self._known = {name: self._trace(name) for each in observed for name in each.symptom.cases}

    def causes_of(self, observed: Observed) -> dict[Cause, list[Miss]]:
        causes: dict[Cause, list[Miss]] = defaultdict(list)
        for cause, miss in filter(None, map(self._known.get, observed.symptom.cases)):
            if observed.symptom.layer != "prompt" and cause == Cause("prompt"):
                cause, miss = self._past_the_prompt(miss) or (cause, miss)
            causes[cause].append(miss)
        if causes:
            return causes
        if observed.rule == INDEX_TOTALS and (edited := [each for each, _ in self._of_edited_articles()]):
            return {edited[0]: []}
        layer = observed.symptom.layer
        return {Cause(layer, "" if layer else observed.rule or observed.symptom.subject): []}

    def _past_the_prompt(self, miss: Miss) -> tuple[Cause, Miss] | None:
        """Find a later failure of its own. Changed articles can spoil the composer's reply, and instructions cannot."""
        result = self._results[miss.case]
        later = next((each for each in self._new_failures(result) if each.layer != "prompt"), None)
        return (Cause(later.layer), result.miss(later)) if later and not _only_articles_changed(result, miss) else None

    def _of_edited_articles(self) -> Iterator[tuple[Cause, Miss]]:
        return (each for each in filter(None, self._known.values()) if each[0].layer and each[0].key)

    def _trace(self, name: str) -> tuple[Cause, Miss] | None:
        if draft := self._drafts.get(name):
            return Cause("guard"), draft.miss
        if (result := self._results.get(name)) is None:
            return None
        score = next(iter(self._new_failures(result)), None)
        miss = result.miss(None if result.error else score)
        if document := self._edited_article(result, miss):
            return Cause("retrieval", document), miss
        if score is None or result.error:
            # Stale cassettes differ in their diffs alone, which follow the first line.
            return Cause(None, result.error.partition("\n")[0]) if result.error else Cause("cases"), miss
        if score.layer == "relation" and result.original in self._tripped and (theirs := self._trace(result.original)):
            return theirs[0], miss
        return Cause(score.layer), miss

    def _new_failures(self, result: Result) -> list[Score]:
        """Pass over what failed in the baseline too. Where nothing fails outright, give the metrics that fell."""
        before, tripped = self._before.get(result.slice, {}), self._tripped.get(result.name, [])
        new = [s for s in result.failures if s in tripped or before.get(str(s.measure), {}).get(result.name, 1) == 1]
        return new or sorted(tripped, key=lambda score: score.place)

    def _edited_article(self, result: Result, miss: Miss) -> str | None:
        """Name the article that has lost words which this case quotes, or which explains a change in its prompt."""
        if result.lost_labels:
            return result.lost_labels[0].document
        removed = normalised(" ".join(line for line in miss.got.splitlines() if line.startswith("-")))
        quoted = (label.document for label in self._lost_labels if normalised(label.quote) in removed)
        # An edit to one article moves others up or down the ranking, for any question.
        reranked = (label.document for label in self._lost_labels if _only_articles_changed(result, miss))
        return next(quoted, None) or next(reranked, None)


def _only_articles_changed(result: Result, miss: Miss) -> bool:
    if not (miss.is_a_diff and result.turn and result.turn.prompt):
        return False
    changed = [line[1:] for line in miss.got.splitlines() if line[1:]]
    instructions = result.turn.prompt[0].content.splitlines()
    return not any(line in instructions or line.startswith(_FACT_IN_A_PROMPT) for line in changed)


def _finding(cause: Cause, traced: _Traced) -> Finding:
    # What cannot be accepted comes first within a layer, since that is what has to be fixed.
    observed = sorted(
        traced.observed,
        key=lambda it: (it.symptom.layer != cause.layer, _place(it.symptom.layer), it.symptom.acceptable),
    )
    misses = sorted(traced.misses.values(), key=lambda miss: (miss.layer != cause.layer, _place(miss.layer)))
    symptoms, notes = [each.symptom for each in observed], [*dict.fromkeys(n for it in observed for n in it.notes)]
    return Finding(
        kind="incomplete" if any(each.kind == "incomplete" for each in symptoms) else "regression",
        subject=symptoms[0].subject,
        layer=cause.layer,
        cases=[miss.case for miss in misses],
        acceptable=all(each.acceptable for each in symptoms),
        details=[*map(str, misses), *notes],
        misses=misses,
        symptoms=symptoms,
    )


def _place(layer: CheckedLayer | None) -> int:
    return CHECKED_LAYERS.index(layer) if layer else len(CHECKED_LAYERS)
