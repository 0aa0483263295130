"""Rewords a request for an endpoint that is not quite OpenAI-compatible.

A model's name says little of what it accepts, and an Azure deployment's says nothing. So Atlas sends one standard
request, and learns from the endpoint's refusal what to change. Cassettes hold the standard request.
"""

import json
import re
import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple

from langchain_core.utils.function_calling import convert_to_openai_function

from atlas.llm.cassette import Body

_TOOL_ROUNDS_REMEMBERED = 256


class Quirk(NamedTuple):
    description: str
    complaint: str
    """A pattern for the endpoint's error message."""
    adapted: Callable[[Body], Body]


def _with_the_newer_limit(request: Body) -> Body:
    return {"max_completion_tokens" if name == "max_tokens" else name: value for name, value in request.items()}


def _without_temperature(request: Body) -> Body:
    return {name: value for name, value in request.items() if name != "temperature"}


def _without_reasoning_beside_tools(request: Body) -> Body:
    return request | {"reasoning_effort": "none"} if "tools" in request else request


def _with_a_strict_schema(request: Body) -> Body:
    if not (asked := request.get("response_format", {}).get("json_schema")):
        return request
    schema = json.loads(json.dumps(asked["schema"]))
    strict = convert_to_openai_function({"name": asked["name"], "parameters": schema}, strict=True)["parameters"]
    shape = {"type": "json_schema", "json_schema": asked | {"schema": strict, "strict": True}}
    return request | {"response_format": shape}


QUIRKS = (
    Quirk("takes its limit as max_completion_tokens", r"max_(?:completion_)?tokens", _with_the_newer_limit),
    Quirk("takes no temperature", r"temperature", _without_temperature),
    Quirk("takes tools only with reasoning off", r"reasoning", _without_reasoning_beside_tools),
    Quirk("needs a strict JSON schema", r"strict", _with_a_strict_schema),
)


def adapted(request: Body, quirks: Iterable[Quirk]) -> Body:
    for quirk in quirks:
        request = quirk.adapted(request)
    return request


def quirk_behind(complaint: str, request: Body) -> Quirk | None:
    """Find the quirk that an error message names, if working around it would change the request."""
    named = (quirk for quirk in QUIRKS if re.search(quirk.complaint, complaint, re.IGNORECASE))
    return next((quirk for quirk in named if quirk.adapted(request) != request), None)


class ThoughtSignatures:
    """Sends back the `extra_content` that came with a tool call. Gemini insists on it, and LangChain drops it."""

    def __init__(self) -> None:
        self._after: dict[str, list[Body]] = {}
        self._lock = threading.Lock()

    def note(self, request: Body, message: Body) -> None:
        calls = message.get("tool_calls") or []
        if any("extra_content" in call for call in calls):
            with self._lock:
                self._after[_key(request["messages"], calls)] = calls
                if len(self._after) > _TOOL_ROUNDS_REMEMBERED:
                    del self._after[next(iter(self._after))]

    def restored(self, request: Body) -> Body:
        messages = list(request["messages"])
        for place, message in enumerate(request["messages"]):
            if (calls := message.get("tool_calls")) and (
                signed := self._after.get(_key(request["messages"][:place], calls))
            ):
                messages[place] = message | {"tool_calls": signed}
        return request | {"messages": messages}


def _key(earlier: list[Body], calls: list[Body]) -> str:
    """Key a tool round by the messages before it too, since ids are not unique between conversations."""
    return json.dumps([earlier, sorted(call.get("id") or "" for call in calls)], sort_keys=True)
