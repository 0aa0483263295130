"""Defines what a domain's tools are written against, and how one is called.

A tool is given a `ToolContext` for the signed-in customer. It takes no customer id, so no model can name another.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Any, Literal, Self

from langchain_core.tools import BaseTool
from pydantic import ValidationError

from atlas.domain.phrasing import Phrasing
from atlas.errors import AtlasError
from atlas.turn import ToolCall
from oracle.database import Change
from oracle.errors import UndefinedError
from oracle.facts import Amount, Day
from oracle.records import Record
from oracle.truth import Truth

FINDS_TEXT = "finds text"
"""Tags a tool whose result is articles' text."""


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

    @property
    def record(self) -> Record:
        """Give the record that the call names."""
        if self.truth.record is None:
            raise AtlasError("This tool is about no record. Give it an argument named after one of a collection.")
        return self.truth.record

    @property
    def record_name(self) -> str:
        return self.phrasing.name_of(self.record)

    def about(self, key: str) -> Self:
        truth = self.truth.about(key)
        return replace(self, truth=truth, phrasing=replace(self.phrasing, record=truth.record))

    def amount(self, number: Decimal | int, quantity: str) -> str:
        return self.phrasing.value(Amount(number=Decimal(number), quantity=quantity))

    def date(self, day: date) -> str:
        return self.phrasing.value(Day.of(day))


Desk = ToolContext
"""Its released name."""


@dataclass(frozen=True)
class DeclaredTool:
    function: Callable[..., Any]
    access: Literal["read", "write"]


def read_tool(function: Callable[..., str]) -> DeclaredTool:
    return DeclaredTool(function, "read")


def write_tool(function: Callable[..., Change]) -> DeclaredTool:
    """Declare a write tool. An argument named after a kind of catalog item takes the id of such an item.

    One named after a collection's `one` takes a record's id, a number takes an amount, and a date takes a date.
    """
    return DeclaredTool(function, "write")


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
            except (Refusal, UndefinedError) as error:
                call.result = str(error)
        # Found text may be anyone's, and a logged result vouches for a draft. It is kept with the turn's passages.
        is_found_text = tool is not None and FINDS_TEXT in (tool.tags or [])
        self.log.append(call.model_copy(update={"result": ""}) if is_found_text else call)
        return call.result


def invoke(tool: BaseTool, arguments: dict[str, Any], context: ToolContext) -> Any:
    """Call a tool for the signed-in customer, whom no argument can replace."""
    for name, collection in context.phrasing.declared.collections.items():
        if collection.one in arguments:
            if (key := f"{name}/{arguments[collection.one]}") not in context.truth.records:
                raise Refusal(context.phrasing.declared.replies.no_record.format(one=collection.one))
            context = context.about(key)
    try:
        return tool.invoke(arguments | ({tool.metadata["injected"]: context} if tool.metadata else {}))
    except KeyError as error:
        if error.args and error.args[0] in context.phrasing.declared.facts:
            raise AtlasError(f"{tool.name} needs the fact {error}. Add that column to the accounts.") from error
        raise
