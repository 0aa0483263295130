"""Finds the facts that a text names, by the words of their declarations."""

import re

from atlas.domain.schema import DomainFile
from atlas.guard.draft_values import DAYS_IN
from knowledge.text import terms

_IN_PASSING = 0.3
_MOST = 1.5
_OF_MONEY = "price cost pay cheap cheaper cheapest dear dearer dearest pricier priciest expensive affordable save spend"


class FactWords:
    def __init__(self, declared: DomainFile) -> None:
        self._facts = declared.facts
        self._long_names = {name: name.replace("_", " ") for name in declared.facts if "_" in name}
        self._weights: dict[str, dict[str, float]] = {}
        """For each stem, its weight in each fact that has it."""
        for name, fact in declared.facts.items():
            said = terms(re.sub(r"\{\w+\}", "", " ".join(fact.templates)))
            stems = dict.fromkeys(said, _IN_PASSING)
            if fact.type == declared.money:
                stems |= dict.fromkeys(terms(_OF_MONEY), 0.9 if fact.per in DAYS_IN else 0.45)
            if fact.of and fact.type in declared.quantities:
                stems |= dict.fromkeys(terms(declared.collections[fact.of].one), _IN_PASSING)
            # The words of a longer name share its weight.
            for words in map(terms, [name.replace("_", " "), *fact.called]):
                stems |= {stem: max(stems.get(stem, 0), 1 / len(words)) for stem in words}
            for stem, weight in (stems | dict.fromkeys(terms(name), 1.4)).items():
                self._weights.setdefault(stem, {})[name] = weight
        nouns = {word for name, fact in declared.facts.items() for word in (*name.split("_"), *fact.called)}
        nouns |= {each.one for each in declared.collections.values()}
        self._phrase = re.compile(
            rf"(?i)\b(?:your|the|an?) (?:[\w-]+ ){{0,2}}(?:{'|'.join(map(re.escape, nouns))})s?\b"
        )

    def scores(self, text: str) -> dict[str, float]:
        """Score each fact by its words in the text, up to a limit."""
        return {name: min(score, _MOST) for name, score in self.counts(text).items()}

    def counts(self, text: str) -> dict[str, float]:
        """Weigh each fact's words in the text. A word that calls several facts counts for less."""
        counts, lowered = dict.fromkeys(self._facts, 0.0), text.lower()
        for stem in sorted({*terms(text)} & self._weights.keys()):
            shared_by = sum(weight >= 1 for weight in self._weights[stem].values())
            for name, weight in self._weights[stem].items():
                counts[name] += weight / max(shared_by, 1) ** 0.5
        for name, spelt_out in self._long_names.items():
            counts[name] += spelt_out in lowered
        return counts

    def called_by(self, word: str) -> list[str]:
        """List the facts that a word calls."""
        return [name for stem in terms(word) for name, weight in self._weights.get(stem, {}).items() if weight >= 0.5]

    def named_in(self, text: str, type: str | None = None) -> list[str]:
        """List the facts, of one type or of any, that the text calls by name, the likeliest first."""
        scores = self.counts(text)
        named = [name for name, fact in self._facts.items() if type in (None, fact.type) and scores[name] > _IN_PASSING]
        return sorted(named, key=lambda name: -scores[name])

    def last_phrase(self, text: str) -> str:
        """Find the last words such as "your next bill", which a later "it" may stand for."""
        return next(reversed(self._phrase.findall(text)), "")
