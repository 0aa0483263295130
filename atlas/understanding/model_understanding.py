"""Has a chat model say what a message asks for, by choosing among ids.

The local reading comes first. It offers the ids, stands where it is sure, and takes over if the model's is unusable.
"""

from dataclasses import dataclass

from pydantic import BaseModel, Field, ValidationError

from atlas.answering.prompt import as_messages
from atlas.dialogue import DialogueState
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.turn import Context, Request
from atlas.understanding.mentions import Mentions
from atlas.understanding.model_prompt import IN_FULL, STEP_FAILED, in_focus, request_schema, understanding_prompt
from atlas.understanding.moves import asked_again
from atlas.understanding.particulars import with_particulars
from atlas.understanding.reading import SLIGHTLY
from atlas.understanding.splitting import requests_in
from atlas.understanding.understanding import LocalUnderstanding
from atlas.understanding.writes import may_open_a_write
from knowledge.text import content_of
from oracle.truth import Truth

_ANSWERING = ("account", "help", "troubleshooting")
_INTENTS_OFFERED = 4
_MOST_INTENTS = 2
_LONGEST_REWRITE = 600


class _Choice(BaseModel):
    question: str = Field("", alias=IN_FULL, max_length=_LONGEST_REWRITE)
    intents: list[str] = Field(min_length=1)
    items: list[str] = []


@dataclass(frozen=True)
class ModelUnderstanding:
    model: ChatModel
    local: LocalUnderstanding
    threshold: float
    """The router's probability below which the model chooses."""

    def understand(self, message: str, dialogue: DialogueState, truth: Truth | None) -> Request:
        local = self.local.understand(message, dialogue, truth)
        if truth is None or not self._is_open(local, dialogue):
            return local
        intents, items = self._intents_for(message, local, dialogue), self._items_for(local, dialogue, truth)
        prompt = understanding_prompt(message, dialogue, intents, items, self.local.domain, truth)
        try:
            answer = self.model.in_json(as_messages(prompt), "request", request_schema(dialogue, intents, items))
            choice = _Choice.model_validate_json(answer)
        except (ModelError, ValidationError):
            return local
        choice.question = choice.question.strip() if dialogue.topic else ""
        is_offered = {*choice.intents} <= {*intents} and {*choice.items} <= {*items}
        if not (is_offered and self._is_faithful(choice.question or message, message, items, dialogue, truth)):
            return local
        request = self._as_a_request(choice, message, local, dialogue, truth)
        return request.model_copy(update={"understood_by": "model"})

    def _is_open(self, local: Request, dialogue: DialogueState) -> bool:
        """Keep from the model what is never a guess: consent, a hand-off, and anything in an emergency."""
        is_settled = local.route in ("handoff", "emergency", "courtesy") or local.act not in (
            "ask",
            "request",
            "correct",
        )
        if is_settled or (dialogue.emergency and not dialogue.emergency.is_over):
            return False
        leans = local.context is not None and local.context.leans and not local.context.wants_something_new
        return local.probability < self.threshold or (leans and local.route != "action" and bool(local.intents))

    def _intents_for(self, message: str, local: Request, dialogue: DialogueState) -> list[str]:
        """Offer the router's likeliest intents, and always one for the articles. Only the customer opens a write."""
        intents, question = self.local.domain.intents, local.question or message
        in_context = [f"{dialogue.topic.question} {message}"] if dialogue.topic else []
        asks_for_it = any(may_open_a_write(part, message) for part in requests_in(message))
        likely = [*local.intents, *self.local.router.likeliest([question, *in_context])]
        allowed = [name for name in dict.fromkeys(likely) if asks_for_it or intents[name].route != "action"]
        articles = [name for name, it in intents.items() if it.route == "help" and not (it.facts or it.tool)]
        has_advised = dialogue.topic and dialogue.topic.cited and dialogue.topic.request.route == "troubleshooting"
        return list(
            dict.fromkeys([*allowed[:_INTENTS_OFFERED], *articles[:1], *([STEP_FAILED] if has_advised else [])])
        )

    def _items_for(self, local: Request, dialogue: DialogueState, truth: Truth) -> list[str]:
        brought_up = (id for topic in dialogue.topics[-2:] for id in (*topic.items, *topic.listed))
        return [id for id in dict.fromkeys([*local.items, *brought_up]) if id in truth.catalog]

    def _is_faithful(
        self, question: str, message: str, items: list[str], dialogue: DialogueState, truth: Truth
    ) -> bool:
        """Tell whether a rewrite keeps the message's point, and has no item or figure that nobody brought up."""
        domain, said = self.local.domain, [message, *(each.question for each in dialogue.exchanges)]
        known = [*said, *(truth.catalog[id].name for id in items), *(each.words for each in dialogue.topics)]
        known += in_focus(dialogue, domain, truth)
        values = {span.value for text in known for span in Mentions.of(text, domain, truth.today).values}
        is_grounded = all(span.value in values for span in Mentions.of(question, domain, truth.today).values)
        point = content_of(message)
        return is_grounded and 2 * len(point & content_of(question)) >= len(point)

    def _as_a_request(
        self, choice: _Choice, message: str, local: Request, dialogue: DialogueState, truth: Truth
    ) -> Request:
        domain, router, topic = self.local.domain, self.local.router, dialogue.topic
        if topic and choice.intents[0] == STEP_FAILED:
            return asked_again(topic, "failed", [*topic.tried, message])
        # A rewrite that adds nothing is no better than the local reading.
        is_completed = bool(content_of(choice.question) - content_of(message))
        question = choice.question if is_completed else local.question or message
        routed = router.route(question) if is_completed else local
        intents = [name for name in dict.fromkeys(choice.intents) if name in domain.intents][:_MOST_INTENTS]
        if routed.probability >= self.threshold and routed.route in _ANSWERING and routed.intents:
            intents = routed.intents
        route = domain.intents[intents[0]].route
        if route not in _ANSWERING:
            # An action's arguments are read from the customer's own words, and never from a rewrite.
            act = "request" if route in ("action", "handoff") else "ask"
            items = local.items or choice.items
            return Request(route=route, act=act, intents=intents[:1], question=local.question, items=items)
        intents = [name for name in intents if domain.intents[name].route in _ANSWERING]
        context = topic and is_completed and Context(question=topic.words, weight=SLIGHTLY, cited=topic.cited)
        request = Request(
            route=route,
            act="correct" if local.act == "correct" else "ask",
            intents=intents,
            off_topic=routed.off_topic,
            items=choice.items if is_completed else local.items,
            question="" if question == message else question,
            context=context or local.context,
            searches=routed.searches or [question],
            wants_article=router.wants_article(intents) or routed.wants_article,
        )
        return with_particulars(request, Mentions.of(question, domain, truth.today), domain, truth, dialogue.records)
