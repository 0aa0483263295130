"""Enforces least agency, by binding each tool to the routes that may reach it."""

import inspect
from typing import Annotated, Any, Literal, get_type_hints

from langchain_core.tools import BaseTool, InjectedToolArg, StructuredTool
from pydantic import create_model

from atlas.answering import calculation_tools
from atlas.domain.folder import Domain
from atlas.domain.schema import Route
from atlas.tools import DeclaredTool


class Toolbox:
    def __init__(self, domain: Domain) -> None:
        self._table = domain.declared.tools
        listed = {name for names in self._table.values() for name in names}
        self._tools = {
            tool.function.__name__: _as_langchain_tool(tool, domain, of_the_engine=module is calculation_tools)
            for module in filter(None, (calculation_tools, domain.module("tools")))
            for tool in vars(module).values()
            if isinstance(tool, DeclaredTool) and tool.function.__name__ in listed
        }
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


def writes(tool: BaseTool) -> bool:
    return "write" in (tool.tags or [])


def _as_langchain_tool(tool: DeclaredTool, domain: Domain, of_the_engine: bool) -> BaseTool:
    # The first release called it `desk`.
    injected = "desk" if "desk" in inspect.signature(tool.function).parameters else "context"
    fields: dict[str, Any] = {injected: (Annotated[Any, InjectedToolArg], ...)}
    parameters = inspect.signature(tool.function).parameters
    for name, annotation in get_type_hints(tool.function, include_extras=True).items():
        if name not in (injected, "return"):
            default = parameters[name].default
            ids = tuple(item.id for item in domain.items if item.kind == name)
            if of_the_engine and name == "fact":
                ids = calculation_tools.facts_for(tool, domain.declared)
            fields[name] = (Literal[ids] if ids else annotation, ... if default is inspect.Parameter.empty else default)
    return StructuredTool(
        name=tool.function.__name__,
        description=inspect.getdoc(tool.function) or "",
        func=tool.function,
        args_schema=create_model(tool.function.__name__, **fields),
        tags=[tool.access],
        metadata={"injected": injected},
    )
