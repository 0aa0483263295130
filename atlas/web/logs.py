"""Logs one JSON line for each request. It holds no token, no password, and nobody's words."""

import logging
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, TextIO, cast

import structlog
from fastapi import Request
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from atlas.errors import USER_ERRORS
from atlas.turn import Turn
from atlas.web.output import LossyOutput

EVENT_STREAM = "text/event-stream"

_STAMPS: list[Any] = [structlog.processors.add_log_level, structlog.processors.TimeStamper("iso")]

output = LossyOutput(lambda: sys.stdout)
log = structlog.wrap_logger(
    structlog.WriteLogger(cast(TextIO, output)), [*_STAMPS, structlog.processors.JSONRenderer()]
)

SERVER_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {
            "()": structlog.stdlib.ProcessorFormatter,
            "foreign_pre_chain": _STAMPS,
            "processor": structlog.processors.JSONRenderer(),
        }
    },
    "handlers": {"out": {"class": "logging.StreamHandler", "formatter": "json", "stream": output}},
    "loggers": {
        name: {"handlers": ["out"], "level": logging.WARNING, "propagate": False}
        for name in ("uvicorn", "opentelemetry")
    },
}
"""For the libraries' own warnings, in the same form."""


def note(request: Request, **fields: Any) -> None:
    request.state.logged.update(fields)


def note_turn(request: Request, turn: Turn) -> None:
    fields = turn.model_dump(include={"conversation", "outcome", "answered_by", "fallback", "timings", "usage"})
    note(request, turn=turn.id, drafts_held=sum(draft.is_held for draft in turn.drafts), **fields)


def fault_of(error: Exception) -> dict[str, Any]:
    """Describe an error for the log. A bug's message may quote a customer, so only its kind and place are given."""
    if isinstance(error, USER_ERRORS):
        return {"error": str(error)}
    frames = traceback.extract_tb(error.__traceback__)
    return {"error": type(error).__name__, "at": [f"{frame.filename}:{frame.lineno}" for frame in frames[-5:]]}


@dataclass(frozen=True)
class RequestLog:
    """Writes a request's line as its response starts, or for a stream, as it ends."""

    app: ASGIApp
    count: Callable[[str | None, int], None]
    """Is given each route and status."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        fields: dict[str, Any] = {}
        Request(scope).state.logged, started, is_stream = fields, time.perf_counter(), False

        async def watched(message: Message) -> None:
            nonlocal is_stream
            if message["type"] == "http.response.start":
                fields["status"] = message["status"]
                is_stream = EVENT_STREAM in Headers(raw=message["headers"]).get("content-type", "")
                if not is_stream:
                    await self._write(scope, started, fields)
            await send(message)

        try:
            await self.app(scope, receive, watched)
        finally:
            if is_stream:
                await self._write(scope, started, fields)

    async def _write(self, scope: Scope, started: float, fields: dict[str, Any]) -> None:
        # The route's pattern, since a path or a query is whatever the caller typed.
        route = getattr(scope.get("route"), "path", None)
        write = log.error if fields["status"] >= HTTPStatus.INTERNAL_SERVER_ERROR else log.info
        write(
            "request", method=scope["method"], route=route, ms=round(1000 * (time.perf_counter() - started)), **fields
        )
        self.count(route, fields["status"])
        await output.written()
