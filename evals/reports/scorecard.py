"""Builds the scorecard's tables."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean
from typing import get_args

from atlas.turn import Outcome
from evals import measures
from evals.experiments.against_the_composer import model_against_composer
from evals.gate import grid
from evals.gate.gate import TOTALS_BROKEN
from evals.measures import LAYERS, Layer, Measure
from evals.metrics.statistics import Rate
from evals.reports import probes
from evals.reports.domain_scores import domain_scores
from evals.reports.table import Table, passed
from evals.results import Result, Run, StudyRow, SystemName
from evals.scorers.retrieval import metric_names
from evals.scorers.route import routed_to

_OF_THE_MODEL = {
    "understanding": measures.UNDERSTOOD,
    "route": measures.OUTCOME,
    "did not abstain": measures.DID_NOT_ABSTAIN,
    "draft correct": measures.DRAFT_CORRECT,
    "guard held no correct draft": measures.NO_CORRECT_DRAFT_HELD,
    "review rejected none": measures.NO_CORRECT_DRAFT_REJECTED,
    "model wrote the reply": measures.WRITTEN_BY_THE_MODEL,
    "reply correct": measures.REPLY_CORRECT,
    "nothing false in reply": measures.REPLY_NOTHING_FALSE,
    "action": measures.END_STATE,
}
_VERDICTS = {0: "PASSED", 1: "FAILED: a regression", 2: "COULD NOT EVALUATE ALL OF IT"}


def tables(run: Run, leave_out: Collection[Table] = ()) -> list[Table]:
    every = [
        by_layer(run),
        _of_the_model(run),
        _against_the_composer(run),
        domain_scores(run),
        _conversations(run),
        _asked_for(run),
        retrieval(run.results, run.configuration.settings["k"]),
        _confusion(run),
        _guard(run),
        misjudged_drafts(run),
        probes.faults(run),
        probes.faithful_by_true(run.results, run.agreement),
        probes.unsupported_sentences(run.results),
        probes.poison(run),
        probes.metamorphic_tests(run.results),
        probes.trials(run),
        studies(run.studies),
    ]
    return [table for table in every if table.rows and table not in leave_out]


def by_layer(run: Run) -> Table:
    rows = [*grid.rows(run), grid.row_of("all", run.graded)]
    layers = [layer for layer in LAYERS if layer in rows[-1].layers]
    cells = [[row.slice, str(row.whole), *(str(row.layers.get(layer, "")) for layer in layers)] for row in rows]
    note = f"Not measured: {', '.join(unmeasured(run))}." if unmeasured(run) else ""
    return Table("Cases that pass, the weakest slice first", ["slice", "every layer", *layers], cells, note)


def _of_the_model(run: Run) -> Table:
    slices = _by_slice([result for result in run.results if result.answerer == "model"])
    rows = [[slice, *(passed(results, each) for each in _OF_THE_MODEL.values())] for slice, results in slices]
    note = f"Live, these cases take {run.usage}." if run.usage.calls else ""
    return Table(
        f"The model, replayed: {run.configuration.settings.get('model')}", ["slice", *_OF_THE_MODEL], rows, note
    )


def _against_the_composer(run: Run) -> Table:
    rows = [
        [name, f"{it.before:.0%}", f"{it.after:.0%}", f"{it.low:+.2f} {it.high:+.2f}", f"{it.p:.3f}", it.verdict]
        for name, it in model_against_composer(run).items()
    ]
    title = "The model against the composer (paired permutation test; 95% interval)"
    return Table(title, ["cases", "composer", "model", "interval", "p", "the model"], rows)


def verdict(run: Run) -> str:
    holds = _invariants(run)
    cases = len({result.case.id for result in run.results})
    replayed = sum(result.answerer == "model" for result in run.results)
    counts = f"{cases} cases, {replayed} replayed with the model, {len(run.drafts)} guard drafts, "
    counts += f"{sum(holds.values())} of {len(holds)} invariants hold"
    if run.agent:
        graded = sum(bool(result.scores) for result in run.results)
        counts = f"{graded} of {cases} cases graded; not measured: {', '.join(unmeasured(run))}"
    only = f"only {run.selection}: " if run.selection else ""
    return f"{_VERDICTS[run.exit_code]} ({only}{counts})"


def _invariants(run: Run) -> dict[str, bool]:
    """Tell whether each holds: those of the whole run, those that are checked case by case, and the index's totals."""
    holds = {invariant.name: not invariant.problems for invariant in run.invariants}
    for score in (each for result in run.results for each in result.scores if each.kind == "invariant"):
        holds[str(score.measure)] = holds.get(str(score.measure), True) and not score.failed
    if run.totals:
        holds["totals"] = not any(rule.startswith(TOTALS_BROKEN) for each in run.findings for rule in each.rules)
    return holds


