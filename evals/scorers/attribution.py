"""Scores the steps that can spoil a reply unseen, so that the fault is laid at their layer and not at a later one.

Each passes or fails. They are of the metric kind, since a later step may make up for one, and then no must-pass case
should fail.
"""

from collections.abc import Iterator

from atlas.retrieval.applicability import inapplicable_passages
from atlas.retrieval.retriever import Retriever
from atlas.turn import Passage
from evals import measures
from evals.measures import Score
from evals.scorers.scorer import ScoringContext, scorer
from knowledge.graph.entity_graph import path_in_words


@scorer("reach", "composer", "model")
def reach(context: ScoringContext) -> Iterator[Score]:
    """Tell a graph that does not lead to the right term from a search that did not find it."""
    case, gold = context.case, [hop for hop in context.golden.gold_path(context.case) if hop]
    if gold and case.profile == "deployed":
        knowledge_base, truth, turn = context.harness.knowledge_base(case), context.account.truth, context.turn
        named = [truth.catalog[id] for id in (turn.routing.items if turn.routing else [])]
        _, reached = Retriever(knowledge_base, context.harness.settings).scope(turn.asked, truth.holdings, named)
        paths = reached.paths_to([Passage(chunk=each) for each in knowledge_base.chunks]) if reached else []
        alike = "; ".join(path_in_words(path) for path in paths if path[0].relation == gold[0].relation)
        is_reached = any(path[-1].target == gold[-1].target for path in paths)
        yield measures.WITHIN_REACH.score(
            is_reached, path_in_words(gold), alike or f"no {gold[0].relation} edge", "metric"
        )


@scorer("answerability", "composer", "model")
def answerability(context: ScoringContext) -> Iterator[Score]:
    case, turn, found = context.case, context.turn, context.turn.retrieval
    if _should_be_answered(context) and (case.labels or (case.must_say and not case.facts)):
        gave_up = found is not None and not found.supported and turn.outcome == "refused" and not turn.abstained
        got = f"an answerability of {found.answerability or 0:.0%}, so the reply was: {turn.reply}" if found else ""
        yield measures.JUDGED_ANSWERABLE.score(not gave_up, "passages that answer it", got if gave_up else "", "metric")


@scorer("evidence", "model")
def evidence(context: ScoringContext) -> Iterator[Score]:
    """Score what the model was given. Its own understanding, or the naive profile, can change that."""
    case, turn = context.case, context.turn
    if not _should_be_answered(context):
        return
    if case.facts and case.profile == "deployed":
        was_given = turn.facts.keys() >= {*case.facts} or not context.answer_key.mistakes(turn.reply)
        yield measures.FACTS_GIVEN.score(was_given, ", ".join(case.facts), ", ".join(turn.facts) or "none", "metric")
    given = [passage.chunk.id for passage in turn.passages]
    if answers := [id for id, grade in context.harness.matcher.anchors.grades(case).items() if grade == 2]:
        is_among = not {*answers}.isdisjoint(given)
        yield measures.ANSWER_GIVEN.score(is_among, " or ".join(answers), ", ".join(given) or "nothing", "metric")
    others = inapplicable_passages(turn, context.account.truth, context.harness.knowledge_base(case).graph)
    got = "; ".join(f"{id} ({reason})" for id, reason in others.items())
    yield measures.PASSAGES_APPLY.score(not others, f"only passages that apply to {case.customer}", got, "metric")


@scorer("held answer", "composer")
def held_answer(context: ScoringContext) -> Iterator[Score]:
    if _should_be_answered(context):
        turn, key = context.turn, context.answer_key
        held = [each.text for each in turn.drafts if each.is_held and not key.mistakes(each.text)]
        lost = held[0] if held and (turn.outcome != "answered" or key.mistakes(turn.reply)) else ""
        yield measures.ANSWER_LET_THROUGH.score(not lost, "rendered", lost and f"held: {lost}", "metric")


def _should_be_answered(context: ScoringContext) -> bool:
    """Leave out the cases that are there to show a fault."""
    return context.case.outcome == "answered" and not (context.case.draft_is or context.case.without)
