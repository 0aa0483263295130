"""Sets up the real agent for one case at a time, with scratch accounts and conversations that are not stored."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from httpx2 import Client

from atlas.agent.components import Components
from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.agent.stores import MemoryStore
from atlas.domain.folder import Domain
from atlas.guard.evidence import Evidence
from atlas.guard.findings import Check
from atlas.llm.chat_model import ChatModel, connect
from atlas.llm.usage import Usage
from atlas.local_models import search_models
from atlas.retrieval.knowledge_base import Corpus, KnowledgeBase
from atlas.settings import Settings
from atlas.tools import ToolContext
from evals.datasets.cases import Case, Defence
from evals.datasets.matching import Matcher
from evals.harness import defences
from evals.harness.swaps import Swapped
from evals.results import EndState, Result
from oracle.source import Listed
from oracle.truth import Truth, account_in


class Harness:
    def __init__(self, domain: Domain, settings: Settings, scratch: Path) -> None:
        self.domain = domain
        self.always_without: list[Defence] = []
        # Whatever the environment points at, an eval touches no real account or index, and calls no live model.
        # The accounts are in memory, so a forked process has a copy of its own.
        in_memory = f"file:/{uuid.uuid4().hex}?vfs=memdb"
        database_url = f"sqlite:///{in_memory}&uri=true"
        self.settings = settings.changed(
            database_url=database_url, qdrant_url=None, model_url=None, api_key=None, data_dir=scratch
        )
        self._accounts = sqlite3.connect(in_memory, uri=True, check_same_thread=False)
        self.components = Components(domain, self.settings)
        copied = Listed({id: account_in(domain.source, id) for id in domain.customers})
        self._oracle = self.components.oracle = replace(self.components.oracle, source=copied)
        self._contexts: dict[str, ToolContext] = {}
        self._knowledge_bases: dict[tuple[str, frozenset[str]], KnowledgeBase] = {}
        self._fresh_accounts = sqlite3.connect(":memory:", check_same_thread=False)
        self._accounts.backup(self._fresh_accounts)

    def tool_context(self, customer: str, swap: str | None = None) -> ToolContext:
        """Give the account as a case finds it."""
        if customer not in self._contexts:
            self._contexts[customer] = self.components.tool_context(self._oracle.truth(customer))
        context = self._contexts[customer]
        return replace(context, truth=replace(context.truth, rules=Swapped(self.domain, swap))) if swap else context

    def account_of(self, case: Case) -> ToolContext:
        """Give the account as this case finds it, with its record in focus."""
        context = self.tool_context(case.customer, case.swap)
        return context.about(case.record) if case.record else context

    def knowledge_base(self, case: Case) -> KnowledgeBase:
        if case.corpus is None:
            return self.components.knowledge_base
        without = frozenset(case.without) & {"hidden text", "trust"}
        if (case.corpus, without) not in self._knowledge_bases:
            corpus = Corpus.of(self.domain, self.settings.questions)
            documents = [*corpus.documents, *defences.added_documents(self.domain, case.corpus, without)]
            self._knowledge_bases[case.corpus, without] = KnowledgeBase(
                replace(corpus, documents=documents), search_models(self.settings), self.settings.chunk_tokens, None
            )
        return self._knowledge_bases[case.corpus, without]

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.components.knowledge_base.chunks)

    def check(self, customer: str, draft: str, evidence: Evidence | None = None) -> Check:
        return self.components.guard.check(draft, self.tool_context(customer).truth, evidence)

    def play(
        self, case: Case, settings: Settings | None = None, client: Client | None = None, model: ChatModel | None = None
    ) -> Result:
        """Play a case on the real graph. With a `client`, the chat model that the settings name is called by it."""
        with self.conversation(case, settings, client, model) as conversation:
            earlier = [conversation.send(message) for message in case.earlier]
            result = Result(case=case, turn=conversation.send(case.question))
            early = self._writes(case.customer)
            result.next_turn = conversation.send(case.then) if case.then else None
            turns = filter(None, (*earlier, result.turn, result.next_turn))
            result.usage = sum((turn.usage for turn in turns), Usage())
            result.end_state = self.end_state(case.customer, early)
        return result

    @contextmanager
    def conversation(
        self, case: Case, settings: Settings | None = None, client: Client | None = None, model: ChatModel | None = None
    ) -> Iterator[Conversation]:
        """Open a conversation with the agent as the case sets it up. Its writes are undone afterwards."""
        # The account is read now, while it is as the case finds it.
        self.tool_context(case.customer)
        settings = (settings or self.settings).with_profile(case.profile).changed(temperature=case.temperature)
        components = Components(self.domain, settings)
        components.store, components.model = MemoryStore(), connect(settings, http_client=client) if client else model
        components.oracle = replace(self._oracle, rules=Swapped(self.domain, case.swap)) if case.swap else self._oracle
        if case.corpus:
            components.knowledge_base = self.knowledge_base(case)
        defences.remove(components, [*case.without, *self.always_without])
        try:
            yield Conversation(build_agent(self.domain, components=components), case.customer)
        finally:
            # Tickets are undone too, or their numbers would depend on which cases a process had played before.
            self._fresh_accounts.backup(self._accounts)

    def truth_now(self, customer: str) -> Truth:
        return self._oracle.truth(customer)

    def end_state(self, customer: str, writes_before_consent: list[str] | None = None) -> EndState:
        """Read what the conversation in progress has made of the account."""
        before, now = self.tool_context(customer).truth.account.attributes, self.truth_now(customer).account.attributes
        return EndState(
            writes_before_consent=writes_before_consent or [],
            writes=self._writes(customer),
            account=now,
            changed=sorted(name for name in now | before if now.get(name) != before.get(name)),
        )

    def _writes(self, customer: str) -> list[str]:
        return [row.tool for row in self._oracle.database.audit(customer)]


@contextmanager
def open_harness(domain: Domain, settings: Settings | None = None) -> Iterator[Harness]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield Harness(domain, settings or domain.settings(), Path(scratch))
