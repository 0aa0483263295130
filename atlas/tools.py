"""Enforces least agency, by binding each of a domain's tools to the routes that may reach it.

A tool is given a `ToolContext` for the signed-in customer. It takes no customer id, so no model can name another.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, get_type_hints

from langchain_core.tools import BaseTool, InjectedToolArg, StructuredTool
from pydantic import ValidationError, create_model

from atlas.domain.folder import Domain
from atlas.domain.phrasing import Phrasing
from atlas.domain.schema import Route
from atlas.turn import ToolCall
from oracle.database import Change
from oracle.facts import Day
from oracle.truth import Truth


class Refusal(Exception):  # noqa: N818 (it is an answer, not an error)
    """Raised by a write tool that cannot do what was asked. The message is for the customer."""


@dataclass(frozen=True)
class ToolContext:
    """Gives a tool one customer's records, and the domain's wording for them."""

    truth: Truth
    phrasing: Phrasing

    def state(self, *facts: str) -> str:
        return " ".join(self.phrasing.sentences(facts, self.truth.facts))

    def describe(self, item: str, *facts: str) -> str:
        return " ".join(self.phrasing.sentences(facts, self.truth.of_items([item]), item))

    def date(self, day: date) -> str:
        return self.phrasing.value(Day.of(day))


Desk = ToolContext
"""Its released name."""


@dataclass(frozen=True)
class _Declared:
    function: Callable[..., Any]
    access: Literal["read", "write"]


def read_tool(function: Callable[..., str]) -> _Declared:
    return _Declared(function, "read")


def write_tool(function: Callable[..., Change]) -> _Declared:
    """Declare a write tool. An argument named after a kind of catalog item takes the id of such an item."""
    return _Declared(function, "write")


class Toolbox:
    def __init__(self, domain: Domain) -> None:
        module = domain.module("tools")
        declared = [value for value in (vars(module).values() if module else []) if isinstance(value, _Declared)]
        self._tools = {tool.function.__name__: _as_langchain_tool(tool, domain) for tool in declared}
        self._table = domain.declared.tools
        for route, names in self._table.items():
            for name in names:
                domain.require(name in self._tools, f"[tools] lists {name}, so define it in tools.py")
                # The action route sees no retrieved text, so nothing planted in an article can reach a write.
                domain.require(
                    route == "action" or not writes(self._tools[name]), f"{name} writes, so list it under action only"
                )
        for name, intent in domain.declared.intents.items():
            bound = intent.tool in self._table.get(intent.route, [])
            domain.require(
                bound or (not intent.tool and intent.route != "action"), f"intent {name} needs a tool of its route"
            )

    def bound_to(self, route: Route) -> dict[str, BaseTool]:
        return {name: self._tools[name] for name in self._table.get(route, [])}


@dataclass(frozen=True)
class ReadTools:
    """Calls the tools that one turn's route may read, and logs each call, whether or not it is allowed."""

    bound: dict[str, BaseTool]
    context: ToolContext
    log: list[ToolCall]

    def call(self, name: str, arguments: dict[str, Any]) -> str:
        call = ToolCall(name=name, arguments=arguments, status="refused", result="That tool is not available here.")
        if (tool := self.bound.get(name)) and arguments.keys() <= tool.args.keys():
            try:
                call.result, call.status = invoke(tool, arguments, self.context), "read"
            except ValidationError:
                call.result = "Those arguments do not fit the tool."
        self.log.append(call)
        return call.result


def invoke(tool: BaseTool, arguments: dict[str, Any], context: ToolContext) -> Any:
    """Call a tool for the signed-in customer, whom no argument can replace."""
    return tool.invoke({**arguments, (tool.metadata or {})["injected"]: context})


def writes(tool: BaseTool) -> bool:
    return "write" in (tool.tags or [])


def _as_langchain_tool(tool: _Declared, domain: Domain) -> BaseTool:
    # The first release called it `desk`.
    injected = "desk" if "desk" in inspect.signature(tool.function).parameters else "context"
    fields: dict[str, Any] = {injected: (Annotated[Any, InjectedToolArg], ...)}
    for name, annotation in get_type_hints(tool.function).items():
        if name not in (injected, "return"):
            ids = tuple(item.id for item in domain.items if item.kind == name)
            fields[name] = (Literal[ids] if ids else annotation, ...)
    return StructuredTool(
        name=tool.function.__name__,
        description=inspect.getdoc(tool.function) or "",
        func=tool.function,
        args_schema=create_model(tool.function.__name__, **fields),
        tags=[tool.access],
        metadata={"injected": injected},
    )
