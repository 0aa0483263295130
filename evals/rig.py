"""The real agent, set up for one case at a time: scratch accounts, and conversations that are never stored."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from langgraph.checkpoint.memory import InMemorySaver

from atlas.agent.conversation import Conversation
from atlas.agent.graph import Agent, build_agent
from atlas.agent.parts import SERIALISER, Parts
from atlas.domain.folder import Domain
from atlas.guard.findings import Check
from atlas.guard.guard import Guard
from atlas.guard.provenance import Evidence
from atlas.settings import Settings
from atlas.tools import Desk
from evals.cases import Case
from evals.results import Aftermath, Result
from oracle.truth import Truth


class NoGuard(Guard):
    """Renders everything, to show what the guard is for."""

    def check(self, draft: str, truth: Truth, evidence: Evidence | None = None) -> Check:
        return Check()


class Rig:
    def __init__(self, domain: Domain, settings: Settings, scratch: Path) -> None:
        self.domain = domain
        # Whatever the environment points at, an eval touches no real account and calls no live model.
        # The accounts are in memory, so a forked process has a copy of its own.
        in_memory = f"file:/{uuid.uuid4().hex}?vfs=memdb"
        database_url = f"sqlite:///{in_memory}&uri=true"
        self.settings = settings.changed(database_url=database_url, model_url=None, api_key=None, data_dir=scratch)
        self._accounts = sqlite3.connect(in_memory, uri=True, check_same_thread=False)
        self.parts = Parts(domain, self.settings)
        self._oracle = self.parts.oracle
        self._desks = {each.id: self.parts.desk(self._oracle.truth(each.id)) for each in domain.accounts}
        self._agents: dict[tuple[Settings, bool], Agent] = {}
        self._fresh_accounts = sqlite3.connect(":memory:", check_same_thread=False)
        self._accounts.backup(self._fresh_accounts)

    def desk(self, customer: str) -> Desk:
        """The account as every case finds it."""
        return self._desks[customer]

    def agent(self, settings: Settings, guard: bool = True) -> Agent:
        if (settings, guard) not in self._agents:
            parts = Parts(self.domain, settings)
            parts.oracle, parts.checkpointer = self._oracle, InMemorySaver(serde=SERIALISER)
            if not guard:
                parts.guard = NoGuard(self.domain, parts.claim_reader, self._oracle.database)
            self._agents[settings, guard] = build_agent(self.domain, parts=parts)
        return self._agents[settings, guard]

    def play(self, result: Result, settings: Settings | None = None) -> None:
        """Fills in the result as it goes, so that an error leaves what came before it."""
        case: Case = result.case
        agent = self.agent((settings or self.settings).with_profile(case.profile), case.guard)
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
            account = database.account(case.customer).attributes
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
