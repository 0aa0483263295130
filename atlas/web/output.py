"""Writes to standard output and error so that a full disk, a closed pipe or a stalled reader holds up no request."""

import io
import queue
import threading
from collections.abc import Callable
from functools import cached_property
from typing import TextIO

_BACKLOG = 10_000
_SECONDS_FOR_A_WRITE = 0.05


class LossyOutput(io.TextIOBase):
    def __init__(self, stream: Callable[[], TextIO]) -> None:
        self.lost = 0
        """How many writes were dropped."""
        self._stream, self._waiting = stream, queue.Queue[tuple[str, threading.Event]](_BACKLOG)

    def write(self, text: str) -> int:
        """Wait a moment for the write, so that a crash loses nothing, unless the reader is already behind."""
        is_behind, is_written = not self._waiting.empty(), threading.Event()
        try:
            self._waiting.put_nowait((text, is_written))
        except queue.Full:
            self.lost += 1
        if self._writer.is_alive() and not is_behind:
            is_written.wait(_SECONDS_FOR_A_WRITE)
        return len(text)

    @cached_property
    def _writer(self) -> threading.Thread:
        thread = threading.Thread(target=self._keep_writing, name="output", daemon=True)
        thread.start()
        return thread

    def _keep_writing(self) -> None:
        while True:
            text, is_written = self._waiting.get()
            try:
                print(text, end="", file=self._stream(), flush=True)
            except (OSError, ValueError):
                self.lost += 1
            is_written.set()
