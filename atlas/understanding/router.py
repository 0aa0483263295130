"""The route of a message. Danger outranks a hand-off, which outranks an action, which outranks a question."""

import re
from collections.abc import Sequence
from functools import cached_property

from atlas.domain.folder import Domain
from atlas.domain.schema import Route
from atlas.local_models import LocalModels
from atlas.turn import Exchange, Routing
from atlas.understanding.consent import may_open_a_write
from atlas.understanding.intents import IntentModel
from atlas.understanding.splitting import clauses_in, is_question, requests_in

Chances = dict[str, float]

# A needless safety message costs a moment, and a missed one may cost a life.
_DANGER = 0.3
_PLAINLY = 0.6
_UNSURE = 0.55
_LIKELY = 0.4
_POSSIBLY = 0.25
_FOLLOWS_ON = re.compile(r"(?i)^(?:and |but |ok,? )?(?:what|how) about\b|^and\b")
_POINTS_BACK = re.compile(r"(?i)\b(?:it|that|this|them|those|one)\b")
_SHORT_MESSAGE_WORDS = 8
_FEW_WORDS = 4
_ANSWERING: tuple[Route, ...] = ("account", "help", "troubleshooting")


class Router:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models
        self._intents = domain.intents
        self._danger = re.compile("|".join(f"(?:{p})" for p in domain.wording.danger) or "(?!)", re.IGNORECASE)

    @cached_property
    def _model(self) -> IntentModel:
        return IntentModel(self._domain, self._models)

    def prepare(self, messages: Sequence[str]) -> None:
        """Optional: with many messages to route, the models are faster when given them together."""
        self._model.dangers(messages)
        self._model.chances([text for each in messages for text in (each, *_pieces(each))])

    def route(self, message: str, previous: Exchange | None = None) -> Routing:
        if danger := self._danger_in(message):
            return Routing(route="emergency", intents=[], chance=danger)
        parts = requests_in(message)
        pieces = _pieces(message)
        whole, *each = self._model.chances([message, *pieces])
        by_piece = dict(zip(pieces, each, strict=True))
        items = self._domain.item_names.ids_in(message)
        routing = (
            self._first_on("handoff", whole, by_piece)
            or self._follow_up(message, items, whole, previous)
            or self._action(message, whole, by_piece)
            or self._question(message, whole, {part: by_piece[part] for part in parts})
        )
        if routing.route == "action" or any(self._intents[name].is_only_about_items for name in routing.intents):
            items = items or self._domain.item_hints.ids_in(message)
        return routing.model_copy(update={"items": items or routing.items})

    def _danger_in(self, message: str) -> float:
        """The patterns come first: they need no model, so the plainest emergencies are caught at once."""
        if self._danger.search(message.replace("’", "'")):
            return 1.0
        [chance] = self._model.dangers([message])
        return chance if chance >= _DANGER else 0.0

    def _first_on(self, route: Route, whole: Chances, by_part: dict[str, Chances]) -> Routing | None:
        for chances in (whole, *by_part.values()):
            intent = _likeliest(chances)
            if self._intents[intent].route == route and chances[intent] >= (_LIKELY if chances is whole else _PLAINLY):
                return Routing(route=route, intents=[intent], chance=chances[intent])
        return None

    def _action(self, message: str, whole: Chances, by_part: dict[str, Chances]) -> Routing | None:
        asking = {part: chances for part, chances in by_part.items() if may_open_a_write(part, message)}
        routing = self._first_on("action", whole if may_open_a_write(message) else self._without_actions(whole), asking)
        # "Restart it. No, don't restart it" starts nothing.
        withdrawn = {_likeliest(by_part[part]) for part in by_part if part not in asking and len(clauses_in(part)) <= 1}
        return routing if routing and routing.intents[0] not in withdrawn else None

    def _follow_up(self, message: str, items: list[str], whole: Chances, previous: Exchange | None) -> Routing | None:
        """A short message that leans on the one before: "what about the other plan?", "how long does it take?"."""
        if previous is None or not previous.intents or len(message.split()) > _SHORT_MESSAGE_WORDS:
            return None
        earlier, now = self._intents[previous.intents[0]], self._intents[_likeliest(whole)]
        if items and earlier.route == "action" and previous.outcome == "clarify" and may_open_a_write(message):
            return Routing(route="action", intents=previous.intents)
        if items and earlier.route == "account" and _FOLLOWS_ON.match(message):
            return Routing(route="account", intents=previous.intents, searches=[message])
        leans_back = _POINTS_BACK.search(message) or _FOLLOWS_ON.match(message)
        if now.route == "action" and leans_back and may_open_a_write(message):
            return Routing(route="action", intents=[_likeliest(whole)], items=previous.items)
        if earlier.route not in _ANSWERING or len(message.split()) < 2:
            return None
        if now.route == "clarify" or (
            leans_back
            and now.route != "courtesy"
            and (now.route != "account" or previous.items or whole[_likeliest(whole)] < _LIKELY)
        ):
            together = f"{previous.question} {message}"
            stands_alone = now.route == "account" and whole[_likeliest(whole)] >= _LIKELY
            chances = whole if stands_alone else self._model.chances([together])[0]
            chances = {name: chance for name, chance in chances.items() if self._intents[name].route != "clarify"}
            return self._question(together, chances, {}).model_copy(update={"items": previous.items})
        return None

    def _question(self, message: str, whole: Chances, by_part: dict[str, Chances]) -> Routing:
        whole = self._without_actions(whole)
        questions = {
            part: self._without_actions(chances)
            for part, chances in by_part.items()
            if is_question(part) and self._on(_ANSWERING, chances) >= _PLAINLY
        }
        main = _likeliest(whole)
        # An unsure refusal is left to search, which refuses when it finds no support.
        if self._intents[main].route not in _ANSWERING and whole[main] >= _PLAINLY and not questions:
            return Routing(route=self._intents[main].route, intents=[main], chance=whole[main])
        vague = next((name for name in whole if self._intents[name].route == "clarify"), None)
        too_little = len(message.split()) <= _FEW_WORDS and max(self._on(_ANSWERING, whole), whole[main]) < _PLAINLY
        one_part_is_plain = len(by_part) > 1 and bool(questions)
        if vague and not one_part_is_plain and (too_little or whole[vague] >= _POSSIBLY):
            return Routing(route="clarify", intents=[vague], chance=whole[vague])
        asked = [*questions.values(), whole]
        intents = [intent for chances in asked for intent in self._likely_answers(chances)]
        if not intents:
            return Routing(route=self._intents[main].route, intents=[main], chance=whole[main])
        for_articles = [
            part for part, chances in questions.items() if self._wants_article(self._likely_answers(chances))
        ]
        return Routing(
            route=self._intents[intents[0]].route,
            intents=list(dict.fromkeys(intents)),
            chance=asked[0][intents[0]],
            off_topic=min(1 - self._on(_ANSWERING, chances) for chances in asked),
            searches=[message, *(for_articles if len(questions) > 1 else [])],
            wants_article=self._wants_article(intents)
            or min(chances[_likeliest(chances)] for chances in asked[:1]) < _UNSURE,
        )

    def _likely_answers(self, chances: Chances) -> list[str]:
        answering = {name: chance for name, chance in chances.items() if self._intents[name].route in _ANSWERING}
        total = sum(answering.values())
        likely = [name for name, chance in answering.items() if chance >= _POSSIBLY * total]
        # With no idea what is asked, an article is a better bet than a fact.
        anything = [name for name in answering if self._wants_article([name])] or list(answering)
        return (likely or anything[:1]) if total >= _POSSIBLY / 2 else []

    def _wants_article(self, intents: list[str]) -> bool:
        return any(self._intents[name].route != "account" and not self._intents[name].tool for name in intents)

    def _without_actions(self, chances: Chances) -> Chances:
        """A message that speaks of an action without asking for it is a question for the articles."""
        unwanted: tuple[Route, ...] = ("action", "handoff")
        kept = {name: chance for name, chance in chances.items() if self._intents[name].route not in unwanted}
        for_articles = [name for name in kept if self._wants_article([name])]
        if for_articles:
            kept[for_articles[0]] += self._on(unwanted, chances)
        return dict(sorted(kept.items(), key=lambda entry: -entry[1]))

    def _on(self, routes: Sequence[Route], chances: Chances) -> float:
        return sum(chance for name, chance in chances.items() if self._intents[name].route in routes)


def _pieces(message: str) -> list[str]:
    parts = requests_in(message)
    return list(dict.fromkeys([*parts, *(clause for part in parts for clause in clauses_in(part))]))


def _likeliest(chances: Chances) -> str:
    return next(iter(chances))
