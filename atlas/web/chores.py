"""Does a server's background work: warming up, reloading, delivering hand-offs and expiring conversations."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict

from atlas.agent import retention
from atlas.web.logs import fault_of, log
from atlas.web.service import Service
from atlas.webhook import Courier

_SECONDS_BETWEEN_WARM_UPS = 3
_SECONDS_BETWEEN_LOOKS = 1
_SECONDS_BETWEEN_EXPIRIES = 600


class Chores:
    def __init__(self, service: Service) -> None:
        self._service, settings = service, service.components.settings
        self._chores: list[tuple[str, Callable[[], None], float]] = [
            ("warming up", service.warm_up, _SECONDS_BETWEEN_WARM_UPS),
            ("reloading", service.reload_if_asked, _SECONDS_BETWEEN_LOOKS),
        ]
        if settings.webhook_url:
            courier = Courier(settings)
            self._chores.append(("delivering", lambda: self._deliver(courier), _SECONDS_BETWEEN_LOOKS))
        if days := settings.retention_days:
            seconds = min(_SECONDS_BETWEEN_EXPIRIES, max(_SECONDS_BETWEEN_LOOKS, days * 24 * 3600))
            self._chores.append(("expiring", lambda: self._expire(days), seconds))

    @contextmanager
    def running(self) -> Iterator[None]:
        """Give each chore a thread. The end waits for their current steps, as exiting under torch aborts Python."""
        threads = [threading.Thread(target=self._repeat, args=chore, daemon=True) for chore in self._chores]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self._service.is_stopping.set()
            for thread in threads:
                thread.join()

    def _repeat(self, name: str, chore: Callable[[], None], seconds: float) -> None:
        last_fault = None
        while not self._service.is_stopping.is_set():
            try:
                chore()
                last_fault = None
            except Exception as error:  # noqa: BLE001 (it is tried again, and logged once for as long as it lasts)
                if (fault := fault_of(error)) != last_fault:
                    log.error(f"{name} failed", **fault)
                last_fault = fault
            self._service.is_stopping.wait(seconds)

    def _deliver(self, courier: Courier) -> None:
        for ticket, failure in courier.deliver(self._service.components):
            self._service.metrics.deliveries.labels("failed" if failure else "delivered").inc()
            (log.warning if failure else log.info)("hand-off", ticket=ticket, failure=failure)
            if self._service.is_stopping.is_set():
                return

    def _expire(self, days: float) -> None:
        deleted = retention.expire(self._service.components, days)
        if deleted.conversations or deleted.tickets:
            log.info("expired", **asdict(deleted))
