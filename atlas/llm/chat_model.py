"""Calls a chat model behind any OpenAI-compatible endpoint. Whatever goes wrong with it becomes a `ModelError`."""

import json
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextvars import copy_context
from typing import TYPE_CHECKING, Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.tool import tool_call
from langchain_core.tools import BaseTool
from pydantic import SecretStr

from atlas.settings import Settings

if TYPE_CHECKING:
    import httpx2

_MOST_TOKENS = 120
_BAD_REQUEST = 400


class ModelError(Exception):
    """Says what the endpoint did, without its address or its own words, which may hold a key."""

    def __init__(self, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.status = status


class ChatModel:
    def __init__(self, model: BaseChatModel, timeout: float = 60, native_tools: bool = True) -> None:
        self._model, self._timeout, self._native_tools = model, timeout, native_tools

    def reply(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()) -> AIMessage:
        """Get text, or calls to tools if the endpoint has them."""
        return self._with_native_tools(messages, tools) or self._call(self._model, messages)

    def choose_tool(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage:
        if chosen := self._with_native_tools(messages, tools):
            return chosen
        listing = "\n".join(f"{tool.name}: {tool.description}" for tool in tools)
        system = messages[0].model_copy(update={"content": f"{messages[0].text} Answer in JSON.\n{listing}"})
        answer = self.in_json([system, *messages[1:]], "tool_call", _call_schema(tools))
        try:
            call = json.loads(answer)
            return AIMessage("", tool_calls=[tool_call(name=call["tool"], args=dict(call["arguments"]), id="json")])
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError("the model's tool call was not valid JSON") from error

    def in_json(self, messages: Sequence[BaseMessage], name: str, schema: dict[str, Any]) -> str:
        shape = {"type": "json_schema", "json_schema": {"name": name, "schema": schema}}
        return self._call(self._model.bind(response_format=shape), messages).text

    def _with_native_tools(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage | None:
        if not (tools and self._native_tools):
            return None
        try:
            return self._call(self._model.bind_tools(tools), messages)
        except ModelError as error:
            if error.status != _BAD_REQUEST:
                raise
            # That is how an endpoint says that its model has no tool calls.
            self._native_tools = False
            return None

    def _call(self, model: Any, messages: Sequence[BaseMessage]) -> AIMessage:
        answer: Future[AIMessage] = Future()

        def ask() -> None:
            try:
                answer.set_result(model.invoke(list(messages)))
            except Exception as error:  # noqa: BLE001 (a malformed response can fail the client's parser in any way)
                answer.set_exception(_model_error(error))

        # The client's own timeout starts again with every byte, so a trickling endpoint would never trip it.
        # The context goes with the call, since it is what keeps tracing off.
        threading.Thread(target=copy_context().run, args=(ask,), daemon=True).start()
        try:
            return answer.result(self._timeout)
        except TimeoutError:
            raise ModelError(f"the model did not answer within {self._timeout:g} seconds") from None


def connect(
    settings: Settings, most_tokens: int = _MOST_TOKENS, http_client: "httpx2.Client | None" = None
) -> ChatModel:
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(
        base_url=settings.model_url,
        model=settings.model,
        # Always given, or the client would send OPENAI_API_KEY to whatever endpoint this is.
        api_key=settings.api_key or SecretStr("none"),
        temperature=settings.temperature,
        # Ollama ignores the newer name under which langchain-openai sends `max_tokens`.
        extra_body={"max_tokens": most_tokens},
        timeout=settings.model_timeout + 1,
        max_retries=0,
        http_client=http_client,
        use_responses_api=False,
    )
    return ChatModel(model, settings.model_timeout, settings.native_tools)


def _call_schema(tools: Sequence[BaseTool]) -> dict[str, Any]:
    arguments = {name: schema for tool in tools for name, schema in tool.args.items()}
    required = [name for name in arguments if all(name in tool.args for tool in tools)]
    return {
        "type": "object",
        "properties": {
            "tool": {"type": "string", "enum": [tool.name for tool in tools]},
            "arguments": {
                "type": "object",
                "properties": arguments,
                "required": required,
                "additionalProperties": False,
            },
        },
        "required": ["tool", "arguments"],
    }


def _model_error(error: Exception) -> ModelError:
    from openai import APIConnectionError, APIStatusError

    if isinstance(error, APIStatusError):
        return ModelError(f"the model's endpoint answered with status {error.status_code}", error.status_code)
    if isinstance(error, APIConnectionError):
        return ModelError("the model's endpoint could not be reached")
    return ModelError(f"the model's answer could not be read ({type(error).__name__})")
