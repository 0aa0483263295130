"""Runs a whole evaluation, from the golden set to the gate's findings."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from typing import Literal, TypeVar, get_args

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.retrieval.retriever import Retriever
from atlas.settings import Settings
from evals.datasets.cases import Case, GoldenSet, load_golden_set
from evals.datasets.outputs import FIELD_OF_LAYER, QUESTION_FIELDS, Output
from evals.datasets.soundness import has_its_record, problems_in
from evals.experiments.studies import standing_studies
from evals.gate.baseline import Baseline, load_baseline
from evals.gate.gate import conclude, means_of
from evals.gate.invariants import check_invariants, index_totals
from evals.harness.configuration import configuration_of
from evals.harness.harness import Harness, open_harness
from evals.harness.selection import Selection
from evals.harness.swaps import can_swap
from evals.harness.systems import ComposerSystem, OtherAgent, ReplayedModel, ScriptedModel, System, attempt
from evals.judges.calibration import domain_agreement
from evals.judges.local import LocalJudge
from evals.measures import LAYERS, Layer
from evals.parallel import progress, run_all
from evals.replay.cassette_store import CassetteStore
from evals.replay.on_demand import Tell
from evals.replay.recording import plays_of
from evals.results import DraftResult, Result, Run, SystemName
from evals.runs import run_id
from evals.scorers.scoring import score_results
from evals.scorers.snapshot import snapshot

T = TypeVar("T")
Extent = Literal["whole", "sample", "retrieval"]

_UP_TO_THE_PROMPT = LAYERS[: LAYERS.index("draft")]
_WHAT_IS_PLAYED = {*QUESTION_FIELDS, "profile", "without", "corpus", "poison", "swap", "temperature"}
_CASES_IN_A_SAMPLED_SLICE = 10
_DRAFTS_IN_A_SAMPLE = 150


def evaluate(
    domain: Domain,
    settings: Settings | None = None,
    *,
    holdout: bool = False,
    studies: bool = True,
    extent: Extent = "whole",
    agent: tuple[str, Callable[[Case], Output]] | None = None,
    selection: Selection | None = None,
    tell: Tell | None = None,
) -> Run:
    """Play and score the golden set, and hold the run to its baseline.

    `agent` is another system, with its name. With `tell`, the calls that a scorer's judge lacks are recorded.
    """
    started, name = datetime.now(UTC), agent[0] if agent else None
    baseline, whole = load_baseline(domain, holdout, name), load_golden_set(domain, holdout)
    with open_harness(domain, settings) as harness:
        cassettes = CassetteStore(domain, harness.settings.model, "holdout" if holdout else "")
        golden = _sampled(whole) if extent == "sample" else selection.of(whole) if selection else whole
        unsound = _problems(golden, harness, baseline)
        golden = _what_can_be_played(golden, harness)
        if agent:
            results = _ask(OtherAgent(harness, agent[1]), golden)
        else:
            orphans = cassettes.orphans(plays_of(harness, whole))
            unsound += [f"The cassette {path.name} belongs to no case. Run `{cassettes.command}`." for path in orphans]
            if extent == "retrieval":
                golden = replace(golden, cases=[case for case in golden.cases if case.is_plain], drafts=[])
                # The guard comes after the prompt, and is the slowest layer to set up.
                harness.always_without = ["guard"]
            replayed = (
                [ReplayedModel(harness, cassettes, whole)] if cassettes.is_in_use and extent != "retrieval" else []
            )
            _prepare(harness, golden)
            checks = [partial(harness.check, each.customer, each.draft) for each in golden.drafts]
            drafts = zip(golden.drafts, run_all(checks, "Checking the guard's drafts"), strict=True)
            checked = [DraftResult(draft=draft, check=check) for draft, check in drafts]
            systems: list[System] = [ComposerSystem(harness), *replayed, ScriptedModel(harness)]
            plays = [partial(attempt, system, case) for case in golden.cases for system in systems]
            results = [*filter(None, run_all(plays, "Playing the cases"))]
        if selection and not (results or (golden.drafts and not agent)):
            raise AtlasError(" ".join([f"Nothing that {selection} chooses can be played in this run.", *unsound[:1]]))
        configuration = configuration_of(harness, golden, results, cassettes, of_atlas=not agent)
        run = Run(id=run_id(started), started=started, holdout=holdout, agent=name, configuration=configuration)
        run.results, run.selection = results, str(selection or "")
        run.layers = _reported(results) if agent else _UP_TO_THE_PROMPT if extent == "retrieval" else LAYERS
        _score(run, golden, harness, baseline, tell)
        if not agent:
            run.drafts, run.totals = checked, index_totals(harness.components.knowledge_base)
            run.invariants = check_invariants(harness, golden, results, with_guard="guard" in run.layers)
            run.studies = standing_studies(harness, results) if studies and not (holdout or selection) else []
            if any(result.answerer == "model" for result in results):
                run.agreement = domain_agreement(domain, LocalJudge(harness.settings.cache_dir), "faithfulness")
    conclude(run, _part_that_applies(baseline, run, whole, extent == "whole" and not selection), unsound)
    if extent == "retrieval":
        # It is held to the first layers alone, and still reports the whole baseline, as it was released.
        run.baseline_grid = means_of(baseline)
    return run


def rescore(domain: Domain, saved: Run) -> Run:
    """Score a saved run again with today's scorers and labels, and hold it to today's baseline."""
    started = datetime.now(UTC)
    run = saved.model_copy(update={"id": run_id(started), "started": started, "findings": []}, deep=True)
    baseline, golden = load_baseline(domain, run.holdout, run.agent), load_golden_set(domain, run.holdout)
    with open_harness(domain, domain.settings().changed(k=run.configuration.settings["k"])) as harness:
        _relabel(run.results, golden)
        _score(run, golden, harness, baseline)
        unsound = _problems(golden, harness, baseline)
    return conclude(run, _part_that_applies(baseline, run, golden, run.is_whole), unsound)


def _relabel(results: list[Result], golden: GoldenSet) -> None:
    """Give each result what its case expects today, unless the case would now be played in another way."""
    today = {case.id: case for case in golden.cases}
    for result in results:
        case = today.get(result.case.id, result.case)
        if case.model_dump(include=_WHAT_IS_PLAYED) == result.case.model_dump(include=_WHAT_IS_PLAYED):
            result.case = case


def _problems(golden: GoldenSet, harness: Harness, baseline: Baseline | None) -> list[str]:
    return problems_in(golden, harness, baseline is not None and baseline.leak_check == "exact questions")


def _score(run: Run, golden: GoldenSet, harness: Harness, baseline: Baseline | None, tell: Tell | None = None) -> None:
    has_snapshots = baseline is not None and not run.holdout
    score_results(run.results, golden, harness, run.graded_layers, "" if has_snapshots else snapshot.name, tell)


def _ask(system: System, golden: GoldenSet) -> list[Result]:
    """Play one case after another, since someone else's connections would not survive a fork."""
    return [result for case in progress(golden.cases, "Asking the agent") if (result := attempt(system, case))]


