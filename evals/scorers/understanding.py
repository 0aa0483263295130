"""Scores understanding by itself: the act, the items meant, and the question as it would stand alone."""

from collections.abc import Iterator

from evals import measures
from evals.measures import Score
from evals.scorers.scorer import ScoringContext, scorer
from evals.scorers.wording import alternatives, says


@scorer("understanding", "composer", "model")
def understanding(context: ScoringContext) -> Iterator[Score]:
    case, turn, request = context.case, context.turn, context.turn.routing
    if not (case.act or case.items or case.standalone):
        return
    act, items = (request.act, request.items) if request else ("", [])
    # A question that leans on a topic is searched for together with it.
    topic = f" ({request.context.question})" if request and request.context and request.context.leans else ""
    names = [context.account.truth.catalog[id].name for id in items]
    standalone, wanted = f"{turn.asked}{topic}", alternatives(case.standalone)
    missed = [f"the act {case.act}"] if case.act not in (None, act) else []
    missed += [f"the item {id}" for id in case.items if id not in items]
    missed += [" or ".join(it) for it in wanted if not any(says(" ".join([standalone, *names]), each) for each in it)]
    yield measures.UNDERSTOOD.score(not missed, "; ".join(missed), f"{act} {items}: {standalone}")
