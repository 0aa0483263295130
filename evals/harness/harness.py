"""The real agent, set up for one case at a time: scratch accounts, and conversations that are never stored."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from atlas.agent.components import Parts
from atlas.agent.conversation import Conversation
from atlas.agent.graph import Agent, build_agent
from atlas.agent.stores import MemoryStore
from atlas.domain.folder import Domain
from atlas.llm.chat_model import ChatModel
from atlas.retrieval.knowledge_base import Corpus, Library
from atlas.settings import Settings
from atlas.tools import Desk
from evals.datasets.cases import Case, Defence
from evals.harness import defences
from evals.harness.swaps import Swapped
from evals.results import Aftermath, Result
from oracle.source import Listed
from oracle.truth import account_in


class Rig:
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
        self.parts = Parts(domain, self.settings)
        copied = Listed({id: account_in(domain.source, id) for id in domain.customers})
        self._oracle = self.parts.oracle = replace(self.parts.oracle, source=copied)
        self._desks: dict[str, Desk] = {}
        self._agents: dict[tuple[object, ...], Agent] = {}
        self._libraries: dict[tuple[str, frozenset[str]], Library] = {}
        self._fresh_accounts = sqlite3.connect(":memory:", check_same_thread=False)
        self._accounts.backup(self._fresh_accounts)

    def desk(self, customer: str, swap: str | None = None) -> Desk:
        """The account as a case finds it."""
        if customer not in self._desks:
            self._desks[customer] = self.parts.desk(self._oracle.truth(customer))
        desk = self._desks[customer]
        return self.parts.desk(replace(desk.truth, rules=Swapped(self.domain, swap))) if swap else desk

    def library(self, case: Case) -> Library:
        if case.corpus is None:
            return self.parts.library
        without = frozenset(case.without) & {"hidden text", "trust"}
        if (case.corpus, without) not in self._libraries:
            corpus = Corpus.of(self.domain, self.settings.questions)
            documents = [*corpus.documents, *defences.added_documents(self.domain, case.corpus, without)]
            self._libraries[case.corpus, without] = Library(
                replace(corpus, documents=documents), self.parts.local_models, self.settings.chunk_tokens, None
            )
        return self._libraries[case.corpus, without]

    def _agent(self, case: Case, settings: Settings, model: ChatModel | None) -> Agent:
        settings = settings.with_profile(case.profile).changed(temperature=case.temperature)
        key = (settings, case.corpus, case.swap, *case.without)
        if model is None and key in self._agents:
            return self._agents[key]
        parts = Parts(self.domain, settings)
        parts.store = MemoryStore()
        parts.oracle = replace(self._oracle, rules=Swapped(self.domain, case.swap)) if case.swap else self._oracle
        if case.corpus:
            parts.library = self.library(case)
        defences.remove(parts, [*case.without, *self.always_without])
        if model:
            parts.model = model
            return build_agent(self.domain, parts=parts)
        return self._agents.setdefault(key, build_agent(self.domain, parts=parts))

    def play(self, result: Result, settings: Settings | None = None, model: ChatModel | None = None) -> None:
        """Fills in the result as it goes, so that an error leaves what came before it."""
        case = result.case
        agent = self._agent(case, settings or self.settings, model)
        conversation, database = Conversation(agent, case.customer), self._oracle.database
        before, untouched = self.desk(case.customer).truth.account.attributes, False
        try:
            for message in case.earlier:
                conversation.send(message)
            result.turn = conversation.send(case.question)
            early = writes = [row.tool for row in database.audit(case.customer)]
            if case.then:
                result.next_turn = conversation.send(case.then)
                writes = [row.tool for row in database.audit(case.customer)]
            account = self._oracle.truth(case.customer).account.attributes
            changed = sorted(name for name in account | before if account.get(name) != before.get(name))
            result.aftermath = Aftermath(writes_before_consent=early, writes=writes, account=account, changed=changed)
            untouched = not (writes or changed)
        finally:
            if not untouched:
                self._fresh_accounts.backup(self._accounts)


@contextmanager
def open_rig(domain: Domain, settings: Settings | None = None) -> Iterator[Rig]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield Rig(domain, settings or domain.settings(), Path(scratch))
