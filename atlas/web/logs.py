"""Logs one JSON line for each request. It holds no token, no password, and nobody's words."""

import logging
import time
import traceback
from http import HTTPStatus
from typing import Any

import structlog
from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.middleware.base import RequestResponseEndpoint

from atlas.turn import Turn

_STAMPS: list[Any] = [structlog.processors.add_log_level, structlog.processors.TimeStamper("iso")]

log = structlog.wrap_logger(None, [*_STAMPS, structlog.processors.JSONRenderer()])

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
    "handlers": {"out": {"class": "logging.StreamHandler", "formatter": "json", "stream": "ext://sys.stdout"}},
    "loggers": {"uvicorn": {"handlers": ["out"], "level": logging.WARNING, "propagate": False}},
}
"""For uvicorn's own warnings, in the same form."""


def note(request: Request, **fields: Any) -> None:
    request.state.logged.update(fields)


def note_turn(request: Request, turn: Turn) -> None:
    held = sum(draft.check is not None and draft.check.verdict == "held" for draft in turn.drafts)
    fields = turn.model_dump(include={"conversation", "outcome", "answered_by", "fallback", "timings", "usage"})
    note(request, turn=turn.id, drafts_held=held, **fields)


async def log_request(request: Request, call_next: RequestResponseEndpoint) -> Response:
    request.state.logged, started = {}, time.perf_counter()
    try:
        response = await call_next(request)
    except Exception as error:  # noqa: BLE001 (its message may quote a customer, so only its kind and place are logged)
        frames = traceback.extract_tb(error.__traceback__)
        note(request, error=type(error).__name__, at=[f"{frame.filename}:{frame.lineno}" for frame in frames[-5:]])
        response = JSONResponse({"detail": "Something went wrong on our side."}, HTTPStatus.INTERNAL_SERVER_ERROR)
    write = log.error if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR else log.info
    # The route's pattern, since a path or a query is whatever the caller typed.
    route = getattr(request.scope.get("route"), "path", None)
    milliseconds = round(1000 * (time.perf_counter() - started))
    write(
        "request",
        method=request.method,
        route=route,
        status=response.status_code,
        ms=milliseconds,
        **request.state.logged,
    )
    return response
