"""Answers a message over HTTP: whole, or as a stream of the layers' names that ends in the reply."""

import asyncio
import json
import uuid
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Annotated

from fastapi import Header, Request
from fastapi.responses import StreamingResponse

from atlas.agent.components import Components
from atlas.agent.conversation import PAST_THE_SAFETY_CHECK
from atlas.agent.graph import Agent
from atlas.limits import checked_question
from atlas.masking import masked
from atlas.turn import Turn
from atlas.web.bodies import NewMessage, Reply
from atlas.web.logs import EVENT_STREAM, note, note_turn
from atlas.web.refusals import problem_of
from atlas.web.service import Service
from atlas.web.tracing import OnLayer

IdempotencyKey = Annotated[
    str | None, Header(pattern=r"^[!-~]{1,200}$", description="Makes a message in a named conversation safe to repeat.")
]

_SECONDS_BEFORE_TRIAGE = 0.3
_SECONDS_FOR_TRIAGE = 30
_SECONDS_BETWEEN_SIGNS_OF_LIFE = 5


async def answer(
    request: Request,
    customer: str,
    message: NewMessage,
    key: str | None = None,
    agent_of: Callable[[Components], Agent] | None = None,
) -> Reply | StreamingResponse:
    service: Service = request.app.state.service
    text, id = checked_question(message.text), message.conversation or uuid.uuid4().hex
    loop, layers, is_safe = asyncio.get_running_loop(), asyncio.Queue[str | None](), asyncio.Event()

    def reached(layer: str) -> None:
        layers.put_nowait(layer)
        if layer == PAST_THE_SAFETY_CHECK:
            is_safe.set()

    def play(on_layer: OnLayer) -> Turn:
        agent = agent_of and agent_of(service.components)
        return service.conversation(customer, id, agent, on_layer).send(text, idempotency_key=key)

    async def replied() -> Reply:
        """Wait for the turn, unless it is an emergency that is held up. The turn then goes on, to be stored."""
        await asyncio.wait([playing], timeout=_SECONDS_BEFORE_TRIAGE)
        if not (playing.done() or is_safe.is_set()):
            triage = asyncio.create_task(service.advice(text, customer, _SECONDS_FOR_TRIAGE))
            await asyncio.wait([playing, triage], return_when=asyncio.FIRST_COMPLETED)
            if playing.done():
                triage.cancel()
            elif (advice := triage.result()).emergency and advice.safety_reply:
                note(request, ahead_of_its_turn=True)
                turn = Turn(conversation=id, customer=customer, question=masked(text), outcome="emergency")
                return logged_reply(request, turn.model_copy(update={"reply": advice.safety_reply}))
        return logged_reply(request, await asyncio.shield(playing))

    playing = service.play(customer, play, request.headers, lambda layer: loop.call_soon_threadsafe(reached, layer))
    if EVENT_STREAM not in request.headers.get("accept", ""):
        return await replied()
    events = _events(request, layers, replied)
    # The header stops nginx from holding the events back.
    return StreamingResponse(events, media_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


def logged_reply(request: Request, turn: Turn) -> Reply:
    note_turn(request, turn)
    return Reply.of(turn)


async def _events(
    request: Request, layers: asyncio.Queue[str | None], replied: Callable[[], Coroutine[None, None, Reply]]
) -> AsyncIterator[str]:
    reply = asyncio.create_task(replied())
    reply.add_done_callback(lambda _: layers.put_nowait(None))
    try:
        while True:
            try:
                layer = await asyncio.wait_for(layers.get(), _SECONDS_BETWEEN_SIGNS_OF_LIFE)
            except TimeoutError:
                yield ": working\n\n"
                continue
            if layer is None:
                break
            yield _event("layer", {"layer": layer})
    finally:
        reply.cancel()
    if isinstance(error := reply.exception(), Exception):
        status, problem = await problem_of(request, error)
        note(request, status=status)
        yield _event("problem", {"status": status, **problem.model_dump()})
    else:
        yield _event("reply", reply.result().model_dump())


def _event(name: str, data: object) -> str:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"
