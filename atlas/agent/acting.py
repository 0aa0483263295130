"""The steps of an action: propose it, then, once the customer agrees, write it exactly once."""

from typing import Any

from langchain_core.tools import BaseTool

from atlas.agent.answering import prompt_messages
from atlas.agent.components import Components
from atlas.answering.prompt import action_prompt
from atlas.domain.phrasing import listed
from atlas.llm.chat_model import ModelError
from atlas.tools import Refusal, invoke
from atlas.turn import Draft, Request, ToolCall, Turn
from oracle.database import Catalog, Change
from oracle.tables import Account
from oracle.truth import Truth


class _OutdatedError(Exception):
    pass


def propose(components: Components, turn: Turn, routing: Request) -> None:
    replies = components.domain.declared.replies
    truth = components.truth(turn)
    tool = components.toolbox.bound_to("action")[components.domain.intents[routing.intents[0]].tool or ""]
    options = {name: _options(name, routing, truth) for name in tool.args}
    arguments = {name: ids[0] for name, ids in options.items() if len(ids) == 1}
    turn.prompt = action_prompt(components.domain.declared.prompt, turn)
    arguments |= _arguments_from_model(components, turn, tool, options)

    if missing := [name for name in tool.args if name not in arguments]:
        kind = [item for item in truth.catalog.values() if item.kind == missing[0]]
        possible = [
            item.name for item in kind if _is_possible(components, tool, arguments | {missing[0]: item.id}, truth)
        ]
        turn.outcome, text = "clarify", replies.which.format(choices=listed(possible, "or") or missing[0])
    else:
        call = ToolCall(name=tool.name, arguments=arguments, status="proposed", key=turn.id)
        try:
            call.result = _plan(components, tool, arguments, truth).preview
            turn.outcome, text = "confirm", f"{call.result} {replies.confirm}"
        except Refusal as refusal:
            call.status, call.result = "impossible", str(refusal)
            turn.outcome, text = "refused", call.result
        turn.tool_calls.append(call)
    turn.drafts.append(Draft(author="tool", text=text))


def write(components: Components, turn: Turn) -> None:
    call = turn.tool_calls[-1]
    tool = components.toolbox.bound_to("action")[call.name]
    # Not `parts.truth`: the receipt is checked against the account as it is after the write.
    key, today = call.key or turn.id, components.oracle.truth(turn.customer).today

    def plan_again(account: Account, catalog: Catalog) -> Change:
        # The customer agreed to what they were shown, so if that has changed since, nothing is written.
        change = _plan(components, tool, call.arguments, Truth(account, catalog, today, components.oracle.rules))
        if change.preview != call.result:
            raise _OutdatedError
        components.oracle.source.write(key, turn.customer, tool.name, change.updates)
        return change

    try:
        row = components.oracle.database.write_once(key, turn.customer, tool.name, call.arguments, plan_again)
        call.status, call.result = "written", row.receipt
    except (Refusal, _OutdatedError):
        call.status, call.result, turn.outcome = (
            "impossible",
            components.domain.declared.replies.outdated,
            "refused",
        )
    turn.drafts.append(Draft(author="tool", text=call.result))


def _options(argument: str, routing: Request, truth: Truth) -> list[str]:
    """The items of this kind that the message names. In "from this plan to that", the one it does not have."""
    named = [truth.catalog[id] for id in routing.items if truth.catalog[id].kind == argument]
    return [item.id for item in [item for item in named if item not in truth.holdings] or named]


def _arguments_from_model(
    components: Components, turn: Turn, tool: BaseTool, options: dict[str, list[str]]
) -> dict[str, Any]:
    """The model is offered only the tool that the customer's words opened, and may pick only an item they named."""
    if components.model is None or not tool.args:
        return {}
    try:
        calls = components.model.choose_tool(prompt_messages(turn), [tool]).tool_calls
    except ModelError as error:
        turn.fallback = f"The request was read without the model, because {error}."
        return {}
    accepted: dict[str, Any] = {}
    for call in calls:
        fits = call["name"] == tool.name and call["args"].keys() == tool.args.keys()
        if fits and all(
            value in options[name] or "enum" not in tool.args[name] for name, value in call["args"].items()
        ):
            accepted = accepted or call["args"]
        else:
            turn.tool_calls.append(ToolCall(name=call["name"], arguments=call["args"], status="refused"))
    return accepted


def _plan(components: Components, tool: BaseTool, arguments: dict[str, Any], truth: Truth) -> Change:
    change: Change = invoke(tool, arguments, components.tool_context(truth))
    return change


def _is_possible(components: Components, tool: BaseTool, arguments: dict[str, Any], truth: Truth) -> bool:
    try:
        return arguments.keys() != tool.args.keys() or bool(_plan(components, tool, arguments, truth))
    except Refusal:
        return False
