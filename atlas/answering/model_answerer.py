"""Has a chat model write the draft, with the conversation and a bounded loop of the route's read tools."""

import re
from dataclasses import dataclass

from langchain_core.messages import AIMessage, ToolMessage

from atlas.answering.citations import with_names_read
from atlas.answering.prompt import NO_ANSWER, as_messages, rewrite_prompt
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.tools import ReadTools
from atlas.turn import Draft, Turn
from knowledge.text import sentences

_MOST_CALLS_A_ROUND = 4
_SENTINEL = re.compile(rf"(?i){NO_ANSWER}|^\W*no answer\W*$")
_SOURCES = r"articles?|information|facts|details|documents?|text|context|passages?|help cent\w+"
_NOT_THERE = re.compile(
    rf"(?i)\b(?:{_SOURCES})\b.{{0,40}}(?:\bnot|n['’]t) (?:\w+ly )?"
    r"(?:say|state|mention|specif|cover|contain|include|provide|address|answer|give|list|detail|indicate)"
    r"|\bI(?:['’]m| am| was)? (?:\w+ )?(?:\w+n['’]t|cannot|\w+ not|unable to) (?:able to )?"
    r"(?:find|know|see any|have (?:\w+ ){0,2}(?:information|details|access))"
    r"|\b(?:no|n['’]t any) (?:\w+ )?(?:information|mention|details) (?:\w+ )?(?:on|of|about|regarding|in)\b"
    rf"|(?:\bnot|n['’]t) (?:\w+ly )?(?:stated|mentioned|specified|covered|provided) in\b.{{0,20}}\b(?:{_SOURCES})"
)


@dataclass(frozen=True)
class ModelAnswerer:
    model: ChatModel
    tool_rounds: int = 3

    def answer(self, turn: Turn, tools: ReadTools) -> Draft | None:
        rejected = next((draft for draft in turn.drafts if draft.author == "model"), None)
        messages = as_messages(rewrite_prompt(turn, rejected) if rejected else turn.prompt)
        offered = list(tools.bound.values()) if self.tool_rounds else []
        for rounds_left in range(self.tool_rounds, -1, -1):
            answer = self.model.reply(messages, offered)
            if not answer.tool_calls:
                turn.abstained = abstains(answer.text)
                return None if turn.abstained else with_names_read(answer.text, turn)
            messages += [answer, *_results(answer, tools)] if rounds_left else []
        raise ModelError("the model kept calling tools")


def abstains(text: str) -> bool:
    """Tell whether a text says that the answer is not there: as it was asked to, or by opening with those words."""
    return bool(_SENTINEL.search(text) or any(map(_NOT_THERE.search, sentences(text)[:1])))


def _results(answer: AIMessage, tools: ReadTools) -> list[ToolMessage]:
    return [
        ToolMessage(
            tools.call(call["name"], call["args"])
            if number < _MOST_CALLS_A_ROUND
            else "That is too many calls at once.",
            tool_call_id=call["id"] or "",
        )
        for number, call in enumerate(answer.tool_calls)
    ]
