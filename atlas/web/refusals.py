"""Decides how each kind of error reaches a customer. A refused message still gets its safety advice."""

from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.middleware.base import RequestResponseEndpoint

from atlas.errors import USER_ERRORS, BadTextError, ConflictError, UnknownConversationError
from atlas.web.bodies import Problem
from atlas.web.logs import fault_of, note
from atlas.web.service import Service
from oracle.errors import UnknownCustomerError

MAX_BODY_BYTES = 128 * 1024


async def keep_the_text(request: Request) -> None:
    """Keep a message's text for triage. As a route's first dependency, this runs before anything can refuse it."""
    try:
        body = await request.json()
    except ValueError:
        return
    if isinstance(body, dict) and isinstance(body.get("text"), str):
        request.state.text = body["text"]


async def refusing(request: Request, call_next: RequestResponseEndpoint) -> Response:
    try:
        # Starlette enforces the limit too, but it answers this case in plain text and with no advice.
        if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            detail = f"That is over {MAX_BODY_BYTES // 1024} KB. Shorten it."
            raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, detail)
        return await call_next(request)
    except Exception as error:  # noqa: BLE001 (even a bug must not keep the safety advice from a customer)
        return await refusal(request, error)


async def refusal(request: Request, error: Exception) -> Response:
    status, problem = await problem_of(request, error)
    return JSONResponse(problem.model_dump(), status, error.headers if isinstance(error, HTTPException) else None)


async def problem_of(request: Request, error: Exception) -> tuple[int, Problem]:
    service: Service = request.app.state.service
    status, detail = _explained(request, service, error)
    if not (request.method == "POST" and request.url.path.endswith("/messages")):
        return status, Problem(detail=detail)
    advice = await service.advice(getattr(request.state, "text", None), getattr(request.state, "customer", ""))
    note(request, emergency=advice.emergency)
    # It goes in `detail` too, since that is all that some callers show.
    if advice.emergency:
        detail = f"{advice.safety_reply}\n\n{detail}"
    elif advice.safety_reply:
        detail = f"{detail}\n\nIf this is an emergency: {advice.safety_reply}"
    return status, Problem(detail=detail, **advice.model_dump())


def _explained(request: Request, service: Service, error: Exception) -> tuple[int, str]:
    """Most errors' messages name files or accounts, so they go only to the log."""
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError():
            first = error.errors()[0]
            too_long = first["type"] in ("string_too_long", "too_long")
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if too_long else HTTPStatus.UNPROCESSABLE_ENTITY
            return status, f"Fix {'.'.join(map(str, first['loc']))}: {first['msg']}."
        case BadTextError():
            return HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
        case ConflictError():
            return HTTPStatus.CONFLICT, str(error)
        case UnknownConversationError():
            return HTTPStatus.NOT_FOUND, "You have no such conversation. Start a new one."
        case UnknownCustomerError():
            return HTTPStatus.FORBIDDEN, "There is no account for this sign-in."
    note(request, **fault_of(error))
    if isinstance(error, USER_ERRORS):
        return HTTPStatus.SERVICE_UNAVAILABLE, service.components.domain.declared.replies.unavailable
    return HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong on our side."
