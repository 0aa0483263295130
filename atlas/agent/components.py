"""Builds the components that a turn uses. To swap one, assign it before the agent is built."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path

from atlas.agent.stores import Store, store_for
from atlas.agent.toolbox import Toolbox
from atlas.answering.answerer import Answerer, Composer
from atlas.answering.model_answerer import ModelAnswerer
from atlas.answering.prompt import Prompter, answer_prompt
from atlas.answering.review import Review
from atlas.answering.search_tool import search_tool
from atlas.domain.folder import BROADBAND, Domain
from atlas.domain.phrasing import Phrasing
from atlas.errors import AtlasError
from atlas.guard.evidence import Evidence
from atlas.guard.extractor import ClaimExtractor
from atlas.guard.findings import Check
from atlas.guard.guard import Guard
from atlas.guard.provenance import contacts_in
from atlas.guard.reader import ClaimReader
from atlas.limits import checked_draft, checked_evidence, span_as_typed
from atlas.llm.chat_model import ChatModel, connect
from atlas.local_models import LocalModels, local_models, search_models
from atlas.retrieval.knowledge_base import Corpus, KnowledgeBase
from atlas.retrieval.retriever import Retriever
from atlas.retrieval.screening import Screen
from atlas.settings import Settings
from atlas.tools import ReadTools, ToolContext
from atlas.turn import Draft, Passage, Turn
from atlas.understanding.acts import ActClassifier
from atlas.understanding.danger import DangerDetector
from atlas.understanding.model_understanding import ModelUnderstanding
from atlas.understanding.router import Router
from atlas.understanding.understanding import LocalUnderstanding, Understanding
from knowledge.index.vector_store import QdrantServer
from oracle.database import Database
from oracle.errors import DatabaseUnavailableError
from oracle.truth import Oracle, Truth, account_in

_TRUTHS_KEPT = 64
_ARTICLES_TO_VOUCH = 3

# These take seconds to build and hold no customer's state, so the agents of one domain share them.
_danger_detector, _router, _claim_reader = cache(DangerDetector), cache(Router), cache(ClaimReader)
_toolbox, _act_classifier = cache(Toolbox), cache(ActClassifier)


@cache
def _knowledge_base(
    domain: Domain, models: LocalModels, questions: bool, chunk_tokens: int, qdrant: QdrantServer | None
) -> KnowledgeBase:
    return KnowledgeBase(Corpus.of(domain, questions), models, chunk_tokens, qdrant)


@cache
def _own_contacts(knowledge_base: KnowledgeBase) -> list[str]:
    """List the contacts that several of the provider's current articles give. One article could have been planted."""
    current = (each for each in knowledge_base.chunks if each.trusted and not each.superseded)
    given = Counter(contact for _, contact in {(it.document, each) for it in current for each in contacts_in(it.text)})
    return sorted(contact for contact, articles in given.items() if articles >= _ARTICLES_TO_VOUCH)


