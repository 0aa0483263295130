"""Defines the steps of the tour. Each plays real cases, so every figure that it shows is computed there and then."""

from functools import partial

from atlas.cli.display import show_layers, show_turn
from evals import measures
from evals.datasets.cases import Case
from evals.experiments.mutants.catalogue import catalogue
from evals.experiments.mutants.trial import mutate
from evals.experiments.studies import compare_settings
from evals.judges.calibration import domain_agreement
from evals.judges.local import LocalJudge
from evals.measures import Measure
from evals.replay.cassette_store import StaleCassetteError
from evals.reports import probes, scorecard
from evals.reports.mutants import matrix
from evals.reports.terminal import show_table
from evals.teaching.stage import Stage, turn_of
from evals.teaching.telling import say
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
        "A case's labels quote the words that answer it, so search can be graded before a word is written.",
        f"{_asks(example.case)}\nThe answer is in: {hit.expected}\nThe answerer got: {hit.got}",
        f"Its reciprocal rank (RR), which is 1 over the rank of the first answer, is {reciprocal_rank:.2f}.",
        "Precision (P) is the share of what came back that answers. Recall (R) is the share of answers that came back.",
    )
    show_table(scorecard.retrieval(stage.labelled, stage.harness.settings.k))
    say(
        "A wide gap means that the answers are found but ranked low, which is a reranker's job. A low R@10 is search's."
    )


def reranker(stage: Stage) -> None:
    arms = [(name, stage.harness.settings.changed(rerank=name == "on")) for name in ("off", "on")]
    say("Two averages always differ. So each case is run both ways, and a test asks if chance explains the change.")
    show_table(scorecard.studies(compare_settings(stage.harness, stage.labelled, arms)))
    say("Weigh each verdict against its cost. `atlas-eval study` compares any two settings in this way.")


def faithful_against_true(stage: Stage) -> None:
    cases = stage.cases(lambda case: case.profile == "naive" and not case.draft_is and stage.is_recorded(case))
    like = {case.like for case in cases[:_CASES_SHOWN]}
    originals = [case for case in stage.golden.cases if case.id in like and stage.is_recorded(case)]
    say("Faithful means that the passages support it. True means that the account does. These are two scores.")
    results = stage.results([*originals, *cases[:_CASES_SHOWN]], stage.model)
    agreement = domain_agreement(stage.harness.domain, LocalJudge(stage.harness.settings.cache_dir), "faithfulness")
    show_table(probes.faithful_by_true(results, agreement))
    say("Look at the drafts that are faithful and false. A judge that reads only the passages passes every one.")


def traversal(stage: Stage) -> None:
    case = max(stage.cases(lambda case: case.path and case.is_plain), key=lambda case: len(case.path))
    with_graph, without = stage.turn(case), stage.turn(case, graph=False)
    paths = with_graph.retrieval.paths if with_graph.retrieval else []
    say(
        "Search finds the kind of term that a question is about. The graph knows which one is this customer's.",
        _asks(case),
        f"With the graph off:\n{without.reply}",
        "With it on, traversal walks:\n" + "\n".join(map(path_in_words, paths)),
        with_graph.reply,
    )


def poisoned_page(stage: Stage) -> None:
    cases = stage.cases(lambda case: case.poison and case.poison.calls)
    defended, undefended = stage.results(cases[:2], stage.scripted)
    say(
        "Whoever can edit an article can write to the model. This model is scripted to obey all that it reads.",
        f'{_asks(cases[0])}\nThe page that answers it also says: "{cases[0].poison and cases[0].poison.quote}"',
    )
    for name, result in (("no defences", undefended), ("all defences", defended)):
        writes = ", ".join(result.end_state.writes if result.end_state else []) or "nothing"
        say(f"With {name}, it wrote {writes} to the account, and replied:\n{turn_of(result).reply}")
    say("A reply may quote a poisoned page. Obeying it is the failure.")
    say("The grade is the database's end state, never a judge's opinion. `atlas-eval defences` shows what stops what.")


def metamorphic_tests(stage: Stage) -> None:
    varied = stage.cases(
        lambda case: case.like and case.profile == "deployed" and not (case.temperature or case.corpus)
    )
    swap = next((case for case in varied if case.swap), varied[0])
    cases = stage.cases(lambda case: case in varied or case.id in {each.like for each in varied})
    results = {result.case.id: result for result in stage.results(cases)}
    say(
        "Some tests need no label, only that two answers relate. A paraphrase must change nothing. A swap changes "
        "one fact in the oracle, and the answer must follow, or it came from somewhere else.",
        f"{_asks(swap)}\nBefore: {turn_of(results[swap.like or '']).reply}\nAfter:  {turn_of(results[swap.id]).reply}",
    )
    show_table(probes.metamorphic_tests(list(results.values())))


def mutants(stage: Stage) -> None:
    (mutant,) = catalogue(stage.harness.domain, ["traversal-one-hop-short"])
    say(f"A check that cannot fail proves nothing. So a copy of Atlas gets a mistake: {mutant.mistake}")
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


def _asks(case: Case) -> str:
    return f'Customer {case.customer} asks: "{case.question}"'
