"""Defines the seam that turns a message into a `Request`."""

from dataclasses import dataclass
from typing import Protocol

from atlas.turn import DialogueState, Request
from atlas.understanding.router import Router


class Understanding(Protocol):
    def understand(self, message: str, dialogue: DialogueState) -> Request:
        """Say what the message asks for. Danger and consent are read before this, by code of their own."""


@dataclass(frozen=True)
class LocalUnderstanding:
    """Understands with the domain's classifiers, and no chat model."""

    router: Router

    def understand(self, message: str, dialogue: DialogueState) -> Request:
        return self.router.route(message, dialogue.previous)
