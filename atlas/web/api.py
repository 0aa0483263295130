"""Defines the routes that every deployment has."""

from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from atlas.agent.conversation import CONVERSATION_ID
from atlas.errors import UnknownConversationError
from atlas.guard.findings import Check
from atlas.turn import Turn
from atlas.web import bodies
from atlas.web.access import Customer, TheService
from atlas.web.messages import IdempotencyKey, answer, logged_reply
from atlas.web.refusals import keep_the_text
from atlas.web.tracing import OnLayer
from oracle.flags import THUMBS_DOWN, Flags

ConversationId = Annotated[str, Path(pattern=CONVERSATION_ID)]

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Problem} for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}

public = APIRouter()
monitoring = APIRouter()
signed_in = APIRouter(prefix="/api", responses=_REFUSALS)


@public.get("/healthz")
async def health(service: TheService) -> bodies.Health:
    """Report what is down. It is always 200, as a process with a service down still answers emergencies."""
    return await service.health()


@public.get("/readyz", responses={HTTPStatus.SERVICE_UNAVAILABLE.value: {"model": bodies.Health}})
async def readiness(service: TheService, response: Response) -> bodies.Health:
    """Report the same, with 503 unless everything is loaded and up."""
    found = await service.health()
    response.status_code = HTTPStatus.OK if found.status == "ok" else HTTPStatus.SERVICE_UNAVAILABLE
    return found


@monitoring.get("/metrics", response_class=PlainTextResponse)
async def metrics(service: TheService) -> Response:
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@public.get("/api/site")
async def site(service: TheService) -> bodies.Site:
    """Give what the chat page shows before anyone has signed in."""
    declared = service.components.domain.declared
    return bodies.Site(
        title=declared.title or declared.name,
        suggestions=declared.suggestions,
        demo=service.components.settings.is_demo,
        safety_reply=declared.replies.emergency,
    )


@public.post("/api/safety")
async def check_for_danger(message: bodies.UnsentMessage, service: TheService) -> bodies.Advice:
    """Give the safety advice for a message that cannot be sent yet. It needs no sign-in, and stores no message."""
    return await service.advice(message.text, "")


@signed_in.post("/messages", response_model=bodies.Reply, dependencies=[Depends(keep_the_text)])
async def send_message(
    message: bodies.NewMessage, customer: Customer, request: Request, idempotency_key: IdempotencyKey = None
) -> bodies.Reply | Response:
    """Answer a message. With `Accept: text/event-stream`, each layer is named as it starts, before the reply."""
    return await answer(request, customer, message, idempotency_key)


@signed_in.post("/conversations/{conversation}/confirmation")
async def confirm_or_decline(
    conversation: ConversationId, given: bodies.Confirmation, customer: Customer, service: TheService, request: Request
) -> bodies.Reply:
    """Answer a proposal. It is safe to repeat: the action happens once, and the same reply comes back."""

    def play(on_layer: OnLayer) -> Turn:
        return service.conversation(customer, conversation, on_layer=on_layer).confirm(given.turn, given.agree)

    return logged_reply(request, await service.play(customer, play, request.headers))


@signed_in.post("/conversations/{conversation}/feedback")
def give_feedback(
    conversation: ConversationId, feedback: bodies.Feedback, customer: Customer, service: TheService
) -> bodies.Feedback:
    """Mark a reply down, which lists its turn for `atlas-eval promote`. It is safe to repeat."""
    opened = service.conversation(customer, conversation)
    turn = next((each for each in opened.turns() if each.id == feedback.turn), None)
    if turn is None:
        raise HTTPException(HTTPStatus.NOT_FOUND, "That reply is not in this conversation. Give a reply's `turn`.")
    if feedback.helpful:
        Flags(service.components.oracle.database).remove(turn=turn.id, reason=THUMBS_DOWN)
    elif opened.flag(turn, THUMBS_DOWN):
        service.metrics.thumbs_down.inc()
    return feedback


@signed_in.get("/conversations/{conversation}")
def read_conversation(conversation: ConversationId, customer: Customer, service: TheService) -> bodies.Transcript:
    turns = service.conversation(customer, conversation).turns()
    if not turns:
        raise UnknownConversationError
    return bodies.Transcript(conversation=conversation, turns=[*map(bodies.Reply.of, turns)])


@signed_in.post("/guard")
async def check_draft(body: bodies.DraftToCheck, customer: Customer, service: TheService) -> Check:
    """Check anyone's draft of a reply against the signed-in customer's account."""
    return await service.admission.submit(
        customer, lambda: service.components.check_draft(customer, **body.model_dump())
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
