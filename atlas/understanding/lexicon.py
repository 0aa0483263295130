"""Finds the words with which a message asks for a domain's facts, and the short names of its catalog items."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from atlas.domain.folder import Domain
from knowledge.graph.entity_resolution import Mention, NameFinder
from knowledge.text import stems, terms
from oracle.truth import Truth

PERIODS = ("day", "week", "month", "year")
_OWN_SHARE = 0.75
# Every trade asks for its price in these words.
_OF_A_PRICE = ("price", "cost", "pay", "paying", "cheap", "cheaper", "cheapest", "dearer", "expensive", "save", "spend")
OF_MONEY = r"charg\w+|fees?|bills?|owe|damage|quid|pounds?|dollars?|money|afford\w*|budget|[£$€]"
_INTRODUCES_AN_ITEM = re.compile(
    r"(?i)(?:^|,|[+&](?: \w+)?|\b(?:to|on|for|than|vs|versus|or|is|does|would|with|without|from|and|between|about|of)"
    r"|\b(?:do|meant|it)|\b(?:the|an?|my|plus|add|adding|added|get|got|had|take|took|drop|your|put)(?: \w+)?) ?$"
)
_ENDS_A_NAME = re.compile(
    r"(?i)\W*$|[,.?!]| [+&=]| (?:a|an|and|or|be|is|was|to|for|on|in|at|than|vs|over|per|each|with|instead"
    r"|compared|cost\w*|plan|plus|one|would|will|what\w*|how|then|now|today|please|as|too|if|when|have|has|give\w*|work\w*|\w+er|i|do\w*)\b"
)


@dataclass(frozen=True)
class FactMention:
    start: int
    end: int
    facts: tuple[str, ...]
    """All that these words can mean."""
    denied: bool = False


class Lexicon:
    def __init__(self, domain: Domain) -> None:
        self._domain, facts = domain, domain.declared.facts
        self.money = domain.declared.money
        self.prices = [name for name, fact in facts.items() if fact.type == self.money and fact.per in PERIODS]
        self._phrases: dict[tuple[str, ...], dict[str, bool]] = {}
        telling = _telling_words(domain)
        for name, fact in facts.items():
            called = [*(fact.called or telling[name]), *(_OF_A_PRICE if name in self.prices else ())]
            for phrase in (*called, *fact.denied_by):
                self._phrases.setdefault(tuple(stems(phrase)), {})[name] = phrase in fact.denied_by
        # Where names share their start, as "Fibre Flex" and "Fibre Max" do, people say only the last word.
        names = {item.id: item.name.rpartition(" ") for item in domain.items}
        self._short_names = NameFinder(
            {
                id: [last]
                for id, (start, _, last) in names.items()
                if start and any(start in (each[0], "".join(each)) for other, each in names.items() if other != id)
            }
        )

    def on_sale(self, items: Iterable[str], truth: Truth) -> list[str]:
        """Keep the items that have a price. The others, such as regions, are never what "it" means."""
        return [id for id in items if truth.of_items([id]).keys() & {*self.prices}]

    def is_a_length(self, fact: str) -> bool:
        """Tell whether a fact is a length of time, such as a minimum term."""
        quantity = self._domain.declared.quantities.get(self._domain.declared.facts[fact].type)
        return quantity is not None and "month" in quantity.units

    def facts_in(self, text: str) -> Iterator[FactMention]:
        """Find the longest phrases, so that "exit fee" is not also a "fee"."""
        words = [(word, stem) for word in re.finditer(r"\w+(?:'\w+)?", text) for stem in stems(word[0])]
        position = 0
        while position < len(words):
            ahead = tuple(stem for _, stem in words[position : position + max(map(len, self._phrases), default=0)])
            length = next((n for n in range(len(ahead), 0, -1) if ahead[:n] in self._phrases), 0)
            if length:
                meant = self._phrases[ahead[:length]]
                start, end = words[position][0].start(), words[position + length - 1][0].end()
                yield FactMention(start, end, tuple(meant), all(meant.values()))
            position += length or 1

    def nicknames_in(self, text: str) -> Iterator[tuple[Mention, bool]]:
        """Find items that may be called by a short name or a hint, and whether the words around show that one is."""
        hinted = self._domain.item_hints.find(text)
        for mention in (*self._short_names.find(text), *hinted):
            before, words, after = text[: mention.start], text[mention.start : mention.end], text[mention.end :]
            is_definite = mention in hinted and re.search(r"(?i)\b(?:the|your) (?:\w+ )?$", before)
            if not re.search(r"\d|est$", words):
                yield mention, bool(_INTRODUCES_AN_ITEM.search(before) and (is_definite or _ENDS_A_NAME.match(after)))


def _telling_words(domain: Domain) -> dict[str, list[str]]:
    """Give each fact's name, and for a figure, the words that keep coming up in its sentences and seldom in others."""
    declared = domain.declared.facts
    texts = [(name, re.sub(r"{\w+}", "", text)) for name, each in declared.items() for text in each.templates]
    texts += [
        (next(iter(domain.intents[intent].facts), ""), message)
        for intent, messages in domain.wording.messages.items()
        for message in messages
    ]
    everywhere = Counter(stem for _, text in texts for stem in {*terms(text)})
    words = {name: [name.replace("_", " ")] for name in declared}
    for name, fact in declared.items():
        if fact.type in (*domain.declared.quantities, "date") and not (fact.per or fact.called):
            its_own = [text for about, text in texts if about == name]
            spellings = {stem: word for text in its_own for word in text.split() for stem in terms(word)}
            own = Counter(stem for text in its_own for stem in {*terms(text)})
            words[name] += [spellings[it] for it in sorted(own) if own[it] >= max(2, _OWN_SHARE * everywhere[it])]
    return words


lexicon_of = cache(Lexicon)
