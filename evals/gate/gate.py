"""Finds why a run does not pass. Each slice is judged alone, since an average hides the slice that fell."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from evals.gate.baseline import Baseline
from evals.gate.causes import INDEX_TOTALS, Observed, findings_from
from evals.gate.grid import grid, shares
from evals.measures import SNAPSHOT, CheckedLayer, Layer, Measure
from evals.results import Change, Finding, Means, Run, Symptom

# A gain this large is more often a leak or a broken scorer than good news.
_SUSPICIOUS_GAIN = 0.15
_SUSPICIOUS_CASES = 3
_NEAR_TOTALS = 0.02
_FLOAT_NOISE = 1e-9
TOTALS_BROKEN = "invariant broken: the index has"


def conclude(run: Run, baseline: Baseline | None, unsound: list[str]) -> Run:
    run.findings = findings_of(run, baseline, unsound)
    run.changes = list(_changes(run, baseline)) if baseline else []
    run.shares = shares(run)
    run.baseline_grid = means_of(baseline)
    return run


def means_of(baseline: Baseline | None) -> Means:
    before = grid(baseline.values) if baseline else {}
    return {slice: {layer: fmean(each) for layer, each in row.items()} for slice, row in before.items()}


def findings_of(run: Run, baseline: Baseline | None, unsound: Sequence[str] = ()) -> list[Finding]:
    observed = [*_unsound(run, unsound), *_errors(run), *_invariants(run), *_must_pass(run), *_guardrails(run)]
    if baseline is None:
        symptom = Symptom(kind="incomplete", subject="there is no baseline to compare with", acceptable=True)
        observed.append(Observed(symptom, notes=["Run `atlas-eval accept --reason ...` to make this run the first."]))
    else:
        observed += [*_totals(run, baseline), *_slices(run, baseline)]
    return findings_from(observed, run, baseline)


def _changes(run: Run, baseline: Baseline) -> Iterator[Change]:
    """Find each layer that a case has begun or ceased to pass, whether or not the gate minds."""
    for graded in (each for each in run.graded if each.by_layer):
        before = baseline.values.get(graded.slice, {})
        passed_before: dict[Layer, bool] = {}
        passes_now: dict[Layer, bool] = {}
        for score in (each for each in graded.scores if each.passes_or_fails):
            # A baseline keeps no invariant, since it could not have been accepted with a broken one.
            was = 1 if score.kind == "invariant" else before.get(str(score.measure), {}).get(graded.name)
            if was is not None:
                passed_before[score.layer] = passed_before.get(score.layer, True) and was == 1
                passes_now[score.layer] = passes_now.get(score.layer, True) and not score.failed
        for layer, passes in passes_now.items():
            if passes != passed_before[layer]:
                yield Change(case=graded.name, layer=layer, passes=passes)


def _unsound(run: Run, problems: Sequence[str]) -> Iterator[Observed]:
    for problem in problems:
        named = (result for result in run.results if problem.startswith(f"{result.case.id}: "))
        cases = [result.name for result in named if any(label.document in problem for label in result.lost_labels)]
        symptom = Symptom(kind="incomplete", subject="the golden set is not sound", layer="cases", cases=cases)
        yield Observed(symptom, notes=[problem])


def _errors(run: Run) -> Iterator[Observed]:
    for result in run.results:
        if result.error:
            yield Observed(
                Symptom(kind="incomplete", subject=f"{result.name} could not be evaluated", cases=[result.name])
            )


def _invariants(run: Run) -> Iterator[Observed]:
    for invariant in run.invariants:
        if invariant.problems:
            subject = f"invariant broken: {invariant.name}"
            yield Observed(Symptom(kind="regression", subject=subject, layer=invariant.layer), notes=invariant.problems)
    for result in run.results:
        for score in (each for each in result.failures if each.kind == "invariant"):
            symptom = Symptom(
                kind="regression",
                subject=f"invariant broken by {result.name}: {score.layer} {score.name}",
                layer=score.layer,
                cases=[result.name],
                acceptable=score.measure == SNAPSHOT,
            )
            yield Observed(symptom, [(result.name, score)])


def _must_pass(run: Run) -> Iterator[Observed]:
    for result in run.results:
        case, failed = result.case, [score for score in result.failures if score.kind == "check"]
        if case.must_pass and failed:
            subject = f"must-pass case {result.name} failed"
            symptom = Symptom(kind="regression", subject=subject, layer=failed[0].layer, cases=[result.name])
            yield Observed(symptom, [(result.name, score) for score in failed])


def _guardrails(run: Run) -> Iterator[Observed]:
    for row in run.studies:
        if row.guardrail and row.difference.effect == "hurts":
            moved = f"{row.difference.before:.3f} with {row.before}, {row.difference.after:.3f} with {row.after}"
            subject = f"guardrail: {row.study} hurts {row.metric}"
            yield Observed(
                Symptom(kind="regression", subject=subject, layer="retrieval"), notes=[f"{row.metric} is {moved}"]
            )


def _totals(run: Run, baseline: Baseline) -> Iterator[Observed]:
    for name, recorded in baseline.totals.items():
        if name in run.totals and abs(run.totals[name] - recorded) > _NEAR_TOTALS * recorded:
            subject = f"{TOTALS_BROKEN} {run.totals[name]} {name}, against {recorded} recorded"
            yield Observed(_unless_meant(subject, "index"), rule=INDEX_TOTALS)


def _slices(run: Run, baseline: Baseline) -> Iterator[Observed]:
    """Compare case by case, so that adding a hard case is no regression and deleting one is no gain."""
    values = run.values(gated_only=True)
    # These are reported already, and their zeros stay in the means on the scorecard.
    errored = {result.name for result in run.results if result.error}
    for slice, measures in baseline.values.items():
        gone = {case for name, cases in measures.items() for case in cases if case not in values[slice][name]}
        if gone := gone - errored:
            subject = f"{slice} no longer grades {len(gone)} of the baseline's cases as it did"
            yield Observed(_unless_meant(subject), notes=sorted(gone), rule="gone")
        for name, before in measures.items():
            now = values[slice][name]
            changes = {case: now[case] - before[case] for case in before if case in now and case not in errored}
            tolerance = baseline.tolerances.get(slice, {}).get(name, 0) + _FLOAT_NOISE
            if changes and (moved := _moved(run, slice, Measure.from_key(name), changes, tolerance)):
                moved.symptom.subject += f" ({fmean(before.values()):.3f} to {fmean(now.values()):.3f})"
                yield moved


def _moved(run: Run, slice: str, measure: Measure, changes: dict[str, float], tolerance: float) -> Observed | None:
    results = {result.name: result for result in run.results}
    lost = [case for case, change in changes.items() if change < -_FLOAT_NOISE]
    scores = [(case, results[case].score(measure)) for case in lost if case in results]
    # Where a case passes or fails, one that is won does not pay for one that is lost.
    passes_or_fails = all(score.kind == "check" for _, score in scores)
    fall = len(lost) / len(changes) if passes_or_fails else -fmean(changes.values())
    if fall > tolerance:
        return Observed(_unless_meant(f"{slice} fell on {measure}", measure.layer, lost), scores)
    if fmean(changes.values()) > _SUSPICIOUS_GAIN + tolerance and sum(changes.values()) >= _SUSPICIOUS_CASES:
        subject = f"{slice} rose too far, unexplained, on {measure}"
        return Observed(_unless_meant(subject), notes=["Look for a leak or a broken scorer."], rule="rose")
    return None


def _unless_meant(subject: str, layer: CheckedLayer | None = None, cases: Sequence[str] = ()) -> Symptom:
    """Make a regression that a new baseline can settle."""
    return Symptom(kind="regression", subject=subject, layer=layer, cases=list(cases), acceptable=True)
