"""Works out an action's arguments, and shows the customer what it would do. Nothing is written here."""

from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Any, Literal

from langchain_core.tools import BaseTool

from atlas.agent.components import Components
from atlas.answering.prompt import action_prompt, as_messages
from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.domain.phrasing import listed
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.tools import Refusal, ToolContext, invoke
from atlas.turn import Draft, Request, ToolCall, Turn
from atlas.understanding.arguments import arguments_in, days_wished_for, is_a_date, is_a_number, unit_of
from atlas.understanding.mentions import Mentions
from oracle.truth import Truth


def propose(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["drafted", "which record"]:
    domain, request, truth = components.domain, turn.request, components.account(turn)
    tool = components.toolbox.bound_to("action")[domain.intents[request.intents[0]].tool or ""]
    mentions = Mentions.of(turn.asked, domain, truth.today)
    read = arguments_in(mentions, tool.args, domain, truth, in_focus=dialogue.records)
    request.records, request.unclear = read.records, read.unclear
    request.arguments = request.arguments | read.given
    if request.unclear:
        return "which record"
    context = components.tool_context(components.truth(turn))
    options = {name: _options(name, request, context.truth) for name in tool.args}
    request.arguments = arguments = request.arguments | {name: ids[0] for name, ids in options.items() if len(ids) == 1}
    turn.prompt = action_prompt(domain.declared.prompt, turn)
    if (
        components.model
        and tool.args.keys() - read.given.keys()
        and not (request.context or turn.open_proposal or dialogue.unfinished)
    ):
        items = {name: ids for name, ids in options.items() if "enum" in tool.args[name]}
        said = items | read.mentioned
        arguments = arguments | _arguments_from_model(components.model, turn, tool, said) | read.given

    if missing := [name for name, schema in tool.args.items() if name not in arguments and "default" not in schema]:
        turn.outcome, text = "clarify", _question_for(missing[0], tool, arguments, context, domain)
    else:
        call = ToolCall(name=tool.name, arguments=arguments, status="proposed", key=turn.id)
        try:
            call.result = invoke(tool, arguments, context).preview
            turn.outcome, text = "confirm", f"{call.result} {domain.declared.replies.confirm}"
            if days_wished_for(mentions, truth.today) and not any(map(is_a_date, tool.args.values())):
                turn.notes.append(domain.declared.replies.no_choice_of_day)
        except Refusal as refusal:
            call.status, call.result = "impossible", str(refusal)
            turn.outcome, text = "refused", call.result
        turn.tool_calls.append(call)
    turn.drafts.append(Draft(author="tool", text=text))
    return "drafted"


def _question_for(name: str, tool: BaseTool, arguments: dict[str, Any], context: ToolContext, domain: Domain) -> str:
    replies = domain.declared.replies
    if is_a_number(tool.args[name]):
        return replies.how_much.format(unit=unit[1] if (unit := unit_of(name, domain)) else name.replace("_", " "))
    if is_a_date(tool.args[name]):
        return replies.when
    kind = [item for item in context.truth.catalog.values() if item.kind == name]
    possible = [item.name for item in kind if _is_possible(tool, arguments | {name: item.id}, context)]
    return replies.which.format(choices=listed(possible or tool.args[name].get("enum", []) * (not kind), "or") or name)


def _options(argument: str, request: Request, truth: Truth) -> list[str]:
    """List the items of this kind that the message names. In "from this plan to that", only the one not held."""
    named = [truth.catalog[id] for id in request.items if truth.catalog[id].kind == argument]
    return [item.id for item in [item for item in named if item not in truth.holdings] or named]


def _arguments_from_model(model: ChatModel, turn: Turn, tool: BaseTool, said: dict[str, list[Any]]) -> dict[str, Any]:
    """Offer the model only the tool that the customer's words opened, and accept only values that they gave."""
    try:
        calls = model.choose_tool(as_messages(turn.prompt), [tool]).tool_calls
    except ModelError as error:
        turn.fallback = f"The request was read without the model, because {error}."
        return {}
    accepted: dict[str, Any] = {}
    for call in calls:
        fits = call["name"] == tool.name and call["args"].keys() == tool.args.keys()
        if fits and all(_is_among(call["args"][name], values) for name, values in said.items()):
            accepted = accepted or call["args"]
        else:
            turn.tool_calls.append(ToolCall(name=call["name"], arguments=call["args"], status="refused"))
    return accepted


def _is_among(value: Any, values: list[Any]) -> bool:
    with suppress(InvalidOperation):
        return Decimal(str(value)) in [Decimal(str(each)) for each in values]
    return value in values


def _is_possible(tool: BaseTool, arguments: dict[str, Any], context: ToolContext) -> bool:
    try:
        return arguments.keys() != tool.args.keys() or bool(invoke(tool, arguments, context))
    except Refusal:
        return False
