"""Has a chat model write the draft, with the route's read tools."""

from dataclasses import dataclass

from langchain_core.messages import ToolMessage

from atlas.answering.prompt import as_messages
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.tools import ReadTools
from atlas.turn import Draft, Turn
from knowledge.text import sentences, terms

_MOST_TOOL_ROUNDS = 3
_SHARE_TO_CITE = 0.5


@dataclass(frozen=True)
class ModelAnswerer:
    model: ChatModel

    def answer(self, turn: Turn, tools: ReadTools) -> Draft:
        messages = as_messages(turn.prompt)
        for _ in range(_MOST_TOOL_ROUNDS):
            answer = self.model.reply(messages, list(tools.bound.values()))
            if not answer.tool_calls:
                return Draft(author="model", text=answer.text, citations=citations_for(answer.text, turn))
            messages.append(answer)
            for call in answer.tool_calls:
                messages.append(ToolMessage(tools.call(call["name"], call["args"]), tool_call_id=call["id"] or ""))
        raise ModelError("the model kept calling tools")


def citations_for(text: str, turn: Turn) -> list[str]:
    """Cite for each sentence the passage that holds most of it, since a small model's own citations are unreliable."""
    words_of = {passage.chunk.id: set(terms(passage.chunk.titled_text)) for passage in turn.passages}
    cited = []
    for words in (set(terms(sentence)) for sentence in sentences(text)):
        shares = {id: len(words & known) / len(words) for id, known in words_of.items() if words}
        if shares and max(shares.values()) >= _SHARE_TO_CITE:
            cited.append(max(shares, key=shares.__getitem__))
    return list(dict.fromkeys(cited))
