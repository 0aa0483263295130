import threading
from contextlib import ExitStack

import pytest

from atlas.agent.components import Components
from atlas.web import service
from atlas.web.app import create_app
from tests.services import SECRET, Caller, serving, wait_until_ready


class Gate:
    """Holds one customer's turns just after their safety check, as a slow model would."""

    def __init__(self, components, customer):
        self.open, self.held, self._inner = threading.Event(), [], components.understanding
        components.understanding, self._customer = self, customer

    def understand(self, message, dialogue, truth):
        if truth.account.id == self._customer:
            self.held.append(message)
            self.open.wait(120)
        return self._inner.understand(message, dialogue, truth)


class Served:
    def __init__(self, stack, components, ready):
        app = create_app(components)
        self.components, self.service, self._stack = components, app.state.service, stack
        self.url = stack.enter_context(serving(app))
        if ready:
            wait_until_ready(self.url)

    def caller(self, customer="M1"):
        return self._stack.enter_context(Caller(self.url, customer))

    def gate(self, customer="M1"):
        gate = Gate(self.components, customer)
        self._stack.callback(gate.open.set)
        return gate


@pytest.fixture
def serve(tiny, monkeypatch):
    """Serves the tiny domain, or another, in this process."""
    # Triage would otherwise give up on a busy machine, and advise in any case.
    monkeypatch.setattr(service, "_SECONDS_FOR_ADVICE", 60)
    with ExitStack() as stack:

        def served(domain=tiny, ready=True, components=None, **settings):
            settings = domain.settings().changed(**{"token_secret": SECRET} | settings)
            return Served(stack, components or Components(domain, settings), ready)

        yield served
