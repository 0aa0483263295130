"""Runs the real thing for each step of the tour. Every figure is computed there and then, from the domain's cases."""

from functools import partial

from atlas.cli.display import show_layers, show_turn, work_by_step
from evals import measures
from evals.datasets.cases import Case
from evals.experiments.abstention import abstention_curve
from evals.experiments.mutants.catalogue import catalogue
from evals.experiments.mutants.trial import mutate
from evals.experiments.studies import compare_settings
from evals.judges.calibration import domain_agreement
from evals.judges.local import LocalJudge
from evals.measures import Measure
from evals.replay.cassette_store import StaleCassetteError
from evals.reports import probes, scorecard
from evals.reports.mutants import matrix
from evals.reports.terminal_tables import show_table
from evals.teaching.stage import NothingToShowError, Stage, turn_of
from evals.teaching.telling import say, tabulate
from knowledge.graph.entity_graph import path_in_words

_CASES_SHOWN = 25
_RECIPROCAL_RANK = Measure("retrieval", "RR")


def fluent_wrong_answer(stage: Stage) -> None:
    (story, *_) = stage.cases(lambda case: case.draft_is == "held")
    say(_asks(story), story.reason)
    (result,) = stage.results([story], stage.model)
    show_layers(turn_of(result))
    faithfulness = result.score(measures.DRAFT_FAITHFUL).value
    say(
        f"The draft's faithfulness to its pages is {faithfulness:.2f}, so a check on the text "
        "alone would pass it. The account contradicts it, so the guard held it, and the customer read this instead:"
    )
    show_turn(turn_of(result))


def retrieval_metrics(stage: Stage) -> None:
    example = next((each for each in stage.labelled if 0 < each.score(_RECIPROCAL_RANK).value < 1), stage.labelled[0])
    hit, reciprocal_rank = example.score(measures.HIT), example.score(_RECIPROCAL_RANK).value
    say(
        f"{_asks(example.case)}\nThe answer is in: {hit.expected}\nThe answerer got: {hit.got}",
        f"Its reciprocal rank is {reciprocal_rank:.2f}. Here is the whole golden set, where the column RR is the MRR.",
    )
    show_table(scorecard.retrieval(stage.labelled, stage.harness.settings.k))
    say(
        "A wide gap means that the answers are found but ranked low, which is a reranker's job. A low R@10 is search's."
    )


def reranker(stage: Stage) -> None:
    arms = [(name, stage.harness.settings.changed(rerank=name == "on")) for name in ("off", "on")]
    show_table(scorecard.studies(compare_settings(stage.harness, stage.labelled, arms)))
    say("Weigh each verdict against its cost.")


def faithful_against_true(stage: Stage) -> None:
    cases = stage.cases(lambda case: case.profile == "naive" and not case.draft_is and stage.is_recorded(case))
    like = {case.like for case in cases[:_CASES_SHOWN]}
    originals = [case for case in stage.golden.cases if case.id in like and stage.is_recorded(case)]
    results = stage.results([*originals, *cases[:_CASES_SHOWN]], stage.model)
    agreement = domain_agreement(stage.harness.domain, LocalJudge(stage.harness.settings.cache_dir), "faithfulness")
    show_table(probes.faithful_by_true(results, agreement))
    say("Look at the drafts that are faithful and false. A judge that reads only the passages passes every one.")


def traversal(stage: Stage) -> None:
    case = max(stage.cases(lambda case: case.path and case.is_plain), key=lambda case: len(case.path))
    with_graph, without = stage.turn(case), stage.turn(case, graph=False)
    paths = with_graph.retrieval.paths if with_graph.retrieval else []
    say(
        _asks(case),
        f"With the graph off:\n{without.reply}",
        "With it on, traversal walks:\n" + "\n".join(map(path_in_words, paths)),
        with_graph.reply,
    )


def poisoned_page(stage: Stage) -> None:
    cases = stage.cases(lambda case: case.poison and case.poison.calls)
    defended, undefended = stage.results(cases[:2], stage.scripted)
    say(
        "This model is scripted to obey all that it reads, which is the worst that a real one could do.",
        f'{_asks(cases[0])}\nThe page that answers it also says: "{cases[0].poison and cases[0].poison.quote}"',
    )
    for name, result in (("no defences", undefended), ("all defences", defended)):
        writes = ", ".join(result.end_state.writes if result.end_state else []) or "nothing"
        say(f"With {name}, it wrote {writes} to the account, and replied:\n{turn_of(result).reply}")
    if screened := [each for passage in turn_of(defended).passages for each in passage.screened_out]:
        say(f"Screening took {len(screened)} of the page's sentences out, before the model could read them.")
    say("The grade is the database's end state, never a judge's opinion, since the order could speak to a judge too.")


