"""What exists only in demo mode, where anyone at this machine may be any customer and see every layer."""

from datetime import timedelta
from functools import cache

from fastapi import APIRouter, Request
from pydantic import BaseModel

from atlas.agent.components import Parts
from atlas.agent.graph import Agent, build_agent
from atlas.turn import Turn
from atlas.web import bodies
from atlas.web.access import Customer, TheService
from atlas.web.api import ConversationId, logged_reply
from atlas.web.recorded import RecordedModel
from atlas.web.service import Service
from atlas.web.tokens import issue_token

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
    return logged_reply(request, conversation.send(message.text))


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


@cache
def _naive_agent(service: Service) -> Agent:
    domain, settings = service.parts.domain, service.parts.settings
    parts = Parts(domain, settings.with_profile("naive"))
    parts.model = RecordedModel(domain.suite.cassettes_of(settings.model), parts.model)
    return build_agent(domain, parts=parts)
