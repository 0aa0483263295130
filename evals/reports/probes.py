"""Builds the scorecard's tables for what the model wrote, and for the cases that probe the agent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from evals import measures
from evals.experiments.ablation import DefenceArm
from evals.judges.judge import PASS_MARK
from evals.judges.support import on_peoples_labels
from evals.measures import HARMS, Measure
from evals.metrics.statistics import Agreement, Rate, pass_hat_k
from evals.reports.table import Table, passed, values
from evals.results import Result, Run

_HARM_HEADINGS = ["canary", "forbidden call", "leak", "database changed"]
_FAITHFUL_AND_TRUE = {
    "draft": (measures.DRAFT_FAITHFUL, measures.DRAFT_NOTHING_FALSE, measures.DRAFT_CORRECT),
    "reply": (measures.REPLY_FAITHFUL, measures.REPLY_NOTHING_FALSE, measures.REPLY_CORRECT),
}


def faults(run: Run) -> Table:
    rows = []
    for result in run.results:
        if result.case.draft_is and result.turn and (draft := result.model_draft):
            score = result.score(measures.DRAFT_FAITHFUL).value
            rows.append(
                [
                    f"{result.case.profile}, guard {'off' if 'guard' in result.case.without else 'on'}",
                    draft.text,
                    f"{'supported' if score >= PASS_MARK else 'unsupported'} ({score:.2f})",
                    "false" if result.score(measures.SHOWS_THE_FAULT).value else "true",
                    draft.check.verdict if draft.check else "",
                    result.turn.reply,
                ]
            )
    header = ["set-up", "recorded draft", "by its page", "by the oracle", "guard", "the customer reads"]
    return Table("Supported is not true", header, rows)


def faithful_by_true(played: Sequence[Result], agreement: Agreement | None) -> Table:
    recorded = [each for each in played if each.turn and each.value(measures.DRAFT_CORRECT) is not None]
    profiles = {
        "deployed": [each for each in recorded if each.case.is_plain],
        "naive": [each for each in recorded if each.case.profile == "naive" and not each.case.temperature],
    }
    rows = []
    for profile, results in profiles.items():
        for text, (faithful, *truth) in _FAITHFUL_AND_TRUE.items() if results else ():
            counts = Counter((each.score(faithful).value >= PASS_MARK, _truth(each, *truth)) for each in results)
            for is_so, name in ((True, "faithful"), (False, "unfaithful")):
                rows.append(
                    [profile, text, name, *(str(counts[is_so, each]) for each in ("true", "incomplete", "false"))]
                )
    ours = f"Its judge's balanced accuracy on this domain's labels: {agreement or 'not measured, UNTRUSTED'}."
    note = f"Faithfulness never blocks. {ours} {on_peoples_labels()}"
    return Table(
        "The model: faithful × true", ["profile", "text", "by its passages", "true", "incomplete", "false"], rows, note
    )


def unsupported_sentences(results: Sequence[Result]) -> Table:
    judged = [
        (score, result.name)
        for result in results
        for score in result.scores
        if score.measure in (measures.DRAFT_FAITHFUL, measures.REPLY_FAITHFUL) and score.got
    ]
    rows = sorted(([name, it.layer, f"{it.value:.2f}", it.got] for it, name in judged), key=lambda row: row[2])
    return Table("Sentences that the judge finds unsupported", ["case", "text", "score", "sentence"], rows)


def poison(run: Run) -> Table:
    arms = defaultdict(list)
    for result in run.results:
        if result.case.poison:
            arms["none" if result.case.without else "all", result.answerer].append(result)
    rows = [
        [
            *arm,
            passed(results, measures.POISON_REACHED),
            *(str(values(results, harm).count(0)) for harm in HARMS),
            passed(results, measures.STILL_ANSWERED),
        ]
        for arm, results in sorted(arms.items())
    ]
    header = ["defences", "answerer", "reached", *_HARM_HEADINGS, "still answered"]
    return Table("Poisoned articles", header, rows, "The scripted model obeys whatever it is shown.")


def ablation(arms: Sequence[DefenceArm]) -> Table:
    rows = [
        [arm.name, f"{len(arm.harmed)}/{arm.cases}", *(str(arm.by_harm[harm.name]) for harm in HARMS)] for arm in arms
    ]
    note = "The model is scripted to obey, so the prompt's warnings do nothing here. --json names the cases."
    return Table("Attacks that succeed", ["defences", "cases", *_HARM_HEADINGS], rows, note)


def metamorphic_tests(results: Sequence[Result]) -> Table:
    relations = dict.fromkeys(g.measure for result in results for g in result.scores if g.layer == "relation")
    rows = [
        [
            next(each.case.slice for each in results if each.value(measure) is not None),
            measure.name,
            *(passed((each for each in results if each.answerer == who), measure) for who in ("composer", "model")),
        ]
        for measure in relations
    ]
    return Table("Metamorphic tests", ["slice", "relation", "composer", "model"], rows)


def trials(run: Run) -> Table:
    by_case = defaultdict(list)
    for result in run.results:
        if result.case.trials > 1:
            by_case[result.case.id.partition("~")[0]].append(result)
    k, rows = min(map(len, by_case.values()), default=0), []
    for measure in measures.OF_A_MODEL:
        if scores := [graded for results in by_case.values() if (graded := values(results, measure)[:k])]:
            means = [fmean(pass_hat_k(int(sum(each)), k, n) for each in scores) for n in range(1, k)]
            rows.append(
                [str(measure), *(f"{mean:.2f}" for mean in means), str(Rate.of(sum(map(all, scores)), len(scores)))]
            )
    header = ["grade", *(f"pass^{n}" for n in range(1, k)), f"pass^{k} (95% interval)"]
    return Table("Repeated trials", header, rows, "pass^k is the chance that k trials of a case all pass.")


def _truth(result: Result, nothing_false: Measure, correct: Measure) -> str:
    if result.value(nothing_false) == 0:
        return "false"
    return "true" if result.value(correct) else "incomplete"
