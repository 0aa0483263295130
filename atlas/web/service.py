"""Holds what one server process shares between its requests."""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from atlas.agent.components import Components
from atlas.agent.conversation import Conversation
from atlas.agent.graph import Agent, build_agent
from atlas.turn import Turn
from atlas.web.admission import Admission
from atlas.web.bodies import Advice, Health
from atlas.web.health import Checks
from atlas.web.logs import fault_of, log
from atlas.web.metrics import Metrics
from atlas.web.tokens import Verifier
from atlas.web.tracing import OnLayer, Tracing
from atlas.web.triage import Triage, in_any_case
from atlas.web.warm_up import WarmUp
from oracle.errors import DatabaseUnavailableError

_SECONDS_FOR_ADVICE = 0.6


class Service:
    def __init__(self, components: Components) -> None:
        self.components, settings = components, components.settings
        self.verifier, self.limiter = Verifier(settings), MovingWindowRateLimiter(MemoryStorage())
        self.admission, self.tracing = Admission(settings), Tracing(settings)
        self.metrics = Metrics(lambda: self.admission.in_flight)
        self.is_stopping, self.is_asked_to_reload = threading.Event(), False
        self._triage, self._checks, self._warm_up = Triage(self.limiter), Checks(), WarmUp(components)
        self._agent = build_agent(components.domain, components=components)

    def conversation(
        self, customer: str, id: str | None, agent: Agent | None = None, on_layer: OnLayer | None = None
    ) -> Conversation:
        self.components.require_customer(customer)
        return Conversation(agent or self._agent, customer, id, on_layer=on_layer)

    def play(
        self,
        customer: str,
        turn_of: Callable[[OnLayer], Turn],
        headers: Mapping[str, str],
        on_layer: OnLayer | None = None,
    ) -> asyncio.Task[Turn]:
        """Admit a turn, and trace and count it."""
        started, layers = time.perf_counter(), list[str]()

        def watched(next_span: OnLayer) -> Turn:
            def reached(layer: str) -> None:
                for watcher in filter(None, (layers.append, next_span, on_layer)):
                    watcher(layer)

            turn = turn_of(reached)
            # A request that is repeated gets the stored turn, and runs no layer.
            if layers:
                self.metrics.count_turn(turn, time.perf_counter() - started)
            return turn

        return self.admission.submit(customer, lambda: self.tracing.traced(watched, headers))

    async def advice(self, text: str | None, caller: str, seconds: float | None = None) -> Advice:
        """Give the safety advice for a message. `text` is None where the request could not be read."""
        if text is None:
            return in_any_case(self.components)
        return await self._triage.advice(self.components, text, caller, seconds or _SECONDS_FOR_ADVICE)

    async def health(self) -> Health:
        is_starting = bool(self._warm_up.left)
        down = [*await self._checks.down(self.components, is_starting), *self._warm_up.failures]
        status = "degraded" if down else "starting" if is_starting else "ok"
        return Health(status=status, down=list(dict.fromkeys(down)))

    def warm_up(self) -> None:
        self._warm_up.run(self.is_stopping)

    def reload_if_asked(self) -> None:
        """Read the domain's folder again. Turns use the old one until the new one is whole and warm."""
        if not self.is_asked_to_reload:
            return
        self.is_asked_to_reload = False
        try:
            fresh = self.components.reread()
            check_the_domain(fresh)
            warm_up = WarmUp(fresh)
            warm_up.run(self.is_stopping)
            for error in warm_up.failures.values():
                raise error
        except Exception as error:  # noqa: BLE001 (no mistake in the folder may stop the server)
            log.error("not reloaded", **fault_of(error))
            return
        self.components, self._agent, self._warm_up = fresh, build_agent(fresh.domain, components=fresh), warm_up
        log.info("reloaded", documents=len(fresh.domain.documents), left_out=fresh.domain.articles.left_out)


def check_the_domain(components: Components) -> None:
    """Raise for a mistake in the domain's folder, and not for a service that is down."""
    domain = components.domain
    _ = domain.intents, components.danger_detector
    with suppress(DatabaseUnavailableError):
        _ = domain.customers, domain.rules, components.toolbox
