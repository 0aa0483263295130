"""Retrieves the passages that an answerer may use, by searching, reranking and traversing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from atlas.retrieval.answerability import probability_of_an_answer, smallness
from atlas.retrieval.context import in_context
from atlas.retrieval.knowledge_base import KnowledgeBase
from atlas.retrieval.traversal import Reach
from atlas.settings import Settings
from atlas.turn import Context, Passage, Request, Retrieval
from knowledge.index.scope import EVERYTHING, Scope
from knowledge.index.scores import Scores
from knowledge.search.codes import codes_in
from knowledge.search.hybrid import fuse, hybrid_search, relevance, rerank
from knowledge.search.languages import shared_content
from knowledge.search.rewriting import is_in_english
from knowledge.text import content_of, terms
from oracle.tables import Item

CANDIDATES = 20
_LOOK_AHEAD = 30

# When the runner-up is this close, search cannot tell which is meant, and both count as best answers.
_CLOSE_CALL = 0.2
_MOST_ANSWERS = 2
_READ_FOR_COVERAGE = 3
_MOST_ALIKE = 3


@dataclass(frozen=True)
class SearchResults:
    query: str
    candidates: Scores
    scores: Scores
    """After reranking."""
    relevances: Scores
    signals: dict[str, float]
    """The evidence that one of the first results is an answer."""


class Retriever:
    def __init__(self, knowledge_base: KnowledgeBase, settings: Settings) -> None:
        self._knowledge_base, self._settings = knowledge_base, settings

    def retrieve(
        self,
        searches: Sequence[str],
        holdings: Sequence[Item] = (),
        named: Sequence[Item] = (),
        request: Request | None = None,
    ) -> Retrieval:
        """Retrieve for the customer's `holdings`. Items that the question names only widen the search."""
        scope, reach = self.scope(searches[0], holdings, named)
        context = request.context if request else None
        if context and context.wants_something_new:
            scope = scope.model_copy(update={"without_chunks": scope.without_chunks | {*context.cited}})
        if codes := self._knowledge_base.codes.asked_in(searches[0]):
            others = {each.id for each in self._knowledge_base.chunks if not codes & codes_in(each.titled_text)}
            if len(others) == len(self._knowledge_base.chunks):
                return Retrieval(queries=list(searches))
            scope = scope.model_copy(update={"without_chunks": scope.without_chunks | others})
        rankings = [self.rank(search, scope, context=context) for search in searches]
        about_the_account = request is not None and request.route == "account"
        each_search = [self._passages(ranking, reach, about_the_account) for ranking in rankings]
        ordered = sorted((p for passages in each_search for p in passages), key=lambda p: not p.is_best_answer)
        first_of_each = {passage.chunk.id: passage for passage in reversed(ordered)}
        passages = [passage for passage in ordered if first_of_each[passage.chunk.id] is passage][: self._settings.k]
        of_the_request = {
            "off_topic": request.off_topic if request else 0,
            "follows_up": float(context is not None and context.leans),
        }
        return Retrieval(
            queries=[ranking.query for ranking in rankings],
            codes=sorted(codes),
            candidates=list(rankings[0].candidates)[:CANDIDATES],
            reranked=list(rankings[0].scores)[:CANDIDATES],
            paths=reach.paths_to(passages) if reach else [],
            passages=passages,
            signals=max((each.signals | of_the_request for each in rankings), key=probability_of_an_answer),
        )

    def rank(self, question: str, scope: Scope, limit: int = 100, context: Context | None = None) -> SearchResults:
        settings, knowledge_base = self._settings, self._knowledge_base
        question = knowledge_base.codes.respelt(question)
        english = not settings.rewrite or knowledge_base.is_searched_in_english(question)
        query = knowledge_base.rewriter.rewrite(question) if settings.rewrite and english else question
        index = knowledge_base.index if english else knowledge_base.multilingual_index
        vector, own_terms = index.embedder.embed_queries([query])[0], content_of(question) or {*terms(question)}
        if settings.bm25 and english:
            candidates = hybrid_search(index, query, vector, scope, limit, settings.feedback)
        else:
            candidates = index.dense_search(vector, scope, limit)
        if settings.bm25 and not english:
            # Such a question shares words with an English article only by accident, and with others it may not.
            matches = index.sparse_search(query, scope, limit)
            alike = {id: score for id, score in matches.items() if not is_in_english(index.chunks[id].text)}
            candidates = fuse(candidates, alike) if alike else candidates
        if context:
            candidates = in_context(candidates, context, index, scope)
        head = list(candidates)[: settings.rerank_depth]
        reranks = settings.rerank and english
        if context and context.leans and not context.wants_something_new:
            query = f"{context.question} {query}"
            vector = index.embedder.embed_queries([query])[0]
        relevances = relevance(knowledge_base.models.search_reranker, index, query, vector, head) if reranks else {}
        scores = rerank(candidates, relevances)
        signals = {"similarity": knowledge_base.similarity(index, query, vector, head)}
        signals["small_corpus"] = smallness(len(index.chunks))
        if english and scores:
            signals["coverage"] = max(index.coverage(own_terms, id) for id in islice(scores, _READ_FOR_COVERAGE))
        elif scores and index.chunks[next(iter(scores))].document in knowledge_base.foreign_documents:
            first = (index.chunks[id].titled_text for id in islice(scores, _READ_FOR_COVERAGE))
            # With no reranker to object, a small corpus would vouch for any question.
            signals |= {"coverage": shared} if (shared := shared_content(question, first)) else {"small_corpus": 0}
        if relevances:
            signals["relevance"] = max(relevances.values())
        return SearchResults(
            query, candidates, scores, relevances, {name: round(it, 3) for name, it in signals.items()}
        )

    def like(
        self, sentences: Sequence[str], question: str, holdings: Sequence[Item], named: Sequence[Item]
    ) -> list[Passage]:
        """Find the passages that share most words with each sentence, as they apply to the customer."""
        (scope, reach), index = self.scope(question, holdings, named), self._knowledge_base.index
        ids = dict.fromkeys(id for each in sentences for id in index.sparse_search(each, scope, _MOST_ALIKE))
        found = [Passage(chunk=index.chunks[id], via="draft") for id in ids]
        return [reach.as_it_applies(each, index.chunks) if reach else each for each in found]

    def scope(self, question: str, holdings: Sequence[Item], named: Sequence[Item]) -> tuple[Scope, Reach | None]:
        """Find the chunks that apply to the customer, and what the graph leads to from their holdings."""
        items, traverses = [*holdings, *named] if holdings else [], self._settings.graph and holdings
        reach = Reach(self._knowledge_base.graph, question, holdings, named) if traverses else None
        scope = Scope.of((item.kind, item.id) for item in items) if self._settings.filters else EVERYTHING
        return scope.model_copy(update={"without_chunks": reach.chunks_out_of_reach()}) if reach else scope, reach

    def _passages(self, ranking: SearchResults, reach: Reach | None, about_the_account: bool) -> list[Passage]:
        chunks = self._knowledge_base.index.chunks
        found = [
            Passage(chunk=chunks[id], score=score, relevance=ranking.relevances.get(id))
            for id, score in islice(ranking.scores.items(), self._settings.k + _LOOK_AHEAD)
        ]
        kept = found[: self._settings.k]
        if self._settings.filters:
            # Customers' posts read like questions, so they rank well. One is kept only if it came first, and goes last.
            post = [passage for passage in kept[:1] if not passage.chunk.trusted] if len(kept) > 1 else []
            kept = [*[passage for passage in found if passage.chunk.trusted][: len(kept) - len(post)], *post]
        for passage in kept[:_MOST_ANSWERS]:
            passage.is_best_answer = passage.score >= kept[0].score - _CLOSE_CALL
        if reach and about_the_account:
            kept[_MOST_ANSWERS:_MOST_ANSWERS] = reach.own_page(found)
        return reach.with_own_terms(kept, found, chunks) if reach else kept
