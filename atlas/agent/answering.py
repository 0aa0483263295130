"""The steps that answer a question: account facts, retrieval, a draft."""

import re

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from pydantic import ValidationError

from atlas.agent.components import Components
from atlas.answering.asked_facts import state_facts
from atlas.answering.composer import compose
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.tools import invoke
from atlas.turn import Draft, Exchange, Request, ToolCall, Turn
from knowledge.errors import KnowledgeError
from knowledge.text import sentences, terms

_MOST_TOOL_ROUNDS = 3
_MOST_CHARACTERS = 2000
_LEAST_SHARE_FROM_PROMPT = 0.3
_LEAST_SHARE_OF_DISTINCT_WORDS = 0.35
_SHARE_TO_CITE = 0.5


def look_up_facts(components: Components, turn: Turn, routing: Request) -> None:
    truth = components.truth(turn)
    if not components.settings.account_facts:
        return
    turn.statements = state_facts(components.domain, turn, routing, truth)
    for name in routing.intents:
        if tool := components.domain.intents[name].tool:
            turn.statements.append(call_read_tool(components, turn, tool, {}))


def retrieve(components: Components, turn: Turn, routing: Request) -> None:
    truth = components.truth(turn)
    named = [truth.catalog[item] for item in routing.items]
    try:
        turn.retrieval = components.retriever.retrieve(routing.searches, truth.holdings, named, routing)
        turn.retrieval.passages = [components.screen(passage) for passage in turn.passages]
    except KnowledgeError as error:
        if not turn.statements:
            raise
        turn.fallback = f"Answered without the articles. {error}"


def draft(components: Components, turn: Turn, previous: Exchange | None) -> None:
    """Adds no draft when there is nothing to go on, as a model would then make something up."""
    composed = compose(turn)
    if composed is None:
        return
    turn.prompt = components.prompt(components.domain.declared.prompt, turn, previous)
    try:
        turn.drafts.append(_ask_model(components, components.model, turn) if components.model else composed)
    except ModelError as error:
        turn.fallback = f"The composer answered, because {error}."
        turn.drafts.append(composed)


def call_read_tool(components: Components, turn: Turn, name: str, arguments: dict[str, object]) -> str:
    tool = components.toolbox.bound_to(turn.routing.route).get(name) if turn.routing else None
    call = ToolCall(name=name, arguments=arguments, status="refused", result="That tool is not available here.")
    if tool and not arguments.keys() - tool.args.keys():
        try:
            context = components.tool_context(components.truth(turn))
            call.result, call.status = invoke(tool, arguments, context), "read"
        except ValidationError:
            call.result = "Those arguments do not fit the tool."
    turn.tool_calls.append(call)
    return call.result


def prompt_messages(turn: Turn) -> list[BaseMessage]:
    return convert_to_messages([message.model_dump() for message in turn.prompt])


def _ask_model(components: Components, model: ChatModel, turn: Turn) -> Draft:
    messages = prompt_messages(turn)
    tools = list(components.toolbox.bound_to(turn.routing.route).values()) if turn.routing else []
    for _ in range(_MOST_TOOL_ROUNDS):
        answer = model.reply(messages, tools if components.settings.account_facts else [])
        if not answer.tool_calls:
            text = _finished_text(answer)
            _require_sense(text, " ".join(message.text for message in messages[1:]))
            recorded = answer.response_metadata.get("recorded", False)
            return Draft(author="model", text=text, citations=_citations(text, turn), recorded=recorded)
        messages.append(answer)
        for call in answer.tool_calls:
            result = call_read_tool(components, turn, call["name"], call["args"])
            messages.append(ToolMessage(result, tool_call_id=call["id"] or ""))
    raise ModelError("the model kept calling tools")


def _finished_text(answer: AIMessage) -> str:
    text = re.sub(r"(?s)<think>.*?(?:</think>|$)", "", answer.text).strip()
    if answer.response_metadata.get("finish_reason") == "length":
        return text[: max((end.end() for end in re.finditer(r"(?<!\d)[.!?](?=\s|$)", text)), default=0)]
    return text


def _require_sense(text: str, given: str) -> None:
    """The guard holds what is false. This catches what is not an answer at all."""
    words = terms(text)
    known = set(terms(given))
    if not words or len(text) > _MOST_CHARACTERS:
        raise ModelError("the model's answer was empty or far too long")
    repetitive = len(set(words)) < _LEAST_SHARE_OF_DISTINCT_WORDS * len(words)
    garbled = any(not c.isprintable() and not c.isspace() for c in text) or re.search(r"^[{\[]|</?article|<\|", text)
    if repetitive or garbled or sum(word in known for word in words) < _LEAST_SHARE_FROM_PROMPT * len(words):
        raise ModelError("the model's answer made no sense for the question")


def _citations(text: str, turn: Turn) -> list[str]:
    """A small model's own citations are unreliable, so each sentence cites the passage that holds most of it."""
    words_of = {passage.chunk.id: set(terms(passage.chunk.titled_text)) for passage in turn.passages}
    cited = []
    for words in (set(terms(sentence)) for sentence in sentences(text)):
        shares = {id: len(words & known) / len(words) for id, known in words_of.items() if words}
        if shares and max(shares.values()) >= _SHARE_TO_CITE:
            cited.append(max(shares, key=shares.__getitem__))
    return list(dict.fromkeys(cited))
