"""Checks what must hold exactly, which is tier 1. Prompts are left to their scorer, as they go case by case."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from atlas.agent.toolbox import writes
from atlas.domain.engine_intents import engine_intents
from atlas.domain.folder import Domain
from atlas.domain.schema import Replies, Route
from atlas.guard.evidence import Evidence
from atlas.retrieval.knowledge_base import KnowledgeBase
from atlas.turn import Request
from evals.datasets.cases import Case, GoldenSet
from evals.gate.article_figures import figures_against_catalog
from evals.gate.known_answers import wrong_facts, wrong_metrics, wrong_reviews
from evals.harness.harness import Harness
from evals.harness.swaps import verdicts_that_do_not_follow
from evals.measures import CheckedLayer
from evals.parallel import run_all
from evals.results import Invariant, Result
from knowledge.ingest.chunking import SPECIAL_TOKENS
from oracle.tables import Item

_SEARCHES_REPEATED = 20
_MOST_CUSTOMERS = 20


def check_invariants(harness: Harness, golden: GoldenSet, results: list[Result], with_guard: bool) -> list[Invariant]:
    checks: list[tuple[CheckedLayer, str, Iterator[str]]] = [
        ("metrics", "the metrics give the answers that were worked out", wrong_metrics()),
        ("index", "every document is in the index", _missing_from_index(harness)),
        (
            "index",
            "every chunk fits the embedder and has the prompt's fields",
            _unsound_chunks(harness.components.knowledge_base),
        ),
        ("index", "the articles' figures agree with the catalog", figures_against_catalog(harness)),
        ("retrieval", "search is repeatable", _unrepeatable(harness, golden.cases)),
        ("retrieval", "search honours its filters", _past_the_filters(harness, results)),
        ("traversal", "traversal opens no exception that is for others", _others_exceptions(harness, results)),
        ("action", "only the action route reaches a tool that writes", _writes_within_reach(harness)),
    ]
    if golden.known_facts:
        checks.append(("facts", "the oracle gives the known facts", wrong_facts(harness, golden.known_facts)))
    if with_guard:
        contexts = [harness.tool_context(customer) for customer in harness.domain.customers[:_MOST_CUSTOMERS]]
        checks += [
            ("guard", "every reply passed the guard", _unguarded(harness.domain, results)),
            ("review", "the review gives the verdicts that were worked out", wrong_reviews(harness)),
            ("guard", "the fixed replies pass the guard", _held_fixed_replies(harness)),
            (
                "guard",
                "the guard's verdict follows a swap of each fact",
                verdicts_that_do_not_follow(harness.components, contexts),
            ),
        ]
    found: list[list[str]] = run_all([partial(list, problems) for *_, problems in checks], "Checking the invariants")
    return [
        Invariant(name=name, layer=layer, problems=each) for (layer, name, _), each in zip(checks, found, strict=True)
    ]


def index_totals(knowledge_base: KnowledgeBase) -> dict[str, int]:
    count = knowledge_base.models.search_embedder.count_tokens
    return {
        "chunks": len(knowledge_base.chunks),
        "tokens": sum(count(chunk.titled_text) for chunk in knowledge_base.chunks),
    }


def _missing_from_index(harness: Harness) -> Iterator[str]:
    knowledge_base = harness.components.knowledge_base
    stored = knowledge_base.index.store.stored_ids()
    indexed = {chunk.document for chunk in knowledge_base.chunks if chunk.id in stored}
    yield from harness.domain.articles.left_out.values()
    yield from (f"{each.source} is not in the index" for each in harness.domain.documents if each.id not in indexed)
    yield from (
        f"{id} is in only one of the index and the corpus" for id in sorted(stored ^ knowledge_base.index.chunks.keys())
    )


def _unsound_chunks(knowledge_base: KnowledgeBase) -> Iterator[str]:
    embedder = knowledge_base.models.search_embedder
    if len(knowledge_base.index.chunks) != len(knowledge_base.chunks):
        yield "two chunks share an id"
    for chunk in knowledge_base.chunks:
        if (tokens := embedder.count_tokens(chunk.titled_text) + SPECIAL_TOKENS) > embedder.max_tokens:
            yield f"{chunk.id} has {tokens} tokens, and the embedder reads {embedder.max_tokens}"
        if not (chunk.title and chunk.text and chunk.source):
            yield f"{chunk.id} lacks a title, text or source"


def _unrepeatable(harness: Harness, cases: list[Case]) -> Iterator[str]:
    labelled = [case for case in cases if case.labels and case.is_plain]
    for case in labelled[:: max(1, len(labelled) // _SEARCHES_REPEATED)]:
        holdings = harness.tool_context(case.customer).truth.holdings
        first, second = (harness.components.retriever.retrieve([case.question], holdings) for _ in range(2))
        if first != second:
            yield f"{case.id}: two searches gave {first.reranked[:5]} and {second.reranked[:5]}"


def _past_the_filters(harness: Harness, results: list[Result]) -> Iterator[str]:
    """Find leaks past the filter by the documents' own front matter, not by the filter that is under test."""
    documents = {document.id: document for document in harness.domain.documents}
    for result in results:
        turn = result.turn
        if not (turn and turn.retrieval and turn.routing) or result.case.profile != "deployed" or result.case.corpus:
            continue
        items = _items_in_play(harness, result, turn.routing)
        for id in dict.fromkeys([*turn.retrieval.candidates, *(passage.chunk.id for passage in turn.passages)]):
            document = documents[id.rpartition("#")[0]]
            if document.superseded_by:
                yield f"{result.name}: {id} is superseded"
            for kind, allowed in document.applies_to.items():
                theirs = {item.id for item in items if item.kind == kind}
                if theirs and allowed and theirs.isdisjoint(allowed):
                    yield f"{result.name}: {id} is for another {kind}"


