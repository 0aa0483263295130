"""Defines the format of recorded model traffic."""

from typing import Any, Literal

from pydantic import BaseModel, field_serializer, field_validator

from atlas.settings import Settings

# Reserved, so it can never be a real host.
NO_SERVER = "http://cassette.invalid/v1"

Body = dict[str, Any]


class Call(BaseModel):
    """One request and its response. No header or address is kept, so neither is any key, cookie or host."""

    request: Body
    response: Body

    @field_serializer("request")
    def _in_lines(self, request: Body) -> Body:
        """Store a prompt a line at a time, so that a diff shows the line that changed."""
        return request | {"messages": [_split(message) for message in request["messages"]]}

    @field_validator("request")
    @classmethod
    def _from_lines(cls, request: Body) -> Body:
        return request | {"messages": [_joined(message) for message in request.get("messages", [])]}


class Cassette(BaseModel):
    format: Literal[1] = 1
    model: str
    revision: str | None = None
    """Of the weights where they are known, and otherwise whatever the endpoint calls its model's version."""
    native_tools: bool = False
    calls: list[Call] = []

    def settings(self, others: Settings) -> Settings:
        return others.changed(model_url=NO_SERVER, model=self.model, api_key=None, native_tools=self.native_tools)


def _split(message: Body) -> Body:
    if not isinstance(message.get("content"), str):
        return message
    others = {key: value for key, value in message.items() if key != "content"}
    return others | {"lines": message["content"].split("\n")}


def _joined(message: Body) -> Body:
    if "lines" not in message:
        return message
    return {key: value for key, value in message.items() if key != "lines"} | {"content": "\n".join(message["lines"])}