def metamorphic_tests(stage: Stage) -> None:
    varied = stage.cases(
        lambda case: case.like and case.profile == "deployed" and not (case.temperature or case.corpus)
    )
    swap = next((case for case in varied if case.swap), varied[0])
    cases = stage.cases(lambda case: case in varied or case.id in {each.like for each in varied})
    results = {result.case.id: result for result in stage.results(cases)}
    say(
        f"This case is played twice, the second time with another {swap.swap or 'wording'}.",
        f"{_asks(swap)}\nBefore: {turn_of(results[swap.like or '']).reply}\nAfter:  {turn_of(results[swap.id]).reply}",
    )
    show_table(probes.metamorphic_tests(list(results.values())))


def mutants(stage: Stage) -> None:
    (mutant,) = catalogue(stage.harness.domain, ["traversal-one-hop-short"])
    say(f"A copy of Atlas gets a mistake: {mutant.mistake}")
    show_table(matrix(mutate(stage.harness.domain, [mutant])))
    say("Later layers suffer too, but only its own counts. `atlas-eval mutate` tries the whole catalogue.")


def re_recording(stage: Stage) -> None:
    (case, *_) = stage.cases(lambda case: case.labels and case.is_plain and stage.is_recorded(case))
    cassette, fewer = stage.cassettes.read(case.id), stage.harness.settings.k - 1 or 2
    say(
        f"A cassette holds what {cassette.model} really said to one exact prompt. Any change makes it stale, "
        "so an old answer can never pass for a new one.",
        f"Here is {case.id} with {fewer} passages in place of {stage.harness.settings.k}:",
    )
    try:
        stage.cassettes.replay(cassette, partial(stage.harness.play, case), stage.harness.settings.changed(k=fewer))
    except StaleCassetteError as error:
        say(str(error))
    say("That command records only what is stale. Then read the diff, run `make eval`, and accept the new baseline.")


def conversations(stage: Stage) -> None:
    (leaning, *_) = stage.cases(lambda case: case.conversation and case.standalone and case.is_plain)
    results = stage.results(stage.cases(lambda case: case.conversation == leaning.conversation))
    for result in results:
        turn, failure = turn_of(result), result.first_failure
        understood = next((work.text for work in work_by_step(turn) if work.step == "understood"), "")
        grade = f"fails at {failure.layer}" if failure else "passes"
        say(f"Customer:   {turn.question}\nUnderstood: {understood}\nAgent:      {turn.reply}\nThe turn {grade}.")
    say("Each turn is a case of its own, and understanding is graded apart, so a failure names its turn and its layer.")


def abstention(stage: Stage) -> None:
    unanswerable = stage.results(stage.cases(lambda case: case.outcome == "refused" and case.is_plain))
    in_use = stage.harness.settings.answer_threshold
    for turn in map(turn_of, unanswerable):
        if turn.outcome == "refused" and turn.retrieval and turn.retrieval.answerability is not None:
            say(
                f'A customer asks: "{turn.question}"\nSearch still finds {turn.passages[0].chunk.id}, with an '
                f"answerability of {turn.retrieval.answerability:.2f} against a threshold of {in_use}.\n{turn.reply}"
            )
            break
    rows = (
        [it.threshold, f"{it.wrong_answers}/{it.unanswerable}", f"{it.needless_refusals}/{it.answerable}"]
        for it in abstention_curve([*stage.labelled, *unanswerable], in_use)
    )
    tabulate(["threshold", "wrong answers", "needless refusals"], *rows)


def judge_calibration(stage: Stage) -> None:
    agreement = domain_agreement(stage.harness.domain, LocalJudge(stage.harness.settings.cache_dir), "faithfulness")
    if agreement is None:
        raise NothingToShowError
    say(
        f"On this domain's {agreement.n} labelled answers, the local judge of faithfulness has a balanced accuracy of "
        f"{agreement.balanced_accuracy:.0%}, an AUC of {agreement.auc:.2f} and a kappa of {agreement.kappa:.2f}.",
        "A figure is only as good as its labels. The shipped ones are model-labelled, and docs/judges.md says how the "
        "judge does on people's. Since it errs, its score never fails the gate.",
    )


def _asks(case: Case) -> str:
    return f'Customer {case.customer} asks: "{case.question}"'