def _reported(results: list[Result]) -> tuple[Layer, ...]:
    """Find the layers that another agent told of for any case. Those are then graded on every case."""
    layers = tuple(each for each in FIELD_OF_LAYER if any(r.turn and each not in r.unreported for r in results))
    if not layers:
        cause = next((result.error for result in results if result.error), "Give at least one.")
        raise AtlasError(f"No output has any of {', '.join(FIELD_OF_LAYER.values())}. {cause}")
    return layers


def _part_that_applies(baseline: Baseline | None, run: Run, golden: GoldenSet, is_whole: bool) -> Baseline | None:
    """Drop from the baseline what a partial run leaves out on purpose. A deleted case stays, so that it is missed."""
    if baseline is None or is_whole:
        return baseline
    known = {Result(case=case, answerer=name).name for case in golden.cases for name in get_args(SystemName)}
    played = {each.name for each in run.results} | {each.name for each in run.drafts}
    if run.selection:
        return baseline.of_cases(played.__contains__, run.graded_layers)
    left_out = (known | {each.name for each in golden.drafts}) - played
    return baseline.of_cases(lambda name: name not in left_out, run.layers)


def _prepare(harness: Harness, golden: GoldenSet) -> None:
    """Fill the caches in batches, which take a fraction of the time that one case after another would."""
    questions = [case.question for case in golden.cases]
    components = harness.components
    components.danger_detector.most_alarming(questions)
    components.router.prepare(questions)
    components.acts.prepare(questions)
    components.local_models.embedder.embed(questions)
    # One search of each index builds it here, once, and not in every forked process.
    for question in {components.knowledge_base.rewriter.is_english(each): each for each in questions}.values():
        components.retriever.retrieve([question])
    for knowledge_base in {harness.knowledge_base(case) for case in golden.cases if case.corpus}:
        Retriever(knowledge_base, harness.settings).retrieve(questions[:1])
    if "guard" not in harness.always_without:
        components.claim_reader.fit()
        components.claim_reader.prepare([each.draft for each in golden.drafts], harness.settings.today or date.today())
        # With a cache this cold, every forked process would load a copy of the model that nothing above has needed.
        if components.local_models.embedder.computed >= len(questions):
            components.local_models.entailment.load()


def _what_can_be_played(golden: GoldenSet, harness: Harness) -> GoldenSet:
    """Leave out a case about an account or a fact that does not exist. It is reported as unsound."""
    known = set(harness.domain.customers)
    cases = [
        case
        for case in golden.cases
        if case.customer in known
        and has_its_record(case, harness)
        and (not case.swap or can_swap(harness.account_of(case.model_copy(update={"swap": None})), case.swap))
    ]
    return replace(golden, cases=cases, drafts=[draft for draft in golden.drafts if draft.customer in known])


def _sampled(golden: GoldenSet) -> GoldenSet:
    """Keep the plain cases that must pass, and an even spread of each slice."""
    plain = [case for case in golden.cases if case.is_plain]
    kept = {case.id for case in plain if case.must_pass}
    for slice in {case.slice for case in plain}:
        kept |= {
            case.id for case in _spread([each for each in plain if each.slice == slice], _CASES_IN_A_SAMPLED_SLICE)
        }
    cases = [case for case in plain if case.id in kept]
    return replace(
        golden,
        cases=cases,
        slices=[],
        recorded=None,
        recorded_for={},
        drafts=_spread(golden.drafts, _DRAFTS_IN_A_SAMPLE),
    )


def _spread(items: list[T], about: int) -> list[T]:
    return items[:: max(1, len(items) // about)]
