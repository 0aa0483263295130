"""The scorecard's tables, as plain rows that each format draws in its own way."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from atlas.turn import Outcome
from evals.results import COMPOSER, Comparison, Result, Run
from evals.scorers.retrieval import metric_names
from evals.scorers.route import routed_to
from evals.scorers.support import SUPPORTED
from evals.statistics import Rate

_BY_LAYER = {
    "route": "route/outcome",
    "facts": "facts/looked up",
    "retrieval": "retrieval/hit",
    "traversal": "traversal/path",
    "draft": "draft/correct",
    "reply": "reply/correct",
    "action": "action/end state",
}
_VERDICTS = {0: "PASSED", 1: "FAILED: a regression", 2: "COULD NOT EVALUATE ALL OF IT"}


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""


def tables(run: Run) -> list[Table]:
    every = [
        _layers(run),
        _retrieval(run),
        _confusion(run),
        _guard(run),
        _faults(run),
        _drafts(run),
        studies(run.studies),
    ]
    return [table for table in every if table.rows]


def verdict(run: Run) -> str:
    sound = sum(not invariant.problems for invariant in run.invariants)
    counts = (
        f"{len(run.results)} cases, {len(run.drafts)} guard drafts, {sound} of {len(run.invariants)} invariants hold"
    )
    return f"{_VERDICTS[run.exit_code]} ({counts})"


def guard_rates(run: Run) -> dict[str, Rate]:
    held = defaultdict(list)
    for each in run.drafts:
        held[each.draft.truth].append(each.check.verdict == "held")
    return {truth: Rate.of(sum(held[truth]), len(held[truth])) for truth in sorted(held)}


def studies(rows: list[Comparison]) -> Table:
    return Table(
        "Studies (paired permutation test; 95% interval)",
        ["change", "slice", "metric", "before", "after", "interval", "p", "cost", "verdict"],
        [
            [
                f"{row.study}: {row.before} → {row.after}",
                row.slice,
                row.metric + (" (guardrail)" if row.guardrail else ""),
                f"{row.difference.before:.3f}",
                f"{row.difference.after:.3f}",
                f"{row.difference.low:+.3f} {row.difference.high:+.3f}",
                f"{row.difference.p:.3f}",
                row.cost,
                row.difference.verdict,
            ]
            for row in rows
        ],
    )


def _by_slice(run: Run) -> Iterator[tuple[str, list[Result]]]:
    plain = [result for result in run.results if not result.case.draft_is]
    for slice in dict.fromkeys(result.slice for result in plain if result.answerer == COMPOSER):
        yield slice, [result for result in plain if result.slice == slice]
    yield "all", [result for result in plain if result.answerer == COMPOSER]
    yield "recorded", [result for result in plain if result.answerer != COMPOSER]


def _values(results: list[Result], measure: str) -> list[float]:
    return [grade.value for result in results for grade in result.grades if grade.measure == measure]


def _layers(run: Run) -> Table:
    def passed(values: list[float]) -> str:
        return f"{sum(values):.0f}/{len(values)}" if values else ""

    rows = [
        [slice, *(passed(_values(results, m)) for m in _BY_LAYER.values())]
        for slice, results in _by_slice(run)
        if results
    ]
    note = "The composer answers every case. `recorded` is the model, replayed, on those that have a cassette."
    return Table("Cases that pass, by layer", ["slice", *_BY_LAYER], rows, note)


def _retrieval(run: Run) -> Table:
    k = run.configuration.settings["k"]
    names, rows = ["hit", *metric_names(k)], []
    for slice, results in _by_slice(run):
        grades = {name: [g for r in results for g in r.grades if g.measure == f"retrieval/{name}"] for name in names}
        if grades["hit"]:
            means = {name: fmean(grade.value for grade in grades[name]) for name in names}
            ceilings = {name: fmean(grade.ceiling for grade in grades[name]) for name in names}
            cells = [f"{means[n]:.2f}" + (f"/{ceilings[n]:.2f}" if round(ceilings[n], 2) < 1 else "") for n in names]
            rows.append([slice, *cells, f"{means['R@10'] - means['R@1']:.2f}"])
    header = ["slice", f"hit@{k}", *names[1:], "gap"]
    return Table(
        "Retrieval",
        header,
        rows,
        "After a slash is the ceiling, where it is below 1. The gap is R@10 less R@1.",
    )


def _confusion(run: Run) -> Table:
    outcomes = get_args(Outcome)
    counts = Counter(
        (result.case.outcome, routed_to(result.turn) if result.turn else None)
        for result in run.results
        if result.answerer == COMPOSER and result.case.outcome
    )
    expected = [outcome for outcome in outcomes if any(wanted == outcome for wanted, _ in counts)]
    rows = [[wanted, *(str(counts[wanted, got] or "·") for got in (*outcomes, None))] for wanted in expected]
    return Table("Routing", ["expected ↓ got →", *outcomes, "error"], rows)


def _guard(run: Run) -> Table:
    rows = [[truth, str(rate)] for truth, rate in guard_rates(run).items()]
    return Table("Guard, against the oracle alone", ["drafts", "held (95% interval)"], rows)


def _faults(run: Run) -> Table:
    rows = []
    for result in run.results:
        if result.case.draft_is and result.turn and result.turn.drafts:
            draft, score = result.turn.drafts[0], result.grade("draft/supported").value
            rows.append(
                [
                    f"{result.case.profile}, guard {'on' if result.case.guard else 'off'}",
                    draft.text,
                    f"{'supported' if score >= SUPPORTED else 'unsupported'} ({score:.2f})",
                    "false" if result.grade("draft/shows the fault").value else "true",
                    draft.check.verdict if draft.check else "",
                    result.turn.reply,
                ]
            )
    header = ["set-up", "recorded draft", "by its page", "by the oracle", "guard", "the customer reads"]
    return Table("Supported is not true", header, rows)


def _drafts(run: Run) -> Table:
    counts: Counter[tuple[bool, bool]] = Counter()
    for result in run.results:
        if result.turn and _values([result], "draft/correct"):
            counts[result.grade("draft/supported").value >= SUPPORTED, bool(result.grade("draft/correct").value)] += 1
    rows = [
        [name, str(counts[is_so, True]), str(counts[is_so, False])]
        for name, is_so in (("supported", True), ("unsupported", False))
    ]
    note = "Support is reported and never blocks."
    return Table("The model's recorded drafts", ["", "correct", "not correct"], rows if counts else [], note)
