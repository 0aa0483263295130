"""Defines the seam that turns a message into a `Request`."""

from dataclasses import dataclass
from typing import Protocol

from atlas.domain.folder import Domain
from atlas.turn import DialogueState, Exchange, Request
from atlas.understanding.consent import may_open_a_write
from atlas.understanding.mentions import Mentions
from atlas.understanding.particulars import with_particulars
from atlas.understanding.router import Router
from atlas.understanding.splitting import is_question
from atlas.understanding.subject import records_named
from oracle.truth import Truth

_LONGEST_ANSWER_IN_WORDS = 8


class Understanding(Protocol):
    def understand(self, message: str, dialogue: DialogueState, truth: Truth | None) -> Request:
        """Say what the message asks for. `truth` is the customer's own records, or None while they are out of reach.

        Danger and consent are read before this, by code of their own.
        """


@dataclass(frozen=True)
class LocalUnderstanding:
    """Understands with the domain's classifiers, and no chat model."""

    domain: Domain
    router: Router

    def understand(self, message: str, dialogue: DialogueState, truth: Truth | None) -> Request:
        request = self.router.route(message, dialogue.previous)
        if truth is None:
            return request
        if earlier := self._completed_by(message, dialogue.previous, truth):
            request, message = earlier, earlier.question
        return with_particulars(request, Mentions.of(message, self.domain, truth.today), self.domain, truth)

    def _completed_by(self, message: str, previous: Exchange | None, truth: Truth) -> Request | None:
        """Take up the last request again, if the message only gives the record or the value that it lacked."""
        if not (previous and previous.request and previous.outcome == "clarify" and may_open_a_write(message)):
            return None
        asked, answer = previous.request, Mentions.of(message, self.domain, truth.today)
        if asked.unclear:
            named = records_named(answer, asked.unclear.collection, self.domain, truth, in_question=True)
            gives_it = bool(named or answer.says("all|both|each"))
        else:
            gives_it = asked.route == "action" and bool(answer.values or answer.periods) and not answer.items
        asks_anew = answer.facts or is_question(message.rstrip("?")) or len(message.split()) > _LONGEST_ANSWER_IN_WORDS
        if not gives_it or asks_anew:
            return None
        return asked.model_copy(
            update={"question": f"{asked.question or previous.question} ({message})", "unclear": None}
        )
