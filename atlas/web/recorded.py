"""The demo's stand-in for a model that is not running: it gives what the real one said to the very same prompt."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool

from atlas.llm.cassette import Cassette
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.serialization import load


class RecordedModel(ChatModel):
    """The evals replay with vcrpy, which takes over a whole process, so it cannot serve a web app."""

    def __init__(self, folder: Path, live: ChatModel | None) -> None:
        self._folder, self._live = folder, live

    def reply(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()) -> AIMessage:
        try:
            return self._running().reply(messages, tools)
        except ModelError as error:
            said = self._recordings.get(tuple(message.text for message in messages))
            if said is None:
                raise ModelError(f"{error}, and no cassette has this prompt") from error
            return said

    def choose_tool(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage:
        return self._running().choose_tool(messages, tools)

    def _running(self) -> ChatModel:
        if self._live is None:
            raise ModelError("no model is running")
        return self._live

    @cached_property
    def _recordings(self) -> dict[tuple[str, ...], AIMessage]:
        return {
            tuple(message["content"] for message in call.request["messages"]): AIMessage(
                choice["message"]["content"],
                response_metadata={"finish_reason": choice.get("finish_reason"), "recorded": True},
            )
            for path in sorted(self._folder.glob("*.json"))
            for call in load(path, Cassette).calls[:1]
            if not call.request.get("temperature") and (choice := call.response["choices"][0])["message"].get("content")
        }
