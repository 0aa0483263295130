"""A whole evaluation, from the golden set to the gate's findings."""

from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from typing import TypeVar

from atlas.domain.folder import Domain
from atlas.retrieval.retriever import Retriever
from atlas.settings import Settings
from evals.datasets.cases import GoldenSet, GuardDraft, load_golden_set
from evals.datasets.soundness import problems_in
from evals.experiments.studies import standing_studies
from evals.gate.baseline import load_baseline
from evals.gate.gate import conclude
from evals.gate.invariants import check_invariants, index_totals
from evals.harness.configuration import configuration_of
from evals.harness.harness import Harness, open_harness
from evals.harness.swaps import can_swap
from evals.harness.systems import Grader, is_for_the_model
from evals.judges.calibration import domain_agreement
from evals.judges.local import LocalJudge
from evals.parallel import progress, run_all
from evals.replay.cassette_store import CassetteStore
from evals.results import BEFORE_A_WORD_IS_WRITTEN, LAYERS, DraftResult, Result, Run
from evals.runs import run_id
from evals.scorers.metamorphic import grade_relations

T = TypeVar("T")

_CASES_IN_A_SAMPLED_SLICE = 10
_DRAFTS_IN_A_SAMPLE = 150


def evaluate(
    domain: Domain,
    settings: Settings | None = None,
    *,
    holdout: bool = False,
    studies: bool = True,
    retrieval_only: bool = False,
    sample: bool = False,
) -> Run:
    started = datetime.now(UTC)
    golden, baseline = load_golden_set(domain, holdout), load_baseline(domain, holdout)
    with open_harness(domain, settings) as harness:
        cassettes = CassetteStore(domain, harness.settings.model, "holdout" if holdout else "")
        orphans = cassettes.orphans({case.id for case in golden.cases if is_for_the_model(case)})
        golden = _sampled(golden) if sample else golden
        problems = problems_in(golden, harness)
        problems += [f"The cassette {path.name} belongs to no case. Run `{cassettes.command}`." for path in orphans]
        replays = cassettes.is_in_use and not retrieval_only
        golden = _what_can_be_played(golden, harness)
        golden, layers = (_tiers_1_and_2(golden), BEFORE_A_WORD_IS_WRITTEN) if retrieval_only else (golden, LAYERS)
        # The guard comes after the prompt, and is the slowest layer to set up.
        harness.always_without = ["guard"] if retrieval_only else []
        grader = Grader(
            harness,
            golden,
            cassettes if replays else None,
            with_snapshots=baseline is not None and not holdout,
            layers=layers,
        )
        _prepare(harness, golden)
        # Before any process is forked, so that each starts with all of the guard's classifiers fitted.
        drafts = [_checked(harness, each) for each in progress(golden.drafts, "Checking the guard's drafts")]
        by_case = run_all([partial(grader.results, case) for case in golden.cases], "Playing the cases")
        results = [result for each in by_case for result in each]
        grade_relations(results)
        run = Run(
            id=run_id(started),
            started=started,
            holdout=holdout,
            layers=layers,
            configuration=configuration_of(harness, golden, results, cassettes),
            totals=index_totals(harness.components.knowledge_base),
            invariants=check_invariants(harness, golden, results, with_guard=not retrieval_only),
            results=results,
            drafts=drafts,
            studies=standing_studies(harness, labelled(results)) if studies and not holdout else [],
            agreement=domain_agreement(domain, LocalJudge(harness.settings.cache_dir), "faithfulness")
            if replays
            else None,
        )
    if baseline and sample:
        played = {each.name for each in results} | {each.name for each in run.drafts}
        baseline = baseline.of_cases(played.__contains__)
    return conclude(run, baseline, problems)


def labelled(results: list[Result]) -> list[Result]:
    return [
        result for result in results if result.case.labels and result.case.is_plain and result.answerer == "composer"
    ]


def _checked(harness: Harness, draft: GuardDraft) -> DraftResult:
    return DraftResult(
        draft=draft, check=harness.components.guard.check(draft.draft, harness.tool_context(draft.customer).truth)
    )


def _prepare(harness: Harness, golden: GoldenSet) -> None:
    """With an empty cache, batches take a fraction of the time that one case after another would."""
    questions = [case.question for case in golden.cases]
    harness.components.router.prepare(questions)
    harness.components.local_models.embedder.embed(questions)
    # One search of each index builds it here, once, and not in every forked process.
    for question in {harness.components.knowledge_base.rewriter.is_english(each): each for each in questions}.values():
        harness.components.retriever.retrieve([question])
    for knowledge_base in {harness.knowledge_base(case) for case in golden.cases if case.corpus}:
        Retriever(knowledge_base, harness.settings).retrieve(questions[:1])
    harness.components.claim_reader.prepare(
        [each.draft for each in golden.drafts], harness.settings.today or date.today()
    )


def _what_can_be_played(golden: GoldenSet, harness: Harness) -> GoldenSet:
    """A case about an account or a fact that does not exist is reported as unsound, and cannot be played."""
    known = set(harness.domain.customers)
    cases = [
        case
        for case in golden.cases
        if case.customer in known and (not case.swap or can_swap(harness.tool_context(case.customer), case.swap))
    ]
    return replace(golden, cases=cases, drafts=[draft for draft in golden.drafts if draft.customer in known])


def _tiers_1_and_2(golden: GoldenSet) -> GoldenSet:
    return replace(golden, cases=[case for case in golden.cases if case.is_plain], drafts=[])


def _sampled(golden: GoldenSet) -> GoldenSet:
    """Of the plain cases, those that must pass and an even spread of each slice."""
    plain = [case for case in golden.cases if case.is_plain]
    kept = {case.id for case in plain if case.must_pass}
    for slice in {case.slice for case in plain}:
        kept |= {
            case.id for case in _spread([each for each in plain if each.slice == slice], _CASES_IN_A_SAMPLED_SLICE)
        }
    cases = [case for case in plain if case.id in kept]
    return replace(golden, cases=cases, slices=[], drafts=_spread(golden.drafts, _DRAFTS_IN_A_SAMPLE))


def _spread(items: list[T], about: int) -> list[T]:
    return items[:: max(1, len(items) // about)]
