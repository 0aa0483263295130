"""Writes to standard output and error so that a full disk, a closed pipe or a stalled reader holds up no request."""

import asyncio
import io
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TextIO

_BACKLOG = 10_000
_SECONDS_FOR_A_WRITE = 0.1


class LossyOutput(io.TextIOBase):
    def __init__(self, stream: Callable[[], TextIO]) -> None:
        self.lost = 0
        """How many writes were dropped."""
        self._stream, self._waiting = stream, queue.Queue[tuple[str, Future[None]]](_BACKLOG)
        self._latest: Future[None] | None = None
        self._writer: threading.Thread | None = None

    def write(self, text: str) -> int:
        if self._writer is None:
            self._writer = threading.Thread(target=self._keep_writing, name="output", daemon=True)
            self._writer.start()
        self._latest = written = Future[None]()
        try:
            self._waiting.put_nowait((text, written))
        except queue.Full:
            self.lost += 1
            written.set_result(None)
        return len(text)

    async def written(self) -> None:
        """Wait a moment for what has been written to get out, so that it is not lost if the process ends."""
        if self._latest:
            await asyncio.wait([asyncio.wrap_future(self._latest)], timeout=_SECONDS_FOR_A_WRITE)

    def _keep_writing(self) -> None:
        while True:
            text, written = self._waiting.get()
            try:
                print(text, end="", file=self._stream(), flush=True)
            except (OSError, ValueError):
                self.lost += 1
            written.set_result(None)
