"""Chooses a message's route. A hand-off outranks an action, which outranks a question."""

from collections.abc import Sequence
from functools import cached_property

from atlas.domain.folder import Domain
from atlas.domain.schema import Route
from atlas.local_models import LocalModels
from atlas.turn import Exchange, Request
from atlas.understanding.figurative import literally
from atlas.understanding.intents import IntentClassifier
from atlas.understanding.splitting import clauses_in, is_question, requests_in
from atlas.understanding.writes import may_open_a_write

Probabilities = dict[str, float]

_PLAINLY = 0.6
_UNSURE = 0.55
_LIKELY = 0.4
_POSSIBLY = 0.25
_WEIGHT_OF_THE_TOPIC = 0.5
_FEW_WORDS = 4
_ANSWERING: tuple[Route, ...] = ("account", "help", "troubleshooting")


class Router:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models
        self._intents = domain.intents

    @cached_property
    def _model(self) -> IntentClassifier:
        return IntentClassifier(self._domain, self._models)

    def prepare(self, messages: Sequence[str]) -> None:
        """Classify many messages ahead, since the models are faster when given them together. This is optional."""
        self._model.probabilities([text for each in messages for text in (each, *_pieces(each))])

    def route(self, message: str, previous: Exchange | None = None) -> Request:
        """Route a message by itself, or as a question that leans on a `previous` one."""
        message = literally(message, self._models.embedder)
        if previous:
            scores = self._in_context(message, previous.question)
            return self._question(message, scores, {}, is_a_fragment=True)
        parts = requests_in(message)
        pieces = _pieces(message)
        whole, *each = self._model.probabilities([message, *pieces])
        by_piece = dict(zip(pieces, each, strict=True))
        items = self._domain.item_names.ids_in(message)
        request = (
            self._first_on("handoff", whole, by_piece)
            or self._action(message, whole, by_piece)
            or self._question(message, whole, {part: by_piece[part] for part in parts})
        )
        if request.route == "action" or any(self._intents[name].is_only_about_items for name in request.intents):
            items = items or self._domain.item_hints.ids_in(message)
        return request.model_copy(update={"items": items or request.items})

    def likeliest(self, wordings: Sequence[str]) -> list[str]:
        """Rank the intents by their highest probability for any wording of one message."""
        each = self._model.probabilities(wordings)
        return sorted(each[0], key=lambda name: (-round(max(scores[name] for scores in each), 2), name))

    def _first_on(self, route: Route, whole: Probabilities, by_part: dict[str, Probabilities]) -> Request | None:
        for scores in (whole, *by_part.values()):
            intent = _likeliest(scores)
            if self._intents[intent].route == route and scores[intent] >= (_LIKELY if scores is whole else _PLAINLY):
                return Request(route=route, intents=[intent], probability=scores[intent])
        return None

    def _action(self, message: str, whole: Probabilities, by_part: dict[str, Probabilities]) -> Request | None:
        asking = {part: scores for part, scores in by_part.items() if may_open_a_write(part, message)}
        request = self._first_on("action", whole if may_open_a_write(message) else self._without_actions(whole), asking)
        # "Restart it. No, don't restart it" starts nothing.
        withdrawn = {_likeliest(by_part[part]) for part in by_part if part not in asking and len(clauses_in(part)) <= 1}
        return request if request and request.intents[0] not in withdrawn else None

    def _in_context(self, message: str, topic: str) -> Probabilities:
        """Multiply what the message suggests alone with what it suggests after its topic, so that both must fit."""
        alone, joined, before = map(
            self._without_actions, self._model.probabilities([message, f"{topic} {message}", topic])
        )
        stays_on_the_account = all(self._intents[_likeliest(each)].route == "account" for each in (alone, before))
        if stays_on_the_account and alone[_likeliest(alone)] >= _PLAINLY:
            return alone
        answering = [name for name in joined if self._intents[name].route in _ANSWERING] or list(joined)
        # The topic rules intents out. It must not rule its own in, since a follow-up seldom asks the same again.
        odds = {
            name: alone[name] * joined[name] * min(before[name], _POSSIBLY) ** _WEIGHT_OF_THE_TOPIC + 1e-12
            for name in answering
        }
        total = sum(each**0.5 for each in odds.values())
        return {name: odds[name] ** 0.5 / total for name in sorted(odds, key=lambda name: -odds[name])}

    def _question(
        self, message: str, whole: Probabilities, by_part: dict[str, Probabilities], is_a_fragment: bool = False
    ) -> Request:
        whole = self._without_actions(whole)
        questions = {
            part: self._without_actions(scores)
            for part, scores in by_part.items()
            if is_question(part) and self._on(_ANSWERING, scores) >= _PLAINLY
        }
        main = _likeliest(whole)
        # An unsure refusal is left to search, which refuses when it finds no support.
        if self._intents[main].route not in _ANSWERING and whole[main] >= _PLAINLY and not questions:
            return Request(route=self._intents[main].route, intents=[main], probability=whole[main])
        vague = next((name for name in whole if self._intents[name].route == "clarify"), None)
        too_little = len(message.split()) <= _FEW_WORDS and max(self._on(_ANSWERING, whole), whole[main]) < _PLAINLY
        one_part_is_plain = len(by_part) > 1 and bool(questions)
        if vague and not (one_part_is_plain or is_a_fragment) and (too_little or whole[vague] >= _POSSIBLY):
            return Request(route="clarify", intents=[vague], probability=whole[vague])
        asked = [*questions.values(), whole]
        intents = [intent for scores in asked for intent in self._likely_answers(scores)]
        if not intents:
            return Request(route=self._intents[main].route, intents=[main], probability=whole[main])
        for_articles = [part for part, scores in questions.items() if self.wants_article(self._likely_answers(scores))]
        return Request(
            route=self._intents[intents[0]].route,
            intents=list(dict.fromkeys(intents)),
            probability=asked[0][intents[0]],
            off_topic=min(1 - self._on(_ANSWERING, scores) for scores in asked),
            searches=[message, *(for_articles if len(questions) > 1 else [])],
            wants_article=self.wants_article(intents)
            or min(scores[_likeliest(scores)] for scores in asked[:1]) < _UNSURE,
        )

    def _likely_answers(self, scores: Probabilities) -> list[str]:
        answering = {name: score for name, score in scores.items() if self._intents[name].route in _ANSWERING}
        total = sum(answering.values())
        likely = [name for name, score in answering.items() if score >= _POSSIBLY * total]
        # With no idea what is asked, an article is a better bet than a fact.
        anything = [name for name in answering if self.wants_article([name])] or list(answering)
        return (likely or anything[:1]) if total >= _POSSIBLY / 2 else []

    def wants_article(self, intents: list[str]) -> bool:
        return any(self._intents[name].route != "account" and not self._intents[name].tool for name in intents)

    def _without_actions(self, scores: Probabilities) -> Probabilities:
        """Count a message that speaks of an action without asking for it as a question for the articles."""
        unwanted: tuple[Route, ...] = ("action", "handoff")
        kept = {name: score for name, score in scores.items() if self._intents[name].route not in unwanted}
        for_articles = [name for name in kept if self.wants_article([name])]
        if for_articles:
            kept[for_articles[0]] += self._on(unwanted, scores)
        return dict(sorted(kept.items(), key=lambda entry: -entry[1]))

    def _on(self, routes: Sequence[Route], scores: Probabilities) -> float:
        return sum(score for name, score in scores.items() if self._intents[name].route in routes)


def _pieces(message: str) -> list[str]:
    parts = requests_in(message)
    return list(dict.fromkeys([*parts, *(clause for part in parts for clause in clauses_in(part))]))


def _likeliest(scores: Probabilities) -> str:
    return next(iter(scores))
