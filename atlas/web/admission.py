"""Bounds the work in flight, for each customer and in all. What waits holds no thread, and the excess is refused."""

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, TypeVar

from fastapi import HTTPException

from atlas.settings import Settings

T = TypeVar("T")

_IN_FLIGHT_FOR_EACH_THREAD = 4
# Turns queue for the same local models, so each more that a customer plays at once slows everybody else.
_A_CUSTOMERS_TURNS_FOR_EACH_THREAD = 8
_SECONDS_IN_THE_QUEUE = 60
_RETRY_SOON = {"Retry-After": "5"}


@dataclass
class _Share:
    threads: asyncio.Semaphore
    in_flight: int = 0


class Admission:
    """Belongs to the event loop, so it needs no lock."""

    def __init__(self, settings: Settings) -> None:
        self.is_closed = False
        self._most_each, self._most = settings.turns_per_customer, settings.turns_at_once * _IN_FLIGHT_FOR_EACH_THREAD
        self._pool = ThreadPoolExecutor(settings.turns_at_once, "turn")
        self._threads = asyncio.Semaphore(settings.turns_at_once)
        self._shares: dict[str, _Share] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._waits: set[asyncio.Timeout] = set()

    @property
    def in_flight(self) -> int:
        return len(self._tasks)

    def submit(self, customer: str, work: Callable[[], T]) -> asyncio.Task[T]:
        """Queue the work, or refuse it at once. It goes on if its caller hangs up, and counts until it ends."""
        threads = math.ceil(self._most_each / _A_CUSTOMERS_TURNS_FOR_EACH_THREAD)
        share = self._shares.get(customer) or _Share(asyncio.Semaphore(threads))
        if share.in_flight >= self._most_each:
            detail = f"You have {share.in_flight} messages waiting for an answer. Wait for those, and send this again."
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, detail, _RETRY_SOON)
        if self.is_closed or self.in_flight >= self._most:
            raise _too_busy()

        def release(task: asyncio.Task[T]) -> None:
            self._tasks.remove(task)
            share.in_flight -= 1
            if not share.in_flight:
                del self._shares[customer]
            # If nobody is waiting for it, asyncio would print the error's message, which may quote a customer.
            _ = task.cancelled() or task.exception()

        task = asyncio.create_task(self._run(share, work))
        task.add_done_callback(release)
        self._tasks.add(task)
        self._shares[customer] = share
        share.in_flight += 1
        return task

    def close(self) -> None:
        """Refuse what is waiting, and all that comes after it."""
        self.is_closed = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, share: _Share, work: Callable[[], T]) -> T:
        wait = asyncio.timeout(_SECONDS_IN_THE_QUEUE)
        try:
            async with wait:
                self._waits.add(wait)
                async with share.threads, self._threads:
                    self._waits.remove(wait)
                    wait.reschedule(None)
                    if self.is_closed:
                        raise _too_busy()
                    return await asyncio.wrap_future(self._pool.submit(work))
        except TimeoutError as error:
            if wait.expired():
                raise _too_busy() from error
            raise
        finally:
            self._waits.discard(wait)


def _too_busy() -> HTTPException:
    detail = "We are too busy to answer just now. Please try again in a moment."
    return HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, detail, _RETRY_SOON)
