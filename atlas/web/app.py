"""Builds the FastAPI app."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.base import RequestResponseEndpoint
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from atlas.agent.components import Components
from atlas.web import api, demo
from atlas.web.chores import Chores
from atlas.web.logs import RequestLog
from atlas.web.loopback import only_from_this_machine
from atlas.web.refusals import MAX_BODY_BYTES, refusal, refusing
from atlas.web.service import Service

# Reads have threads of their own, and each may hold a connection to the database.
_READS_AT_ONCE = 8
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
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service = Service(components)
    app.state.chores = Chores(service)
    app.include_router(api.public)
    app.include_router(api.signed_in)
    if components.settings.metrics:
        app.include_router(api.monitoring)
    app.get("/", include_in_schema=False)(_page)
    app.mount("/chat", StaticFiles(directory=_HERE / "chat"))
    # Each middleware wraps those before it.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.middleware("http")(refusing)
    if components.settings.is_demo:
        app.include_router(demo.router)
        app.mount("/layers", StaticFiles(directory=_HERE / "layers"))
        app.middleware("http")(only_from_this_machine)
    app.add_middleware(RequestLog, count=service.metrics.count_request)
    app.middleware("http")(_with_headers)
    for kind in (HTTPException, RequestValidationError):
        app.exception_handler(kind)(refusal)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    service: Service = app.state.service
    to_thread.current_default_thread_limiter().total_tokens = _READS_AT_ONCE
    service.is_stopping.clear()
    with app.state.chores.running():
        yield
        await service.admission.finish()
        service.tracing.flush()


async def _page() -> FileResponse:
    return FileResponse(_HERE / "chat" / "index.html")


async def _with_headers(request: Request, call_next: RequestResponseEndpoint) -> Response:
    response = await call_next(request)
    response.headers.update(_HEADERS)
    return response
