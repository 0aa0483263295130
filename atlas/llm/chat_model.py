"""Calls a chat model, within the turn's deadline. Whatever goes wrong with it becomes a `ModelError`."""

import json
import re
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextvars import copy_context
from typing import Any

import httpx2
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.tool import tool_call
from langchain_core.tools import BaseTool
from pydantic import SecretStr

from atlas.llm.cassette import NO_SERVER
from atlas.llm.endpoint import Endpoint, complaint_in, is_filtered, may_refuse_tools
from atlas.llm.usage import current_usage
from atlas.settings import Settings

# A server with no reasoning parser leaves the opening tag in the prompt, so the closing one may come alone.
_REASONING = re.compile(r"(?is)\A.*</(?:think|thinking|thought)>|<(?:think|thinking|thought)>.*")
_CODE_FENCE = re.compile(r"(?s)```(?:json)?\s*([{\[].*[}\]])\s*```")
_FILTERED = "the endpoint's content filter stopped the answer"
_UNFINISHED = {"length": "the model's answer was cut off at the output limit", "content_filter": _FILTERED}


class ModelError(Exception):
    """Says what the endpoint did, without its address or its own words, which may hold a key."""

    def __init__(self, reason: str, answer: httpx2.Response | None = None) -> None:
        super().__init__(reason)
        self.answer = answer

    @classmethod
    def of(cls, answer: httpx2.Response) -> "ModelError":
        reason = f"the model's endpoint answered with status {answer.status_code}"
        return cls(_FILTERED if is_filtered(answer) else reason, answer)

    def for_an_operator(self, settings: Settings) -> str:
        """Add the endpoint's own words, less the key, and the settings to look at."""
        said = complaint_in(self.answer) if self.answer is not None else ""
        said = said.replace(settings.api_key.get_secret_value().strip(), "[the key]") if settings.api_key else said
        advice = "Check ATLAS_MODEL_URL, ATLAS_MODEL and ATLAS_API_KEY."
        if str(self) == _UNFINISHED["length"]:
            advice = "Raise ATLAS_MAX_OUTPUT_TOKENS, or lower ATLAS_REASONING_EFFORT."
        return f"{self}{said and f': {said:.300}'}. {advice}"


class ChatModel:
    def __init__(self, model: BaseChatModel, timeout: float = 60, native_tools: bool = True) -> None:
        self._model, self._timeout, self._native_tools = model, timeout, native_tools

    def reply(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()) -> AIMessage:
        """Get text, or calls to tools if the endpoint has them."""
        return self.with_native_tools(messages, tools) or self._call(self._model, messages)

    def choose_tool(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage:
        if chosen := self.with_native_tools(messages, tools):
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
        text = self._call(self._model.bind(response_format=shape), messages).text
        return fenced[1] if not text.startswith("{") and (fenced := _CODE_FENCE.search(text)) else text

    def with_native_tools(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage | None:
        """Give None if the endpoint may be refusing the tools. That is not remembered, since a 400 has many causes."""
        if not (tools and self._native_tools):
            return None
        try:
            return self._call(self._model.bind_tools(tools), messages)
        except ModelError as error:
            if error.answer is None or not may_refuse_tools(error.answer):
                raise
            return None

    def _call(self, model: Any, messages: Sequence[BaseMessage]) -> AIMessage:
        answer = self._within_the_deadline(model, messages)
        counted = answer.usage_metadata
        current_usage().count_call(counted["input_tokens"] if counted else 0, counted["total_tokens"] if counted else 0)
        text = without_reasoning(answer.text)
        if why := why_unusable(text, bool(answer.tool_calls), answer.response_metadata.get("finish_reason")):
            raise ModelError(why)
        return answer if answer.tool_calls else answer.model_copy(update={"content": text})

    def _within_the_deadline(self, model: Any, messages: Sequence[BaseMessage]) -> AIMessage:
        answer: Future[AIMessage] = Future()
        usage, started = current_usage(), time.monotonic()

        def ask() -> None:
            try:
                answer.set_result(_invoked(model, messages))
            except ModelError as error:
                answer.set_exception(error)

        # The client's own timeout starts again with every byte, so a trickling endpoint would never trip it.
        # The context goes with the call, since it is what keeps tracing off.
        if (left := self._timeout - usage.seconds) > 0:
            threading.Thread(target=copy_context().run, args=(ask,), daemon=True).start()
        try:
            return answer.result(left)
        except TimeoutError:
            raise ModelError(f"the model did not answer within {self._timeout:g} seconds") from None
        finally:
            usage.seconds = round(usage.seconds + time.monotonic() - started, 3)


def connect(settings: Settings, http_client: httpx2.Client | None = None) -> ChatModel:
    """Connect to the endpoint that the settings name, or to whatever stands behind the client."""
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(
        # The transport knows the real address and key.
        base_url=NO_SERVER,
        api_key=SecretStr("none"),
        http_client=http_client or httpx2.Client(transport=Endpoint(settings)),
        openai_proxy=None,
        max_retries=0,
        model=settings.model,
        temperature=settings.temperature,
        reasoning_effort=settings.reasoning_effort,
        # Ollama ignores the newer name under which langchain-openai sends `max_tokens`.
        extra_body={"max_tokens": settings.max_output_tokens, **settings.model_parameters},
        use_responses_api=False,
    )
    return ChatModel(model, settings.model_timeout, settings.native_tools)


def without_reasoning(text: str) -> str:
    return _REASONING.sub("", text).strip()


def why_unusable(text: str, calls_tools: bool, finish_reason: str | None) -> str | None:
    return _UNFINISHED.get(finish_reason or "") or (None if text or calls_tools else "the model answered with nothing")


def _invoked(model: Any, messages: Sequence[BaseMessage]) -> AIMessage:
    import openai

    try:
        answer: AIMessage = model.invoke(list(messages))
    except openai.LengthFinishReasonError as error:
        # The client raises this only where JSON was asked for. Its tokens are spent all the same.
        if spent := error.completion.usage:
            current_usage().count_call(spent.prompt_tokens, spent.total_tokens)
        raise ModelError(_UNFINISHED["length"]) from error
    except openai.ContentFilterFinishReasonError as error:
        raise ModelError(_FILTERED) from error
    except openai.APIStatusError as error:
        raise ModelError.of(error.response) from error
    except openai.APIConnectionError as error:
        raise ModelError("the model's endpoint could not be reached") from error
    # A malformed response can fail the client's parser in any way.
    except Exception as error:
        raise ModelError(f"the model's answer could not be read ({type(error).__name__})") from error
    return answer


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
