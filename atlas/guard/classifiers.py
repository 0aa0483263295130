"""Learns from the examples to classify a clause's topic, and the role of each value in it.

Every value is replaced by a stand-in of its type first, so a model can only learn the wording. Whether the
figure is right is never a model's decision.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property, lru_cache
from math import exp

import numpy as np

from atlas.classifier import Classifier, Features, Hyperparameters, TextClassifier, normalised, word_features
from atlas.domain.folder import Domain
from atlas.domain.locale import written_amount
from atlas.guard.draft_values import draft_values
from atlas.guard.examples import NEUTRAL, Masked, Role, examples_of, figures_of_other_things
from atlas.guard.fact_words import FactWords
from atlas.guard.features import features_around, filled, window
from atlas.guard.polarity import Polarity
from atlas.local_models import LocalModels

_LEARNING = "Teaching the guard the domain's wording"
_TOPICS = Hyperparameters(lexical_weight=0.35, ridge=0.1, sharpness=10)
_ROLES = Hyperparameters(lexical_weight=1.5, ridge=0.1, sharpness=8)
_EXAMPLES_WORTH_THE_ENGINE = 30
_ROLES_REMEMBERED = 4096


class ClaimClassifiers:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._models, self._values, self.words = models, draft_values(domain), FactWords(domain.declared)
        self._sides = {name: fact.sides for name, fact in domain.declared.facts.items() if fact.sides}
        self._stand_ins, self._examples = _stand_ins(domain), examples_of(domain)
        idle = (each.clause.types[n] for each in self._examples for n, role in each.roles.items() if not role.fact)
        self._idle = Counter(idle) + Counter({NEUTRAL: len(domain.wording.without_fact.get(NEUTRAL, [])) // 4})
        self.roles = lru_cache(_ROLES_REMEMBERED)(self._classify_role)

    def fit(self) -> None:
        _ = self._topics, self._roles
        self._polarity.fit()

    def prepare(self, places: Sequence[tuple[Masked, int]]) -> None:
        """Embed these values' words in one batch, which is several times faster than one by one."""
        self._role_features(places)

    def topics(self, clauses: Sequence[Masked]) -> list[dict[str, float]]:
        """Give each clause's topics, likeliest first. The fewer the examples, the more a fact's own words count."""
        found, weight = [], 1.5 * (1 - self.trust(NEUTRAL))
        for clause, topic in zip(clauses, self._topics.probabilities([*map(self._surface, clauses)]), strict=True):
            words = self.words.scores(clause.text)
            found.append(normalised({name: each * exp(weight * words.get(name, 0)) for name, each in topic.items()}))
        return found

    def _classify_role(self, clause: Masked, number: int) -> dict[Role, float]:
        classifier = self._roles.get(clause.types[number])
        return classifier.probabilities(self._role_features([(clause, number)]))[0] if classifier else {Role(None): 1.0}

    def trust(self, type: str) -> float:
        """Say how well the domain's examples show that a value of this type, or a clause, may claim nothing."""
        return self._idle[type] / (self._idle[type] + _EXAMPLES_WORTH_THE_ENGINE)

    def has_sides(self, fact: str) -> bool:
        return fact in self._sides

    def affirmations(self, pairs: Sequence[tuple[Masked, str]]) -> list[float]:
        """Give, for each clause and fact, the probability that the clause affirms the fact and does not deny it."""
        return self._polarity.affirmations([(self._surface(clause), fact) for clause, fact in pairs])

    @cached_property
    def _polarity(self) -> Polarity:
        examples = defaultdict(list)
        for each in (each for each in self._examples if each.holds is not None):
            examples[each.topic].append((self._surface(each.clause), bool(each.holds)))
        return Polarity(self._models, self._sides, examples)

    @cached_property
    def _topics(self) -> TextClassifier[str]:
        examples = [(self._surface(each.clause), each.topic) for each in self._examples]
        return TextClassifier(examples, self._topic_features, _TOPICS, self._models.fits)

    @cached_property
    def _roles(self) -> dict[str, Classifier[Role]]:
        """Fit one classifier for each type of value."""
        values = defaultdict(list)
        for example in self._examples:
            for number, role in example.roles.items():
                values[example.clause.types[number]].append(((example.in_context, number), role))
        for type, rows in values.items():
            tags = {"date": ["mentioned"], self._values.duration: ["length"]}.get(type, ["supposed", "quoted"])
            if type == "date" or type in self._values.declared.quantities:
                rows += [(place, Role(None)) for place in figures_of_other_things(type, tags)]
        return {
            type: Classifier(self._role_features([place for place, _ in rows]), [role for _, role in rows], _ROLES)
            for type, rows in values.items()
        }

    def _surface(self, clause: Masked) -> str:
        return filled(clause, self._stand_ins)

    def _topic_features(self, texts: Sequence[str]) -> Features:
        return Features(self._models.meanings(texts, _LEARNING), [word_features(text) for text in texts])

    def _role_features(self, places: Sequence[tuple[Masked, int]]) -> Features:
        texts = [self._surface(clause).lower() for clause, _ in places]
        texts += [self._surface(window(clause, number)) for clause, number in places]
        embeddings = np.hstack(np.split(self._models.embedder.embed(texts, _LEARNING), 2)) / np.float32(np.sqrt(2))
        return Features(embeddings, [features_around(*place, self.words.called_by, 1.5) for place in places])


def _stand_ins(domain: Domain) -> dict[str, str]:
    stand_ins = {item.kind: item.name for item in reversed(domain.items)} | {"date": "14 June"}
    for name, quantity in draft_values(domain).declared.quantities.items():
        stand_ins[name] = re.sub(r"\d[\d.,]*", "10", written_amount(Decimal(7), quantity, "en_GB"))
    return stand_ins
