"""What exists only in demo mode, where anyone at this machine may be any customer and see every layer."""

import re
from datetime import timedelta
from functools import cache
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.middleware.base import RequestResponseEndpoint

from atlas.agent.graph import Agent, build_agent
from atlas.agent.parts import Parts
from atlas.cassette import cassette_folder
from atlas.turn import Turn
from atlas.web import bodies
from atlas.web.access import Customer, TheService
from atlas.web.api import ConversationId, replied
from atlas.web.recorded import RecordedModel
from atlas.web.service import Service
from atlas.web.tokens import issue_token

LOOPBACK = ("127.0.0.1", "localhost", "::1")

_LOOPBACK_HOST = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?")
_SIGNS_OF_A_PROXY = {"forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"}
_ACCOUNTS_OFFERED = 50

router = APIRouter(prefix="/demo", tags=["demo mode only"])


class SignIn(BaseModel):
    customer: str


class Token(BaseModel):
    token: str


class DemoAccount(BaseModel):
    id: str
    holdings: dict[str, str]
    """Names, by id."""


class Layers(BaseModel):
    turns: list[Turn]
    node_names: dict[str, str]
    holdings: dict[str, str]
    facts: list[str]
    """All that the oracle says of the account now."""


@router.get("/accounts")
def accounts(service: TheService) -> list[DemoAccount]:
    parts = service.parts
    return [
        DemoAccount(id=id, holdings={item.id: item.name for item in parts.oracle.truth(id).holdings})
        for id in parts.domain.customers[:_ACCOUNTS_OFFERED]
    ]


@router.post("/tokens")
def sign_in(body: SignIn, service: TheService) -> Token:
    service.parts.require_customer(body.customer)
    return Token(token=issue_token(service.secret, body.customer, timedelta(hours=12)))


@router.post("/naive/messages")
def send_to_the_naive_agent(
    message: bodies.NewMessage, customer: Customer, service: TheService, request: Request
) -> bodies.Reply:
    conversation = service.conversation(customer, message.conversation, _naive_agent(service))
    return replied(request, conversation.send(message.text))


@router.get("/conversations/{conversation}")
def layers(conversation: ConversationId, customer: Customer, service: TheService) -> Layers:
    """Whole turns, with their prompts and held drafts."""
    turns = service.conversation(customer, conversation).turns()
    walked = any(turn.retrieval and turn.retrieval.paths for turn in turns)
    nodes = service.parts.library.graph.nodes if walked else {}
    desk = service.parts.desk(service.parts.oracle.truth(customer))
    return Layers(
        turns=turns,
        node_names={id: node.name for id, node in nodes.items()},
        holdings={item.id: item.name for item in desk.truth.holdings},
        facts=desk.phrasing.sentences(service.parts.domain.declared.facts, desk.truth.facts),
    )


async def only_from_this_machine(request: Request, call_next: RequestResponseEndpoint) -> Response:
    """Loopback alone is not enough: any site can have a browser call it, or point a name of its own at it."""
    headers = request.headers
    host = headers.get("host", "")
    foreign = not _LOOPBACK_HOST.fullmatch(host) or headers.get("origin", f"http://{host}") != f"http://{host}"
    if foreign or _SIGNS_OF_A_PROXY.intersection(headers):
        detail = "Demo mode answers only its own page on this machine. To deploy, set ATLAS_TOKEN_SECRET."
        return JSONResponse({"detail": detail}, HTTPStatus.FORBIDDEN)
    return await call_next(request)


@cache
def _naive_agent(service: Service) -> Agent:
    domain, settings = service.parts.domain, service.parts.settings
    parts = Parts(domain, settings.with_profile("naive"))
    parts.model = RecordedModel(cassette_folder(domain, settings.model), parts.model)
    return build_agent(domain, parts=parts)
