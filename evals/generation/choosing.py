"""Chooses what to propose cases from. What the fewest cases cover comes first."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, zip_longest

from atlas.errors import AtlasError, did_you_mean
from evals.datasets.cases import Case
from evals.datasets.review import short_hash
from evals.generation.sources import FromAccount, FromCase, FromPassage, Source
from evals.harness.harness import Harness

_CUSTOMERS_TRIED = 50


def uncovered(harness: Harness, known: Sequence[Case], documents: Sequence[str], facts: Sequence[str]) -> list[Source]:
    """Take passages and account facts by turns: those that are named, or else any."""
    passages, accounts = _passages(harness, known), _accounts(harness, known)
    _require("current article", documents, {each.chunk.document for each in passages})
    _require("fact that an account has", facts, {each.fact for each in accounts})
    if documents or facts:
        passages = [each for each in passages if each.chunk.document in documents]
        accounts = [each for each in accounts if each.fact in facts]
    return [each for each in chain.from_iterable(zip_longest(passages, accounts)) if each]


def families(known: Sequence[Case], ids: Sequence[str], count: int) -> list[Source]:
    single = {case.id: case for case in known if "~" not in case.id}
    _require("case of one question", ids, single)
    return [FromCase(single[id], count) for id in dict.fromkeys(ids)]


def _passages(harness: Harness, known: Sequence[Case]) -> list[FromPassage]:
    labelled = Counter(id for case in known for id in harness.matcher.anchors.grades(case))
    current = [each for each in harness.components.knowledge_base.chunks if each.trusted and not each.superseded]
    # The hash spreads the choice over the whole corpus, and is the same on every run.
    return [*map(FromPassage, sorted(current, key=lambda chunk: (labelled[chunk.id], short_hash(chunk.id))))]


def _accounts(harness: Harness, known: Sequence[Case]) -> list[FromAccount]:
    """List each thing that can be said of an account once, however many accounts it is true of."""
    by_statement: dict[str, FromAccount] = {}
    for customer in harness.domain.customers[:_CUSTOMERS_TRIED]:
        truth = harness.tool_context(customer).truth
        sources = [FromAccount(customer, fact) for fact in truth.facts]
        for key in {record.collection: key for key, record in truth.records.items()}.values():
            sources += [FromAccount(customer, fact, key) for fact in truth.about(key).facts if fact not in truth.facts]
        for source in sources:
            by_statement.setdefault(source.statement(harness), source)
    by_statement.pop("", None)
    asked = Counter((case.customer, fact) for case in known for fact in case.facts)
    of_fact, turns = Counter(fact for _, fact in asked.elements()), {}
    for source in sorted(by_statement.values(), key=lambda it: (asked[it.customer, it.fact], short_hash(it.name))):
        turns[source] = of_fact[source.fact]
        of_fact[source.fact] += 1
    return sorted(turns, key=turns.__getitem__)


def _require(kind: str, names: Sequence[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise AtlasError(f"{name!r} is no {kind}.{did_you_mean(name, known)}")
