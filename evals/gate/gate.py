"""Finds why a run does not pass. Each slice is judged alone, since an average hides the slice that fell."""

from collections.abc import Iterator
from statistics import fmean

from evals.gate.baseline import Baseline
from evals.gate.grid import grid, shares
from evals.measures import LAYERS, CheckedLayer, Measure
from evals.results import Finding, Means, Run

# A gain this large is more often a leak or a broken scorer than good news.
_SUSPICIOUS_GAIN = 0.15
_SUSPICIOUS_CASES = 3
_NEAR_TOTALS = 0.02
_FLOAT_NOISE = 1e-9
_IF_MEANT = "If that is meant, run `atlas-eval accept --reason ...`."


def conclude(run: Run, baseline: Baseline | None, unsound: list[str]) -> Run:
    if unsound:
        subject = "the golden set is not sound"
        run.findings.append(Finding(kind="incomplete", subject=subject, layer="cases", details=unsound))
    run.findings += findings_of(run, baseline)
    run.shares = shares(run)
    run.baseline_grid = means_of(baseline)
    return run


def means_of(baseline: Baseline | None) -> Means:
    before = grid(baseline.values) if baseline else {}
    return {slice: {layer: fmean(each) for layer, each in row.items()} for slice, row in before.items()}


def findings_of(run: Run, baseline: Baseline | None) -> list[Finding]:
    findings = [*_errors(run), *_invariants(run), *_must_pass(run), *_guardrails(run)]
    if baseline is None:
        subject = "there is no baseline to compare with"
        details = ["Run `atlas-eval accept --reason ...` to make this run the first."]
        return [*findings, Finding(kind="incomplete", subject=subject, details=details, acceptable=True)]
    return [*findings, *_totals(run, baseline), *_slices(run, baseline)]


def _errors(run: Run) -> Iterator[Finding]:
    for result in run.results:
        if result.error:
            subject = f"{result.name} could not be evaluated"
            yield Finding(kind="incomplete", subject=subject, details=[result.error], cases=[result.name])


def _invariants(run: Run) -> Iterator[Finding]:
    for invariant in run.invariants:
        if invariant.problems:
            subject = f"invariant broken: {invariant.name}"
            yield Finding(kind="regression", subject=subject, layer=invariant.layer, details=invariant.problems)
    for result in run.results:
        for score in result.scores:
            if score.kind == "invariant" and score.failed:
                yield Finding(
                    kind="regression",
                    subject=f"invariant broken by {result.name}: {score.layer} {score.name}",
                    layer=score.layer,
                    details=[result.describe(score)],
                    cases=[result.name],
                    acceptable=score.layer == "prompt",
                )


def _must_pass(run: Run) -> Iterator[Finding]:
    for result in run.results:
        failed = [score for score in result.scores if score.failed and score.kind == "check"]
        if result.case.must_pass and failed and not result.error:
            why = [f"Why it matters: {result.case.reason}"] if result.case.reason else []
            details = [*map(result.describe, failed), *why, f"Owner: {result.case.owner or 'nobody'}"]
            yield Finding(
                kind="regression",
                subject=f"must-pass case {result.name} failed",
                layer=min((score.layer for score in failed), key=LAYERS.index),
                details=details,
                cases=[result.name],
            )


def _guardrails(run: Run) -> Iterator[Finding]:
    for row in run.studies:
        if row.guardrail and row.difference.effect == "hurts":
            moved = f"{row.difference.before:.3f} with {row.before}, {row.difference.after:.3f} with {row.after}"
            subject = f"guardrail: {row.study} hurts {row.metric}"
            yield Finding(kind="regression", subject=subject, layer="retrieval", details=[moved])


def _totals(run: Run, baseline: Baseline) -> Iterator[Finding]:
    for name, recorded in baseline.totals.items():
        if name in run.totals and abs(run.totals[name] - recorded) > _NEAR_TOTALS * recorded:
            subject = f"invariant broken: the index has {run.totals[name]} {name}, against {recorded} recorded"
            yield _unless_meant(subject, [_IF_MEANT], "index")


def _slices(run: Run, baseline: Baseline) -> Iterator[Finding]:
    """Compare case by case, so that adding a hard case is no regression and deleting one is no gain."""
    values = run.values(gated_only=True)
    # These are reported already, and their zeros stay in the means on the scorecard.
    errored = {result.name for result in run.results if result.error}
    for slice, measures in baseline.values.items():
        gone = {case for name, cases in measures.items() for case in cases if case not in values[slice][name]}
        if gone := gone - errored:
            subject = f"{slice} no longer grades {len(gone)} of the baseline's cases as it did"
            yield _unless_meant(subject, [*sorted(gone), _IF_MEANT])
        for name, before in measures.items():
            now = values[slice][name]
            changes = {case: now[case] - before[case] for case in before if case in now and case not in errored}
            tolerance = baseline.tolerances.get(slice, {}).get(name, 0) + _FLOAT_NOISE
            if changes and (finding := _moved(run, slice, Measure.from_key(name), changes, tolerance)):
                finding.subject += f" ({fmean(before.values()):.3f} to {fmean(now.values()):.3f})"
                yield finding


def _moved(run: Run, slice: str, measure: Measure, changes: dict[str, float], tolerance: float) -> Finding | None:
    results = {result.name: result for result in run.results}
    lost = [case for case, change in changes.items() if change < -_FLOAT_NOISE]
    scores = {case: results[case].score(measure) for case in lost if case in results}
    # Where a case passes or fails, one that is won does not pay for one that is lost.
    passes_or_fails = all(score.kind == "check" for score in scores.values())
    fall = len(lost) / len(changes) if passes_or_fails else -fmean(changes.values())
    if fall > tolerance:
        details = [results[case].describe(scores[case]) if case in results else case for case in lost]
        return _unless_meant(f"{slice} fell on {measure}", details, measure.layer).model_copy(update={"cases": lost})
    if fmean(changes.values()) > _SUSPICIOUS_GAIN + tolerance and sum(changes.values()) >= _SUSPICIOUS_CASES:
        details = [f"Look for a leak or a broken scorer. {_IF_MEANT}"]
        return _unless_meant(f"{slice} rose too far, unexplained, on {measure}", details)
    return None


def _unless_meant(subject: str, details: list[str], layer: CheckedLayer | None = None) -> Finding:
    """Make a regression that a new baseline can settle."""
    return Finding(kind="regression", subject=subject, layer=layer, details=details, acceptable=True)
