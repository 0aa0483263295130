"""Finds out for `atlas doctor` what the chat model's endpoint can do, by trying it."""

import json
from tempfile import TemporaryDirectory

import httpx2
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_core.tools import tool

from atlas.agent.components import Components
from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.agent.stores import MemoryStore
from atlas.errors import AtlasError
from atlas.llm.chat_model import ChatModel, ModelError, connect
from atlas.llm.endpoint import Endpoint

_SCHEMA = {"type": "object", "properties": {"colour": {"type": "string"}}, "required": ["colour"]}
_QUESTIONS_TRIED = 5


@tool
def colour_of_the_day() -> str:
    """Look up the colour of the day."""
    return "Green."


def check_model(given: Components) -> str:
    endpoint = Endpoint(given.settings)
    model = connect(given.settings, httpx2.Client(transport=endpoint))
    try:
        model.reply([HumanMessage("Say OK.")])
        abilities = [_tools(model) if given.settings.native_tools else "is not offered tools", _json(model)]
    except ModelError as error:
        raise AtlasError(f"It failed, because {error.for_an_operator(given.settings)}") from error
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        turn = _real_turn(given, model, scratch)
    abilities += [quirk.description for quirk in endpoint.quirks]
    return f"{given.settings.model} answers. It {'; it '.join(abilities)}. {turn}"


def _tools(model: ChatModel) -> str:
    asked = HumanMessage("Use the tool to find the colour of the day.")
    answer = model.with_native_tools([asked], [colour_of_the_day])
    if answer is None:
        return "refuses tools, so ATLAS_NATIVE_TOOLS=false would save a call each time"
    if not answer.tool_calls:
        return "accepts tools, but did not call one"
    results = [ToolMessage("Green.", tool_call_id=call["id"] or "") for call in answer.tool_calls]
    read = model.with_native_tools([asked, answer, *results], [colour_of_the_day])
    return "calls tools" if read else "calls tools, but refuses their results"


def _json(model: ChatModel) -> str:
    try:
        fits = "colour" in json.loads(model.in_json([HumanMessage("Name a colour, in JSON.")], "colour", _SCHEMA))
    except (ModelError, ValueError, TypeError):
        fits = False
    return "follows a JSON schema" if fits else "does not follow a JSON schema"


def _real_turn(given: Components, model: ChatModel, scratch: str) -> str:
    """Play the domain's suggested questions, or else its articles' titles, until one reaches the model."""
    # A scratch database, since a hand-off would open a real ticket.
    domain = given.domain
    components = Components(domain, given.settings.changed(database_url=None, data_dir=scratch))
    components.store, components.model = MemoryStore(), model
    agent = build_agent(domain, components=components)
    for question in [*domain.declared.suggestions, *(each.title for each in domain.documents)][:_QUESTIONS_TRIED]:
        turn = Conversation(agent, domain.customers[0]).send(question)
        if turn.answered_by == "model":
            return f"It answered “{question}” with {turn.usage}."
        if any(draft.author == "model" for draft in turn.drafts):
            return f"Its answer to “{question}” was not sent. {turn.fallback}"
        if turn.fallback:
            raise AtlasError(f"It failed on “{question}”. {turn.fallback} Check ATLAS_MODEL and ATLAS_MODEL_TIMEOUT.")
    return "No real turn reached it: add `suggestions` to domain.toml that the articles answer."