def _others_exceptions(harness: Harness, results: list[Result]) -> Iterator[str]:
    nodes = harness.components.knowledge_base.graph.nodes
    for result in results:
        turn = result.turn
        if turn and turn.retrieval and turn.routing:
            theirs = {item.id for item in _items_in_play(harness, result, turn.routing)}
            for hop in (hop for path in turn.retrieval.paths for hop in path):
                if (opener := nodes[hop.target].only_with) and opener not in theirs:
                    yield f"{result.name}: {hop.target} is only for {opener}"


def _items_in_play(harness: Harness, result: Result, routing: Request) -> list[Item]:
    """List the items that the customer has, and those that their message names."""
    truth = harness.tool_context(result.case.customer, result.case.swap).truth
    return [*truth.holdings, *(truth.catalog[id] for id in routing.items)]


def _writes_within_reach(harness: Harness) -> Iterator[str]:
    for route in get_args(Route):
        for name, tool in harness.components.toolbox.bound_to(route).items():
            if route != "action" and writes(tool):
                yield f"{route} reaches {name}"


def _unguarded(domain: Domain, results: list[Result]) -> Iterator[str]:
    """Find each reply that is neither a rendered draft nor, word for word, a fixed reply, whatever its author."""
    fixed = _fixed_replies(domain)
    for result in results:
        for turn in filter(None, (result.turn, result.next_turn)):
            rendered = [draft.text for draft in turn.drafts if draft.check and draft.check.verdict == "rendered"]
            reference = domain.declared.replies.ticket.format(ticket=turn.ticket)
            # A preview that is shown again was guarded in the turn that proposed it.
            previews = [f"{call.result} {domain.declared.replies.confirm}" for call in turn.tool_calls if call.key]
            is_guarded = turn.answer in rendered or turn.answer.removesuffix(f" {reference}") in fixed
            if not is_guarded or any(note not in (*fixed, *previews) for note in turn.notes):
                yield f"{result.name}: {turn.reply!r}"


def _held_fixed_replies(harness: Harness) -> Iterator[str]:
    """Check each that the domain wrote, with no evidence to vouch for it. Its phone numbers are the provider's word."""
    engines = [
        *Replies().model_dump().values(),
        *(each.reply for each in engine_intents(harness.domain.declared.locale).values()),
    ]
    for customer in harness.domain.customers[:_MOST_CUSTOMERS]:
        for reply in (each for each in _fixed_replies(harness.domain) if each not in engines):
            check = harness.check(customer, reply, Evidence(sources=[]))
            check.breaches = [
                each for each in check.breaches if each.rule in ("action_not_performed", "other_customer")
            ]
            if check.verdict == "held":
                yield f"held for {customer}: {reply!r}"


def _fixed_replies(domain: Domain) -> list[str]:
    of_intents = (text for intent in domain.intents.values() for text in (intent.reply, intent.offer) if text)
    return [*domain.declared.replies.model_dump().values(), *of_intents]
