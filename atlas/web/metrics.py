"""Counts what one server process does, for Prometheus. No label holds a customer or their words."""

from collections.abc import Callable
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from atlas.turn import Outcome, Turn
from atlas.web.logs import output

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120)


class Metrics:
    def __init__(self, in_flight: Callable[[], int]) -> None:
        self.registry = registry = CollectorRegistry()
        self._requests = Counter("atlas_requests", "HTTP requests.", ["route", "status"], registry=registry)
        self._turns = Counter("atlas_turns", "Turns that ended in a reply.", ["outcome"], registry=registry)
        self._held = Counter("atlas_drafts_held", "Drafts that the guard held.", registry=registry)
        self._fallbacks = Counter("atlas_fallbacks", "Turns that did without a part.", registry=registry)
        self._seconds = Histogram(
            "atlas_turn_seconds", "A turn's latency, with its wait in the queue.", buckets=_SECONDS, registry=registry
        )
        self._layer_seconds = Histogram(
            "atlas_layer_seconds", "Each layer's share of a turn.", ["layer"], buckets=_SECONDS, registry=registry
        )
        self.thumbs_down = Counter("atlas_thumbs_down", "Replies that a customer marked down.", registry=registry)
        self.deliveries = Counter("atlas_deliveries", "Posts to the webhook.", ["result"], registry=registry)
        Gauge("atlas_turns_in_flight", "Turns that are playing or waiting.", registry=registry).set_function(in_flight)
        Gauge("atlas_log_lines_lost", "Lines that the log did not take.", registry=registry).set_function(
            lambda: output.lost
        )
        # A series that first appears at 1 shows no increase, so the first emergency would raise no alert.
        for outcome in get_args(Outcome):
            self._turns.labels(outcome)

    def count_request(self, route: str | None, status: int) -> None:
        self._requests.labels(route or "other", int(status)).inc()

    def count_turn(self, turn: Turn, seconds: float) -> None:
        self._turns.labels(turn.outcome).inc()
        self._held.inc(sum(draft.is_held for draft in turn.drafts))
        self._fallbacks.inc(turn.fallback is not None)
        self._seconds.observe(seconds)
        for layer, milliseconds in turn.timings.items():
            self._layer_seconds.labels(layer).observe(milliseconds / 1000)
