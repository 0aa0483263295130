"""Holds one server process's agent, its key for tokens, and each customer's recent requests."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from typing import Literal

from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from pydantic import SecretStr

from atlas.agent.components import Components
from atlas.agent.conversation import Conversation
from atlas.agent.graph import Agent, build_agent
from atlas.errors import USER_ERRORS
from atlas.web.bodies import Health
from knowledge.index.vector_store import check_server


class Service:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.secret = components.settings.token_secret or SecretStr(secrets.token_urlsafe(32))
        self.limiter = MovingWindowRateLimiter(MemoryStorage())
        self._agent = build_agent(components.domain, components=components)
        self._is_warm, self._is_stopping = threading.Event(), threading.Event()

    def conversation(self, customer: str, id: str | None, agent: Agent | None = None) -> Conversation:
        self.components.require_customer(customer)
        return Conversation(agent or self._agent, customer, id)

    @contextmanager
    def warming_up(self) -> Iterator[None]:
        """Warm up in the background. The end waits for the current step, as exiting under torch aborts Python."""
        thread = threading.Thread(target=self.warm_up, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._is_stopping.set()
            thread.join()

    def warm_up(self) -> None:
        """Load everything ahead of the first customer. What is down now is tried again when a turn needs it."""
        components = self.components
        meanings = [fact.meaning for fact in components.domain.declared.facts.values() if fact.meaning]
        steps: list[Callable[[], object]] = [
            lambda: components.danger_detector.detect("hello"),
            lambda: components.router.prepare(["hello"]),
            lambda: components.acts.prepare(["hello"]),
            lambda: components.retriever.retrieve(["hello"]),
            lambda: components.claim_reader.prepare(meanings, date.today()),
            lambda: components.guard.check(" ".join(meanings), components.oracle.truth(components.domain.customers[0])),
        ]
        for step in steps:
            if self._is_stopping.is_set():
                return
            with suppress(*USER_ERRORS):
                step()
        self._is_warm.set()

    def health(self) -> Health:
        qdrant_url = self.components.settings.qdrant_url
        checks: dict[Literal["database", "index"], Callable[[], object]] = {
            "database": lambda: self.components.oracle.database.ping(),
            "index": lambda: check_server(qdrant_url) if qdrant_url else None,
        }
        down = [name for name, check in checks.items() if not _passes(check)]
        return Health(status="degraded" if down else "ok" if self._is_warm.is_set() else "starting", down=down)


def _passes(check: Callable[[], object]) -> bool:
    try:
        check()
    except USER_ERRORS:
        return False
    return True
