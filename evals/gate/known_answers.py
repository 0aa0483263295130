"""Checks on what the other checks rely on. A wrong metric or a wrong oracle would agree with itself everywhere else."""

import math
from collections.abc import Iterator
from dataclasses import replace

from atlas.turn import Draft, Passage, Request, Retrieval, Turn
from evals.datasets.cases import KnownFacts
from evals.harness.harness import Harness
from evals.metrics import ranking as metrics
from evals.metrics.statistics import Rate, paired_difference
from knowledge.ingest.chunking import Chunk

# Shorter than k, with a miss, two hits of different grades, and two relevant documents that were never found.
_RANKING = ["miss", "helps", "answers"]
_GRADES = {"answers": 2, "helps": 1, "unfound": 1, "also unfound": 1, "miss": 0}
_WORKED_OUT = {
    "P@5": 2 / 5,
    "R@5": 2 / 4,
    "R@2": 1 / 4,
    "Success@1": 0,
    "RR": 1 / 2,
    "AP": (1 / 2 + 2 / 3) / 4,
    "nDCG@10": (1 / math.log2(3) + 2 / 2) / (2 + 1 / math.log2(3) + 1 / 2 + 1 / math.log2(5)),
}

_QUESTION = "Are dogs allowed in the reading room?"
_PASSAGE = "Dogs are allowed in the reading room. They must be kept on a lead."
_IS_ACCEPTED = {
    "Dogs are allowed in the reading room, on a lead.": True,
    "Dogs are not allowed in the reading room.": False,
    "Dogs are allowed in the reading room. Visitors receive free biscuits, warm blankets and a golden collar.": False,
}


def wrong_metrics() -> Iterator[str]:
    # The cases differ far more than the settings do, which only a paired test sees through.
    before = [case / 10 for case in range(10)]
    paired = paired_difference(before, [score + 0.01 for score in before])
    answers = {name: (metrics.metric(name)(_RANKING, _GRADES), right) for name, right in _WORKED_OUT.items()} | {
        "RR with one query of two unanswered": (
            metrics.means({"a": _RANKING}, dict.fromkeys("ab", _GRADES))["RR"],
            1 / 4,
        ),
        "p when all 10 cases gain": (paired.p, 2 / 2**10),
        "the low end of 20 out of 20": (Rate.of(20, 20).low, 20 / (20 + 1.96**2)),
    }
    for name, (got, right) in answers.items():
        if not math.isclose(got, right, abs_tol=1e-4):
            yield f"{name} is {got:.4f}, and should be {right:.4f}"


def wrong_reviews(harness: Harness) -> Iterator[str]:
    """Try the review on a sound draft, a contradiction and an invention. With no model, no case would reach it."""
    passage = Passage(chunk=Chunk(id="dogs#intro", document="dogs", source="dogs.md", title="Dogs", text=_PASSAGE))
    request, found = Request(route="help", intents=[]), Retrieval(passages=[passage], supported=True)
    turn = Turn(customer="", question=_QUESTION, routing=request, retrieval=found)
    for text, is_accepted in _IS_ACCEPTED.items():
        objection = harness.components.review(Draft(author="model", text=text), turn)
        if (objection is None) != is_accepted:
            yield f"{text!r} was {f'rejected, as it {objection}' if objection else 'accepted'}, beside {_PASSAGE!r}"


def wrong_facts(harness: Harness, known: list[KnownFacts]) -> Iterator[str]:
    for each in known:
        if each.customer not in harness.domain.customers:
            yield f"{each.customer} is no account"
            continue
        context = harness.tool_context(each.customer)
        if each.record and each.record not in context.truth.records:
            yield f"{each.record} is no record of {each.customer}"
            continue
        context = context.about(each.record) if each.record else context
        truth = replace(context.truth, today=each.today or context.truth.today)
        for name, right in each.facts.items():
            fact = truth.facts.get(name)
            got = fact and (context.phrasing.values(fact) if isinstance(right, str) and fact.values else fact.holds)
            if got != right:
                yield f"{name} of {each.record or each.customer} on {truth.today} is {got}, and should be {right}"
