"""Defines the seam that turns a message into a `Request`."""

from dataclasses import dataclass
from typing import Protocol

from atlas.agent.toolbox import Toolbox
from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.turn import Act, Exchange, Request
from atlas.understanding.acts import ActClassifier, Acts
from atlas.understanding.consent import declines
from atlas.understanding.continuation import Continuation
from atlas.understanding.mentions import Mentions
from atlas.understanding.moves import by_itself, of_what_was_done, on_the_topic, when_it_ends, with_nothing_to_compare
from atlas.understanding.particulars import with_particulars
from atlas.understanding.reading import PARTLY, Reading, read
from atlas.understanding.router import Router
from atlas.understanding.splitting import is_question, sentences_in
from oracle.truth import Truth


class Understanding(Protocol):
    def understand(self, message: str, dialogue: DialogueState, truth: Truth | None) -> Request:
        """Say what the message asks for. `truth` is the customer's own records, or None while they are out of reach.

        Danger and consent are read before this, by code of their own.
        """


@dataclass(frozen=True)
class LocalUnderstanding:
    """Understands with classifiers and the dialogue's state, and no chat model."""

    domain: Domain
    router: Router
    acts: ActClassifier
    toolbox: Toolbox

    def understand(self, message: str, dialogue: DialogueState, truth: Truth | None) -> Request:
        if truth is None:
            return self.router.route(message)
        acts, reading = self.acts.read(message), read(message, dialogue, self.domain, truth)
        routed = self._routed(reading, acts)
        if routed.route == "handoff":
            return routed
        continuation = Continuation(self.domain, self.toolbox, truth, dialogue, self.acts)
        request = continuation.of(message, reading, acts, routed)
        if request is None and (move := self._move(message, reading, acts, routed, dialogue, truth)):
            return move
        request = request or routed
        if request.act in ("agree", "correct") and request.route in ("action", "handoff"):
            return request
        mentions = Mentions.of(request.question or message, self.domain, truth.today)
        particular = with_particulars(request, mentions, self.domain, truth, dialogue.records)
        return particular.model_copy(update={"question": request.question if request.question != message else ""})

    def _routed(self, reading: Reading, acts: Acts) -> Request:
        request, topic = self.router.route(reading.question), reading.topic
        is_lost = request.route in ("clarify", "refuse", "courtesy")
        if topic and request.route not in ("action", "handoff") and (reading.weight >= PARTLY or is_lost):
            previous = Exchange(question=topic.words, outcome="answered", intents=topic.request.intents, items=[])
            leaning = self.router.route(reading.question, previous)
            is_plainly_off_topic = request.route == "refuse" and reading.weight < PARTLY
            request = request if is_plainly_off_topic else leaning
        act: Act = "correct" if reading.corrects else "dispute" if topic and acts.has("dispute") else "ask"
        items = request.items or (topic.items[-1:] if topic and request.route == "action" else [])
        return request.model_copy(
            update={
                "act": "request" if request.route in ("action", "handoff") else act,
                "question": reading.question,
                "context": reading.context,
                "items": items,
            }
        )

    def _move(
        self, message: str, reading: Reading, acts: Acts, routed: Request, dialogue: DialogueState, truth: Truth
    ) -> Request | None:
        mentions = Mentions.of(message, self.domain, truth.today)
        is_asked = dialogue.proposal or dialogue.unfinished or dialogue.offer
        ends_in_a_no = any(map(declines, sentences_in(message)[1:][-1:]))
        asking = [] if ends_in_a_no else acts.phrases("ask")
        asks_more = any(map(is_question, asking)) or (routed.route == "action" and mentions.items)
        # "No luck" opens like a no, and is about the step that came with the offer.
        is_a_no = (declines(message) and not acts.is_("failed")) or acts.is_("decline", "solved")
        if is_asked and is_a_no and not asks_more:
            return Request(route="courtesy", act="decline", intents=["acknowledgement"])
        if not mentions.items and (recalled := of_what_was_done(mentions, dialogue, self.domain, truth)):
            return recalled
        if reading.topic and (ending := when_it_ends(mentions, routed, reading.topic, self.domain)):
            return ending
        if not dialogue.topic and (unclear := with_nothing_to_compare(mentions, routed, self.domain)):
            return unclear
        if reading.repeats_the_question or (routed.route == "action" and not acts.is_("agree", "own_booking")):
            return None
        is_on_a_fault = dialogue.topic is not None and dialogue.topic.request.route == "troubleshooting"
        has_a_subject = mentions.items or (mentions.facts and not is_on_a_fault)
        topic = dialogue.topic if acts.has("failed") or not has_a_subject else None
        return (topic and on_the_topic(message, acts, topic)) or by_itself(acts, mentions, dialogue, self.domain)
