"""Builds the FastAPI app, and decides how each kind of error reaches a customer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.base import RequestResponseEndpoint

from atlas.agent.components import Components
from atlas.errors import USER_ERRORS, BadTextError, ConflictError, UnknownConversationError
from atlas.web import api, demo
from atlas.web.logs import log_request, note
from atlas.web.loopback import only_from_this_machine
from atlas.web.service import Service
from oracle.errors import UnknownCustomerError

MAX_BODY_BYTES = 128 * 1024

# Each holds a connection to the database. Two processes then fit within PostgreSQL's default of 100.
_TURNS_AT_ONCE = 32
_HERE = Path(__file__).parent
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def create_app(components: Components) -> FastAPI:
    app = FastAPI(
        title="Atlas",
        version=version("atlas-support"),
        lifespan=_lifespan,
        max_body_size=MAX_BODY_BYTES,
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = Service(components)
    app.include_router(api.public)
    app.include_router(api.signed_in)
    app.get("/", include_in_schema=False)(_page)
    app.mount("/chat", StaticFiles(directory=_HERE / "chat"))
    if components.settings.is_demo:
        app.include_router(demo.router)
        app.mount("/layers", StaticFiles(directory=_HERE / "layers"))
        app.middleware("http")(only_from_this_machine)
    app.middleware("http")(log_request)
    app.middleware("http")(_with_headers)
    for kind in USER_ERRORS:
        app.exception_handler(kind)(_refusal)
    app.exception_handler(RequestValidationError)(_malformed)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = _TURNS_AT_ONCE
    with app.state.service.warming_up():
        yield


async def _page() -> FileResponse:
    return FileResponse(_HERE / "chat" / "index.html")


async def _with_headers(request: Request, call_next: RequestResponseEndpoint) -> Response:
    response = await call_next(request)
    response.headers.update(_HEADERS)
    return response


async def _refusal(request: Request, error: Exception) -> Response:
    """Turn an error into a response. Most messages name files or accounts, so they go only to the log."""
    match error:
        case BadTextError():
            status, detail = HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
        case ConflictError():
            status, detail = HTTPStatus.CONFLICT, str(error)
        case UnknownConversationError():
            status, detail = HTTPStatus.NOT_FOUND, "You have no such conversation. Start a new one."
        case UnknownCustomerError():
            status, detail = HTTPStatus.FORBIDDEN, "There is no account for this sign-in."
        case _:
            note(request, error=str(error))
            service: Service = request.app.state.service
            status, detail = HTTPStatus.SERVICE_UNAVAILABLE, service.components.domain.declared.replies.unavailable
    return JSONResponse({"detail": detail}, status)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    problem = error.errors()[0]
    too_long = problem["type"] in ("string_too_long", "too_long")
    detail = f"Mend {'.'.join(map(str, problem['loc']))}: {problem['msg']}."
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if too_long else HTTPStatus.UNPROCESSABLE_ENTITY
    return JSONResponse({"detail": detail}, status)