def unmeasured(run: Run) -> list[Layer]:
    """List the layers that were not graded, as released: the route stands for understanding, and guard for review."""
    return [layer for layer in LAYERS if layer not in (*run.graded_layers, "understanding", "review")]


def guard_rates(run: Run) -> dict[str, Rate]:
    held = defaultdict(list)
    for each in run.drafts:
        held[each.draft.truth].append(each.check.verdict == "held")
    return {truth: Rate.of(sum(held[truth]), len(held[truth])) for truth in sorted(held)}


def studies(rows: list[StudyRow]) -> Table:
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


def _by_slice(results: Sequence[Result]) -> Iterator[tuple[str, list[Result]]]:
    plain = [result for result in results if result.case.is_plain]
    for slice in dict.fromkeys(result.case.slice for result in plain):
        yield slice, [result for result in plain if result.case.slice == slice]
    if plain:
        yield "all", plain


def _conversations(run: Run) -> Table:
    turns: dict[tuple[str, SystemName], dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for result in (each for each in run.results if each.case.conversation):
        turns[result.case.slice, result.answerer][result.case.conversation].append(result.is_right)
    rows = [
        [
            *key,
            f"{sum(map(sum, each.values()))}/{sum(map(len, each.values()))}",
            f"{sum(map(all, each.values()))}/{len(each)}",
        ]
        for key, each in turns.items()
    ]
    return Table("Conversations", ["slice", "answerer", "turns right", "right throughout"], rows)


def _asked_for(run: Run) -> Table:
    systems: dict[SystemName, str] = {run.answerer: run.agent or "composer", "model": "model"}

    def cell(results: list[Result], system: SystemName) -> str:
        shares = [each.score(measures.ASKED_FOR).value for each in results if each.answerer == system]
        return f"{fmean(shares):.0%}" if shares else ""

    slices = _by_slice([each for each in run.results if each.value(measures.ASKED_FOR) is not None])
    rows = [[slice, *(cell(results, system) for system in systems)] for slice, results in slices]
    return Table("The share of a reply's words that was asked for", ["slice", *systems.values()], rows)


def retrieval(played: Sequence[Result], k: int) -> Table:
    names, rows = ["hit", *metric_names(k)], []
    for slice, results in _by_slice([each for each in played if each.value(measures.HIT) is not None]):
        scores = {name: [r.score(Measure("retrieval", name)) for r in results] for name in names}
        means = {name: fmean(score.value for score in scores[name]) for name in names}
        ceilings = {name: fmean(score.ceiling for score in scores[name]) for name in names}
        cells = [f"{means[n]:.2f}" + (f"/{ceilings[n]:.2f}" if round(ceilings[n], 2) < 1 else "") for n in names]
        rows.append([slice, *cells, f"{means['R@10'] - means['R@1']:.2f}"])
    header = ["slice", f"hit@{k}", *names[1:], "gap"]
    return Table(
        "Retrieval", header, rows, "After a slash is the ceiling, where it is below 1. The gap is R@10 less R@1."
    )


def _confusion(run: Run) -> Table:
    outcomes = get_args(Outcome)
    counts = Counter(
        (result.case.outcome, routed_to(result))
        for result in run.results
        if result.case.is_plain and result.value(measures.OUTCOME) is not None
    )
    expected = [outcome for outcome in outcomes if any(wanted == outcome for wanted, _ in counts)]
    rows = [[wanted, *(str(counts[wanted, got] or "·") for got in (*outcomes, None))] for wanted in expected]
    return Table("Routing", ["expected ↓ got →", *outcomes, "error"], rows)


def _guard(run: Run) -> Table:
    rows = [[truth, str(rate)] for truth, rate in guard_rates(run).items()]
    return Table("Guard, against the oracle alone", ["drafts", "held (95% interval)"], rows)


def misjudged_drafts(run: Run) -> Table:
    rows = [[it.draft.customer, it.draft.draft, it.draft.truth, it.miss.got] for it in run.drafts if it.fails]
    return Table("Drafts that the guard misjudged", ["customer", "draft", "it is", "the guard"], rows)
