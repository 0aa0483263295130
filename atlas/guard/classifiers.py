"""Learns from the examples to classify a clause's topic and polarity, and the role of each value in it.

Every value is replaced by a stand-in of its type first, so a model can only learn the wording. Whether the
figure is right is never a model's decision.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property

import numpy as np

from atlas.classifier import Classifier, Features, Hyperparameters, TextClassifier, word_features, words_of
from atlas.domain.folder import Domain
from atlas.domain.locale import written_amount
from atlas.guard.clauses import PLACEHOLDER
from atlas.guard.examples import NEUTRAL, Masked, Role, examples_of
from atlas.guard.statements import Statement
from atlas.local_models import LocalModels

_LEARNING = "Teaching the guard the domain's wording"
_READING = "Reading the drafts"
_TOPICS = Hyperparameters(lexical_weight=0.35, ridge=0.1, sharpness=10)
_ROLES = Hyperparameters(lexical_weight=1.5, ridge=0.1, sharpness=8)
_POLARITY = Hyperparameters(lexical_weight=0.05, ridge=0.05, sharpness=4)
_WINDOW = 4


class ClaimClassifiers:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._models = models
        self._sides = {name: (f.meaning or "", f.opposite or "") for name, f in domain.declared.facts.items()}
        self._stand_ins = _stand_ins(domain)
        examples = examples_of(domain)
        domain.require(any(e.topic == NEUTRAL for e in examples), "add some neutral sentences to wording/statements")
        self._examples = examples
        self._polarities: dict[str, Classifier[bool]] = {}

    def prepare(self, statements: Sequence[Statement]) -> None:
        """Embed in one batch all that reading these will ask for, which is several times faster than bit by bit."""
        clauses = [
            each for statement in statements for each in (statement.masked, *statement.stretches, *statement.denials)
        ]
        places = [(statement.in_context, number) for statement in statements for number in statement.values]
        around_values = [text for c, n in places for text in (self._surface(c.text, c).lower(), self._window(c, n))]
        self._models.embedder.embed(around_values, _READING)
        self.topics(clauses)

    def topics(self, clauses: Sequence[Masked]) -> list[dict[str, float]]:
        return self._topics.probabilities([self._surface(clause.text, clause) for clause in clauses])

    def roles(self, clause: Masked, number: int) -> dict[Role, float]:
        classifier = self._roles.get(clause.types[number])
        if classifier is None:
            return {Role(None): 1.0}
        return classifier.probabilities(self._role_features([(clause, number)]))[0]

    def affirmations(self, pairs: Sequence[tuple[Masked, str]]) -> list[float]:
        """Give, for each clause and fact, the probability that the clause affirms the fact and does not deny it."""
        features = self._polarity_features(pairs) if pairs else Features(np.empty(0, dtype=np.float32), [])
        return [self._polarity(fact).probabilities(features.rows(n))[0][True] for n, (_, fact) in enumerate(pairs)]

    @cached_property
    def _topics(self) -> TextClassifier[str]:
        examples = [(self._surface(each.clause.text, each.clause), each.topic) for each in self._examples]
        return TextClassifier(examples, self._topic_features, _TOPICS)

    @cached_property
    def _roles(self) -> dict[str, Classifier[Role]]:
        """Fit one classifier for each type of value."""
        values = defaultdict(list)
        for example in self._examples:
            for number, role in example.roles.items():
                values[example.clause.types[number]].append(((example.in_context, number), role))
        return {
            type: Classifier(self._role_features([place for place, _ in rows]), [role for _, role in rows], _ROLES)
            for type, rows in values.items()
        }

    def _polarity(self, fact: str) -> Classifier[bool]:
        """Fit a fact's classifier when it first comes up, since the entailment model is slow."""
        if fact not in self._polarities:
            examples = [each for each in self._examples if each.topic == fact and each.holds is not None]
            features = self._polarity_features([(example.clause, fact) for example in examples])
            self._polarities[fact] = Classifier(features, [bool(example.holds) for example in examples], _POLARITY)
        return self._polarities[fact]

    def _surface(self, text: str, clause: Masked) -> str:
        return PLACEHOLDER.sub(lambda found: self._stand_ins.get(clause.types[int(found[1])], "10"), text)

    def _window(self, clause: Masked, number: int) -> str:
        before, after = clause.text.split(f"⟦{number}⟧")
        return self._surface(" ".join([*before.split()[-_WINDOW:], f"⟦{number}⟧", *after.split()[:_WINDOW]]), clause)

    def _topic_features(self, texts: Sequence[str]) -> Features:
        return Features(self._models.meanings(texts, _LEARNING), [word_features(text) for text in texts])

    def _role_features(self, places: Sequence[tuple[Masked, int]]) -> Features:
        windows, lexical = [], []
        for clause, number in places:
            before, after = clause.text.split(f"⟦{number}⟧")
            windows.append(self._window(clause, number))
            lexical.append(_features_around(_typed(before, clause), _typed(after, clause)))
        whole = self._models.embedder.embed([self._surface(c.text, c).lower() for c, _ in places], _LEARNING)
        return Features(
            np.hstack([whole, self._models.embedder.embed(windows, _LEARNING)]) / np.float32(np.sqrt(2)), lexical
        )

    def _polarity_features(self, pairs: Sequence[tuple[Masked, str]]) -> Features:
        """Encode the clause beside the fact's meaning, and beside its opposite, with the entailment model."""
        texts = [(self._surface(clause.text, clause), side) for clause, fact in pairs for side in self._sides[fact]]
        states = self._models.entailment.encode(texts, _LEARNING).reshape(len(pairs), -1)
        lexical = [word_features(_typed(clause.text, clause)) for clause, _ in pairs]
        return Features(states / np.linalg.norm(states, axis=1, keepdims=True), lexical)


def _stand_ins(domain: Domain) -> dict[str, str]:
    stand_ins = {item.kind: item.name for item in reversed(domain.items)} | {"date": "14 June"}
    for name, quantity in domain.declared.quantities.items():
        stand_ins[name] = re.sub(r"\d[\d.,]*", "10", written_amount(Decimal(7), quantity, "en_GB"))
    return stand_ins


def _typed(text: str, clause: Masked) -> str:
    return PLACEHOLDER.sub(lambda found: f" _{clause.types[int(found[1])]} ", text)


def _features_around(before: str, after: str) -> dict[str, float]:
    """List the words on each side of a value, the nearer the weightier."""
    lexical: dict[str, float] = {}
    for side, words in (("<", [*reversed(words_of(before)), "^"]), (">", [*words_of(after), "$"])):
        for distance, word in reversed(list(enumerate(words))):
            lexical[f"{side}{word}"] = lexical[word] = 0.4 + 0.8**distance
        for length in (1, 2, 3):
            lexical[f"{side}{length} {' '.join(words[:length])}"] = 1.0
    return lexical
