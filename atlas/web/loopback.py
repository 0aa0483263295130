"""Limits demo mode, which has no sign-in, to its own page on this machine."""

import re
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.middleware.base import RequestResponseEndpoint

LOOPBACK = ("127.0.0.1", "localhost", "::1")

_LOOPBACK_HOST = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?")
_SIGNS_OF_A_PROXY = {"forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"}


async def only_from_this_machine(request: Request, call_next: RequestResponseEndpoint) -> Response:
    """Refuse another origin or host name, since any site can have a browser call loopback."""
    headers = request.headers
    host = headers.get("host", "")
    foreign = not _LOOPBACK_HOST.fullmatch(host) or headers.get("origin", f"http://{host}") != f"http://{host}"
    if foreign or _SIGNS_OF_A_PROXY.intersection(headers):
        detail = "Demo mode answers only its own page on this machine. To deploy, set ATLAS_TOKEN_SECRET."
        return JSONResponse({"detail": detail}, HTTPStatus.FORBIDDEN)
    return await call_next(request)
