"""Keeps the opening story playable with no model. A cassette answers one exact prompt, which few people type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.domain.schema import Prompts
from atlas.llm.cassette import Cassette
from atlas.serialization import load
from atlas.turn import Exchange, Message, Request, Turn
from atlas.understanding.understanding import Understanding
from oracle.truth import Truth

_QUESTION = re.compile(r"</article>\n\nQuestion: (.+)\Z")


@cache
def cassettes_of(domain: Domain, model: str) -> list[Cassette]:
    return [load(path, Cassette) for path in sorted(domain.suite.cassettes_of(model).glob("*.json"))]


def story_question(components: Components) -> str | None:
    """Give the first suggested question that was recorded."""
    recorded = _recorded_questions(components)
    return next((each for each in components.domain.declared.suggestions if _words(each) in recorded), None)


def ask_as_recorded(components: Components) -> None:
    """Have a recorded question asked as it was then, and as a first message, whatever its capitals and punctuation."""
    recorded, prompt = _recorded_questions(components), components.prompt

    def as_a_first_message(prompts: Prompts, turn: Turn, previous: Exchange | None) -> list[Message]:
        if question := recorded.get(_words(turn.question)):
            return prompt(prompts, turn.model_copy(update={"question": question, "history": []}), None)
        return prompt(prompts, turn, previous)

    components.prompt, components.understanding = as_a_first_message, _AsRecorded(components.understanding, recorded)


@dataclass(frozen=True)
class _AsRecorded:
    usual: Understanding
    recorded: dict[str, str]

    def understand(self, message: str, dialogue: DialogueState, truth: Truth | None) -> Request:
        if question := self.recorded.get(_words(message)):
            return self.usual.understand(question, DialogueState(), truth).model_copy(update={"question": question})
        return self.usual.understand(message, dialogue, truth)


def _recorded_questions(components: Components) -> dict[str, str]:
    return {_words(each): each for each in _first_questions(cassettes_of(components.domain, components.settings.model))}


def _first_questions(cassettes: list[Cassette]) -> Iterator[str]:
    """List what opened a conversation and was answered from articles alone, as the naive agent answers."""
    for call in (call for each in cassettes for call in each.calls):
        match call.request["messages"]:
            case [_, {"content": str(prompt)}] if asked := _QUESTION.search(prompt):
                yield asked[1]


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
