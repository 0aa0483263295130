"""Defines what exists only in demo mode, where anyone at this machine may be any customer and see every layer."""

from datetime import timedelta
from functools import lru_cache
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from atlas.agent.components import Components
from atlas.agent.graph import Agent, build_agent
from atlas.answering.model_answerer import ModelAnswerer
from atlas.answering.steps import steps_of
from atlas.llm.cassette import Cassette
from atlas.llm.chat_model import ModelError, connect
from atlas.llm.replay import Replay
from atlas.llm.usage import Usage, metered
from atlas.retrieval.applicability import inapplicable_passages
from atlas.settings import PROFILES
from atlas.tools import ReadTools
from atlas.turn import Draft, Turn
from atlas.web import bodies, story
from atlas.web.access import Customer, TheService
from atlas.web.api import ConversationId
from atlas.web.messages import IdempotencyKey, answer
from atlas.web.refusals import keep_the_text
from atlas.web.tokens import issue_token
from atlas.web.walk import WalkNode, walk_of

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
    token: str
    """Given ahead, so that the page changes account in one step, which cannot fail or come late."""


class Story(BaseModel):
    customer: str
    question: str


class Layers(BaseModel):
    turns: list[Turn]
    off: list[str]
    """The settings that switch a step off, in this profile."""
    inapplicable: dict[str, dict[str, str]]
    """Why a passage does not apply to the customer, by the turn's id and then the chunk's."""
    walks: dict[str, dict[str, WalkNode]]
    facts: list[str]
    """All that the oracle says of the account now."""
    working: dict[str, list[str]]
    """The steps of each turn's calculations, by the turn's id."""


@router.get("/accounts")
def accounts(service: TheService) -> list[DemoAccount]:
    components = service.components
    return [
        DemoAccount(
            id=id,
            holdings={item.id: item.name for item in components.oracle.truth(id).holdings},
            token=sign_in(SignIn(customer=id), service).token,
        )
        for id in components.domain.customers[:_ACCOUNTS_OFFERED]
    ]


@router.get("/story")
def opening_story(service: TheService) -> Story | None:
    """Say who must ask the naive agent what, for a recorded draft to be played."""
    question = story.story_question(service.components)
    return Story(customer=service.components.domain.customers[0], question=question) if question else None


@router.post("/tokens")
def sign_in(body: SignIn, service: TheService) -> Token:
    service.components.require_customer(body.customer)
    return Token(token=issue_token(service.verifier.secret, body.customer, timedelta(hours=12)))


@router.post("/naive/messages", response_model=bodies.Reply, dependencies=[Depends(keep_the_text)])
async def send_to_the_naive_agent(
    message: bodies.NewMessage, customer: Customer, request: Request, idempotency_key: IdempotencyKey = None
) -> bodies.Reply | Response:
    return await answer(request, customer, message, idempotency_key, _naive_agent)


@router.get("/conversations/{conversation}")
def layers(
    conversation: ConversationId,
    customer: Customer,
    service: TheService,
    profile: Literal["deployed", "naive"] = "deployed",
) -> Layers:
    """Give whole turns, with their prompts and held drafts."""
    turns = service.conversation(customer, conversation).turns()
    settings, knowledge_base = service.components.settings.with_profile(profile), service.components.knowledge_base
    context = service.components.tool_context(service.components.oracle.truth(customer))
    names, every = context.phrasing.declared.facts, [context, *map(context.about, context.truth.records)]
    searched = [(turn, service.components.truth(turn)) for turn in turns if turn.retrieval]
    return Layers(
        turns=turns,
        off=[name for name in PROFILES["naive"] if not getattr(settings, name)],
        inapplicable={turn.id: inapplicable_passages(turn, truth, knowledge_base.graph) for turn, truth in searched},
        walks={turn.id: walk_of(turn, truth, knowledge_base.graph) for turn, truth in searched},
        facts=list(
            dict.fromkeys(sentence for each in every for sentence in each.phrasing.sentences(names, each.truth.facts))
        ),
        working={turn.id: [step for worked in turn.calculations for step in steps_of(worked)] for turn in turns},
    )


class _LiveOrRecorded:
    """Asks the running model, or else replays what the real one said to the very same request."""

    def __init__(self, components: Components) -> None:
        self._live, settings = components.model, components.settings
        cassettes = story.cassettes_of(components.domain, settings.model) or [Cassette(model=settings.model)]
        self._calls = [call for each in cassettes for call in each.calls]
        self._settings = cassettes[0].settings(settings)

    def answer(self, turn: Turn, tools: ReadTools) -> Draft | None:
        why = "no model is running"
        try:
            if self._live:
                return ModelAnswerer(self._live, self._settings.tool_rounds).answer(turn, tools)
        except ModelError as error:
            why = str(error)
        recorded = connect(self._settings, http_client=Replay(self._calls).client)
        try:
            # A replay costs nothing, and the live model may have used up the turn's time.
            with metered(Usage()):
                written = ModelAnswerer(recorded, self._settings.tool_rounds).answer(turn, tools)
        except ModelError as error:
            raise ModelError(f"{why}, and no cassette has this prompt") from error
        return written and written.model_copy(update={"recorded": True})


@lru_cache(1)
def _naive_agent(deployed: Components) -> Agent:
    components = Components(deployed.domain, deployed.settings.with_profile("naive"))
    components.answerer = _LiveOrRecorded(components)
    story.ask_as_recorded(components)
    return build_agent(components.domain, components=components)
