"""Authenticates and rate-limits a request. This is async, so a refusal waits for no worker thread."""

import math
import time
from http import HTTPStatus
from typing import Annotated

import jwt
from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from limits import RateLimitItemPerMinute

from atlas.web.logs import note
from atlas.web.service import Service

_READS_FOR_EACH_MESSAGE = 10
_LONGEST_REASON = 80


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False, bearerFormat="JWT"))]


async def _customer(request: Request, service: TheService, bearer: _Bearer) -> str:
    try:
        if bearer is None:
            raise jwt.InvalidTokenError("There is no bearer token")
        customer = await service.verifier.customer_of(bearer.credentials)
    except jwt.PyJWTError as error:
        note(request, token_refused=str(error)[:_LONGEST_REASON])
        detail = "You are not signed in, or your sign-in has expired. Sign in again."
        raise HTTPException(HTTPStatus.UNAUTHORIZED, detail, {"WWW-Authenticate": "Bearer"}) from error
    request.state.customer = customer
    note(request, customer=customer)
    most = service.components.settings.rate_limit * (_READS_FOR_EACH_MESSAGE if request.method == "GET" else 1)
    limit = RateLimitItemPerMinute(most)
    if not service.limiter.hit(limit, customer):
        wait = max(1, math.ceil(service.limiter.get_window_stats(limit, customer).reset_time - time.time()))
        detail = f"That is more than {most} requests in a minute. Try again in {wait} seconds."
        raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, detail, {"Retry-After": str(wait)})
    return customer


Customer = Annotated[str, Depends(_customer)]
