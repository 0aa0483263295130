"""Defines the API's bodies. A reply is built from named fields, so no draft or prompt can slip into it."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StrictBool

from atlas.agent.conversation import CONVERSATION_ID
from atlas.limits import (
    MAX_DRAFT_CHARACTERS,
    MAX_EVIDENCE_TEXTS,
    MAX_MESSAGE_CHARACTERS,
    MAX_RECEIPT_CHARACTERS,
    MAX_TOOL_RESULT_CHARACTERS,
)
from atlas.turn import Author, Outcome, Turn

Part = Literal["database", "index", "models", "disk"]


class NewMessage(BaseModel):
    text: str = Field(max_length=MAX_MESSAGE_CHARACTERS)
    conversation: Annotated[str, Field(pattern=CONVERSATION_ID)] | None = Field(None, description="Unset, a new one.")


class Confirmation(BaseModel):
    turn: str = Field(description="The reply whose outcome was `confirm`.")
    agree: StrictBool


class Feedback(BaseModel):
    turn: str
    helpful: StrictBool = Field(description="False is a thumbs-down, and true takes one back.")


class UnsentMessage(BaseModel):
    text: str


class DraftToCheck(BaseModel):
    draft: str = Field(max_length=MAX_DRAFT_CHARACTERS)
    question: str | None = Field(None, max_length=MAX_MESSAGE_CHARACTERS, description="The message that it answers.")
    receipts: list[Annotated[str, Field(max_length=MAX_RECEIPT_CHARACTERS)]] = Field(
        [], max_length=MAX_EVIDENCE_TEXTS, description="What was really done."
    )
    tool_results: list[Annotated[str, Field(max_length=MAX_TOOL_RESULT_CHARACTERS)]] = Field(
        [], max_length=MAX_EVIDENCE_TEXTS, description="What tools told its writer."
    )


class Citation(BaseModel):
    id: str
    document: str
    title: str


class Reply(BaseModel):
    turn: str
    conversation: str
    question: str
    reply: str
    outcome: Outcome
    answered_by: Author
    citations: list[Citation]
    ticket: str | None

    @classmethod
    def of(cls, turn: Turn) -> Self:
        chunks = {passage.chunk.id: passage.chunk for passage in turn.passages}
        return cls(
            turn=turn.id,
            citations=[Citation(id=id, document=chunks[id].document, title=chunks[id].title) for id in turn.citations],
            **turn.model_dump(include={"conversation", "question", "reply", "outcome", "answered_by", "ticket"}),
        )


class Transcript(BaseModel):
    conversation: str
    turns: list[Reply]


class Section(BaseModel):
    id: str
    heading: str
    text: str


class Article(BaseModel):
    title: str
    written_by: Literal["provider", "customer"]
    superseded: bool
    sections: list[Section]


class Site(BaseModel):
    title: str
    suggestions: list[str]
    demo: bool
    longest_message: int = MAX_MESSAGE_CHARACTERS
    safety_reply: str = Field(description="To show when the server cannot be reached.")


class Health(BaseModel):
    status: Literal["ok", "starting", "degraded"]
    down: list[Part]


class Advice(BaseModel):
    emergency: bool = Field(False, description="Whether the message was found to be one.")
    safety_reply: str | None = Field(None, description="Given for an emergency, and for a message that went unchecked.")


class Problem(Advice):
    detail: str
