"""Defines the seam that turns a request and its evidence into a draft."""

from typing import Protocol

from atlas.answering.composer import compose
from atlas.tools import ReadTools
from atlas.turn import Draft, Turn


class Answerer(Protocol):
    def answer(self, turn: Turn, tools: ReadTools) -> Draft | None:
        """Draft a reply from the turn's request, facts, passages and prompt. None says that they hold no answer.

        Raise `ModelError` to let the composer answer instead.
        """


class Composer:
    def answer(self, turn: Turn, tools: ReadTools) -> Draft | None:
        return compose(turn)