class Components:
    """Builds each component on first use, so an emergency's reply waits for no index and no database."""

    def __init__(self, domain: Domain, settings: Settings) -> None:
        self.domain, self.settings = domain, settings
        self.local_models = local_models(settings.cache_dir)
        self.screen: Callable[[Passage], Passage] = Screen(self.local_models)
        self.prompt: Prompter = partial(answer_prompt, may_abstain=settings.may_abstain)
        self.review: Callable[[Draft, Turn], str | None] = Review(self.local_models)
        self._truth = lru_cache(_TRUTHS_KEPT)(lambda _turn, customer: self.oracle.truth(customer))

    @cached_property
    def understanding(self) -> Understanding:
        local = LocalUnderstanding(self.domain, self.router, self.acts, self.toolbox)
        threshold = self.settings.understanding_threshold
        return ModelUnderstanding(self.model, local, threshold) if self.model and threshold else local

    @cached_property
    def answerer(self) -> Answerer:
        return ModelAnswerer(self.model, self.settings.tool_rounds) if self.model else Composer()

    @cached_property
    def claim_extractor(self) -> ClaimExtractor:
        return self.claim_reader

    @cached_property
    def danger_detector(self) -> DangerDetector:
        return _danger_detector(self.domain, self.local_models)

    @cached_property
    def acts(self) -> ActClassifier:
        return _act_classifier(self.domain, self.local_models)

    @cached_property
    def router(self) -> Router:
        return _router(self.domain, self.local_models)

    @cached_property
    def oracle(self) -> Oracle:
        database = Database(self.settings.database_url or f"sqlite:///{self.data_folder / 'accounts.sqlite'}")
        database.replace_catalog(self.domain.items)
        return Oracle(database, self.domain.source, self.domain.rules, self.settings.today)

    @cached_property
    def knowledge_base(self) -> KnowledgeBase:
        given = self.settings
        return _knowledge_base(self.domain, search_models(given), given.questions, given.chunk_tokens, self.qdrant)

    @property
    def qdrant(self) -> QdrantServer | None:
        url = self.settings.qdrant_url
        return QdrantServer(url, self.settings.qdrant_api_key) if url else None

    @cached_property
    def retriever(self) -> Retriever:
        return Retriever(self.knowledge_base, self.settings)

    @cached_property
    def model(self) -> ChatModel | None:
        return connect(self.settings) if self.settings.model_url else None

    @cached_property
    def claim_reader(self) -> ClaimReader:
        return _claim_reader(self.domain, self.local_models)

    @cached_property
    def guard(self) -> Guard:
        return Guard(self.domain, self.claim_extractor)

    @cached_property
    def contacts(self) -> list[str]:
        return _own_contacts(self.knowledge_base)

    @cached_property
    def toolbox(self) -> Toolbox:
        return _toolbox(self.domain)

    @cached_property
    def store(self) -> Store:
        return store_for(self.settings.database_url, lambda: self.data_folder)

    @cached_property
    def data_folder(self) -> Path:
        """Name the folder from the domain's path, since a copy keeps its name and must not share its accounts."""
        path = self.domain.folder
        copy = "" if path == BROADBAND.resolve() else f"-{hashlib.sha256(bytes(path)).hexdigest()[:8]}"
        folder = self.settings.data_dir / f"{self.domain.declared.name}{copy}"
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise AtlasError(f"Cannot create {folder}: {error.strerror}. Set ATLAS_DATA_DIR.") from error
        return folder

    def reread(self) -> "Components":
        """Make components with the same settings, from the domain's folder as it is now."""
        # These would keep every earlier reading's index and classifiers in memory.
        for shared in (_danger_detector, _router, _claim_reader, _toolbox, _act_classifier, _knowledge_base):
            shared.cache_clear()
        _own_contacts.cache_clear()
        fresh = Components(Domain(self.domain.folder), self.settings)
        if fresh.domain.declared.name != self.domain.declared.name:
            raise AtlasError("The domain's name has changed, and with it its data folder. Restart the server.")
        fresh.store = self.store
        return fresh

    def require_customer(self, customer: str) -> None:
        # With the accounts out of reach the turn goes ahead, since an emergency must still get its reply.
        with suppress(DatabaseUnavailableError):
            account_in(self.domain.source, customer)

    def check_draft(
        self,
        customer: str,
        draft: str,
        *,
        question: str | None = None,
        receipts: Sequence[str] = (),
        tool_results: Sequence[str] = (),
    ) -> Check:
        """Check anyone's draft against the oracle, and against what its caller knows of the turn around it."""
        text = checked_draft(draft)
        asked, done, results = checked_evidence(question, receipts, tool_results)
        # Its writer may have had sources that the caller did not pass.
        evidence = Evidence(sources=results, receipts=done, question=asked, is_complete=False)
        check = self.guard.check(text, self.oracle.truth(customer), evidence)
        for claim in check.claims:
            claim.span = claim.span and span_as_typed(claim.span, draft)
        for breach in check.breaches:
            breach.span = breach.span and span_as_typed(breach.span, draft)
        return check

    def account(self, turn: Turn) -> Truth:
        """Read the account once a turn, so that an answer is checked against the facts that it was given."""
        return self._truth(turn.id, turn.customer)

    def truth(self, turn: Turn) -> Truth:
        """Give the account, with the record that the turn is about in focus."""
        records = turn.routing.records if turn.routing else []
        return self.account(turn).about(records[0] if len(records) == 1 else None)

    def read_tools(self, turn: Turn) -> ReadTools:
        search = search_tool(turn, lambda query: self._found(turn, query))
        bound = self.toolbox.bound_to(turn.request.route) if self.settings.account_facts else {}
        return ReadTools({search.name: search} | bound, self.tool_context(self.truth(turn)), turn.tool_calls)

    def _found(self, turn: Turn, query: str) -> list[Passage]:
        truth = self.truth(turn)
        named = [truth.catalog[id] for id in turn.request.items]
        return [*map(self.screen, self.retriever.retrieve([query], truth.holdings, named).passages)]

    def tool_context(self, truth: Truth) -> ToolContext:
        return ToolContext(truth, Phrasing(self.domain.declared, truth.catalog, truth.record))
