"""Carries a request over several turns: an offer taken up, a missing argument given, or a proposal changed."""

import re
from dataclasses import dataclass

from atlas.agent.toolbox import Toolbox
from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.turn import Request
from atlas.understanding.acts import ActClassifier, Acts
from atlas.understanding.arguments import arguments_in, days_wished_for
from atlas.understanding.consent import agrees
from atlas.understanding.discourse import discourse_of
from atlas.understanding.lexicon import OF_MONEY
from atlas.understanding.mentions import Mentions
from atlas.understanding.reading import WHOLLY, Reading
from atlas.understanding.splitting import is_question, phrases_in
from atlas.understanding.subject import records_named
from atlas.understanding.writes import may_open_a_write
from oracle.truth import Truth

_LONGEST_ANSWER_IN_WORDS = 10
_COST_OR_TIME = rf"{OF_MONEY}|free|cost|pay|how (?:much|soon)|when"
_ASKS_FOR_A_CHANGE = r"(?:can|could) (?:you|we|i|they|it) (?:do|make|have|come|be|go|get|change)|(?:what|how) about"


@dataclass(frozen=True)
class Continuation:
    domain: Domain
    toolbox: Toolbox
    truth: Truth
    dialogue: DialogueState
    acts: ActClassifier

    def of(self, message: str, reading: Reading, acts: Acts, routed: Request) -> Request | None:
        dialogue, mentions = self.dialogue, Mentions.of(message, self.domain, self.truth.today, with_guesses=True)
        if dialogue.offer and (agrees(message) or acts.is_("agree", "take_it")):
            return dialogue.offer.model_copy(update={"act": "agree"})
        if dialogue.offer and self._asks_its_terms(dialogue.offer, mentions, reading):
            return dialogue.offer
        earlier = dialogue.proposal.request if dialogue.proposal else dialogue.unfinished
        if earlier and earlier.route != "action":
            return self._with_its_record(earlier, mentions)
        if routed.route == "action" and not (earlier and earlier.intents == routed.intents):
            return None
        if earlier and (changed := self._with_new_arguments(earlier, mentions, reading, routed)):
            return changed
        wants_it = acts.has("take_it") or self._takes_what_it_names(message)
        wants_it = wants_it and may_open_a_write(message) and not dialogue.proposal
        focus = reading.topic.items[-1:] if reading.topic else []
        return self._action_on(mentions.items or focus) if wants_it and routed.route != "action" else None

    def _asks_its_terms(self, offer: Request, mentions: Mentions, reading: Reading) -> bool:
        """Tell whether a message only asks for the cost or the time of an offered action, which its preview gives."""
        is_of_an_action = any(self.domain.intents[name].offer for name in offer.intents)
        return is_of_an_action and reading.weight >= WHOLLY and bool(mentions.says(_COST_OR_TIME))

    def _takes_what_it_names(self, message: str) -> bool:
        """Read "I'd like to order X" as "I'd like to order it", which the engine knows in any domain."""
        mentions = Mentions.of(message, self.domain, self.truth.today)
        if len(mentions.item_spans) != 1:
            return False
        span, text = mentions.item_spans[0][0], mentions.message
        before = re.sub(r"(?i)\b(?:the|an?) $", "", text[: span.start])
        return self.acts.read(f"{before}it{text[span.end :]}").is_("take_it")

    def _with_its_record(self, earlier: Request, mentions: Mentions) -> Request | None:
        collection = earlier.unclear.collection if earlier.unclear else ""
        named = collection and records_named(mentions, collection, self.domain, self.truth, in_question=True)
        if not (named or mentions.says("all|both|each")) or mentions.facts or not _only_answers(mentions):
            return None
        question = f"{earlier.question} ({mentions.text})"
        return earlier.model_copy(update={"question": question, "unclear": None})

    def _with_new_arguments(
        self, earlier: Request, mentions: Mentions, reading: Reading, routed: Request
    ) -> Request | None:
        wishes_for_a_day = days_wished_for(mentions, self.truth.today) and not mentions.says("what|how|why|if|who")
        if routed.route != "action" and not (_only_answers(mentions) or wishes_for_a_day):
            return None
        tool = self.toolbox.bound_to("action")[self.domain.intents[earlier.intents[0]].tool or ""]
        described = Mentions.of(reading.question, self.domain, self.truth.today).items
        wanted = mentions.split(r",? not |instead of|rather than")[0].items or described
        items = [id for id in wanted if id not in earlier.items or not self.dialogue.proposal]
        if items and all(self.truth.catalog[id].kind not in tool.args for id in items):
            return self._action_on(items)
        given = arguments_in(mentions, tool.args, self.domain, self.truth).given
        is_new = any(earlier.arguments.get(name) != value for name, value in given.items())
        if not (items or is_new or days_wished_for(mentions, self.truth.today)):
            return None
        return Request(
            route="action",
            act="correct" if self.dialogue.proposal else "request",
            intents=earlier.intents,
            items=items or earlier.items,
            arguments=earlier.arguments,
        )

    def _action_on(self, items: list[str]) -> Request | None:
        """Find the first action that takes an item of this kind, as "I'll have it" names none."""
        tools, kinds = self.toolbox.bound_to("action"), {self.truth.catalog[id].kind for id in items}
        for name, intent in self.domain.intents.items():
            if intent.route == "action" and kinds & tools[intent.tool or ""].args.keys():
                return Request(route="action", act="request", intents=[name], items=items)
        return None


def _only_answers(mentions: Mentions) -> bool:
    """Tell a value, as in "make it 5" or "could you do Friday?", from a question that happens to have one."""
    last = discourse_of(phrases_in(mentions.text)[-1]).text if phrases_in(mentions.text) else ""
    asks = any(is_question(discourse_of(each).text.rstrip("?")) for each in phrases_in(mentions.text))
    asks = asks and not (mentions.says("instead") and not is_question(last))
    is_an_order = last.lower().startswith("do ") and not mentions.says("do (?:i|you|we|they)")
    asks_for_a_change = is_an_order or mentions.says(_ASKS_FOR_A_CHANGE)
    return bool(asks_for_a_change or not asks) and len(last.split()) <= _LONGEST_ANSWER_IN_WORDS
