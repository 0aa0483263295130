"""Defines the routes that every deployment has."""

import asyncio
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Request

from atlas.agent.conversation import CONVERSATION_ID
from atlas.errors import UnknownConversationError
from atlas.guard.findings import Check
from atlas.turn import Turn
from atlas.web import bodies
from atlas.web.access import Customer, TheService
from atlas.web.logs import note_turn

ConversationId = Annotated[str, Path(pattern=CONVERSATION_ID)]

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Problem} for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}

public = APIRouter()
signed_in = APIRouter(prefix="/api", responses=_REFUSALS)


@public.get("/healthz")
async def health(service: TheService) -> bodies.Health:
    """Report what is down. It is always 200, as a process with a service down still answers emergencies."""
    # Not on the threads that play turns, which may all be waiting for a model.
    return await asyncio.to_thread(service.health)


@public.get("/api/site")
async def site(service: TheService) -> bodies.Site:
    """Give what the chat page shows before anyone has signed in."""
    declared, is_demo = service.components.domain.declared, service.components.settings.is_demo
    return bodies.Site(title=declared.title or declared.name, suggestions=declared.suggestions, demo=is_demo)


@signed_in.post("/messages")
def send_message(message: bodies.NewMessage, customer: Customer, service: TheService, request: Request) -> bodies.Reply:
    return logged_reply(request, service.conversation(customer, message.conversation).send(message.text))


@signed_in.post("/conversations/{conversation}/confirmation")
def confirm_or_decline(
    conversation: ConversationId, answer: bodies.Confirmation, customer: Customer, service: TheService, request: Request
) -> bodies.Reply:
    """Answer a proposal. It is safe to repeat: the action happens once, and the same reply comes back."""
    return logged_reply(request, service.conversation(customer, conversation).confirm(answer.turn, answer.agree))


@signed_in.get("/conversations/{conversation}")
def read_conversation(conversation: ConversationId, customer: Customer, service: TheService) -> bodies.Transcript:
    turns = service.conversation(customer, conversation).turns()
    if not turns:
        raise UnknownConversationError
    return bodies.Transcript(conversation=conversation, turns=[*map(bodies.Reply.of, turns)])


@signed_in.post("/guard")
def check_draft(body: bodies.DraftToCheck, customer: Customer, service: TheService) -> Check:
    """Check anyone's draft of a reply against the signed-in customer's account."""
    return service.components.check_draft(
        customer, body.draft, question=body.question, receipts=body.receipts, tool_results=body.tool_results
    )


@signed_in.get("/articles/{document:path}")
def read_article(document: str, customer: Customer, service: TheService) -> bodies.Article:
    """Give the article behind a citation, as plain text."""
    chunks = [chunk for chunk in service.components.knowledge_base.chunks if chunk.document == document]
    if not chunks:
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such article. Give a citation's `document`.")
    return bodies.Article(
        title=chunks[0].title.partition(" > ")[0],
        written_by="provider" if chunks[0].trusted else "customer",
        superseded=chunks[0].superseded,
        sections=[
            bodies.Section(id=each.id, heading=each.title.partition(" > ")[2], text=each.text) for each in chunks
        ],
    )


def logged_reply(request: Request, turn: Turn) -> bodies.Reply:
    note_turn(request, turn)
    return bodies.Reply.of(turn)
