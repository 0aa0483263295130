"""Replaces "it", "mine" and "the cheaper one" with the names of the catalog items that they mean."""

import re
from dataclasses import dataclass

from atlas.dialogue import Topic
from atlas.domain.folder import Domain
from atlas.domain.phrasing import listed
from atlas.understanding.lexicon import lexicon_of
from atlas.understanding.mentions import Mentions
from oracle.truth import Truth

_LOWER = r"cheap\w*|less expensive|slow\w*|small\w*|lower|short\w*|basic|less\w*"
_ABOUT_THE_PRICE = r"cheap\w*|dear\w*|pric\w+|\w+ expensive|basic|top|better"
_POSITIONS = {"first": 0, "former": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "last": -1, "latter": -1}
_NOT_A_NOUN = (
    r"a|an|the|my|me|on|off|in|to|for|at|with|without|from|if|or|and|as|too|up|out|over|per|each|please|now|today|later"
    r"|is|was|be|have|has|do|does|mean|cost|come|give|get|go|work|include|cover|take|start|save|make|add|tie|need"
    r"|free|cheaper|faster|unlimited|capped|available|worth|any|enough|\w+ly|\w+ed|\w+s"
)
_ONE = rf"it|(?:that|this) (?:one|{{kinds}})|(?:that|this)(?=\W*$|[,.?]| (?:{_NOT_A_NOUN})\b)"
_SEVERAL = rf"they|them|both(?: of them)?|either|the two|(?:those|these)(?: two)?(?=\W*$|[,.?]| (?:{_NOT_A_NOUN})\b)"
_MINE = r"mine|(?:the|my) (?:one|{kinds}) (?:that )?i'?\w* (?:am )?(?:on|have|got)(?: now)?|my (?:current )?one"
# In "is it possible to" and "what would it cost if", "it" stands for what follows.
_IS_EMPTY = re.compile(r"(?i) (?:\w+ )?(?:possible|true|ok|okay|alright|cost|take|matter|be)(?: \w+)? (?:to|if|that)\b")
_BEFORE_A_LIMIT = re.compile(r"(?i)\b(?:past|over|under|near|exceed\w*|hit) $")
_HAS_ITS_OWN_NOUN = re.compile(
    r"(?i)\b(?:my|our|the|your) (?!(?:\w+ )?(?:of|on|for|with)\b)\w+.*(?:[,.]| and | but | so )"
)
POINTS_BACK = re.compile(r"(?i)\b(?:it|its|it's|that|that's|thats|this|they|them|those|these|one|ones|there|he|she)\b")


@dataclass(frozen=True)
class References:
    topic: Topic
    domain: Domain
    truth: Truth

    def resolved(self, text: str) -> str:
        kinds = "|".join(sorted({item.kind.replace("_", ".?") for item in self.domain.items})) or "one"
        described = rf"\b(?:the|that) ((?:more |less )?\w+)(?: (?:one|option|of the two|{kinds})\b|(?=\W*$))"
        text = re.sub(described, lambda found: self._named(self._described(found[1].lower()), found), text, flags=re.I)
        text = re.sub(rf"(?i)\b(?:{_MINE.format(kinds=kinds)})\b", lambda found: self._named(self._own(), found), text)
        named = Mentions.of(text, self.domain, self.truth.today).item_spans
        first_named = min((span.start for span, _ in named), default=len(text))
        focus = [item for item in self.topic.items if item not in (id for _, id in named)]
        several = self.topic.items if len(self.topic.items) > 1 else focus or self._alike()
        for pattern, items in ((_ONE.format(kinds=kinds), focus[-1:]), (_SEVERAL, several)):
            for found in re.finditer(rf"(?i)\b(?:{pattern})(?!['\w])", text):
                is_a_limit = _BEFORE_A_LIMIT.search(text[: found.start()])
                if items and found.start() < first_named and refers_back(text, found) and not is_a_limit:
                    return f"{text[: found.start()]}{self._named(items, found)}{text[found.end() :]}"
        return text

    def _named(self, items: list[str], found: re.Match[str]) -> str:
        return listed(self.truth.catalog[id].name for id in items) if items else found[0]

    def _alike(self) -> list[str]:
        """List the items that have come up and are of the kind that came up last."""
        items, catalog = [*self.topic.listed, *self.topic.items], self.truth.catalog
        return [id for id in dict.fromkeys(items) if catalog[id].kind == catalog[items[-1]].kind]

    def _own(self) -> list[str]:
        kinds = {self.truth.catalog[id].kind for id in self._alike()}
        return [item.id for item in self.truth.holdings if item.kind in kinds]

    def _described(self, word: str) -> list[str]:
        alike = self._alike()
        if word == "other":
            others = [id for id in alike if id not in self.topic.items[-1:]]
            return ([id for id in others if id not in self._own()] or others)[-1:]
        if word in ("new", "same"):
            return self.topic.items[-1:]
        if word in _POSITIONS:
            return alike[_POSITIONS[word] :][:1] if len(alike) > 1 else []
        return self._by_degree(word, alike) if re.search(r"er$|est$| |^top$|^basic$|^cheap$", word) else []

    def _by_degree(self, word: str, items: list[str]) -> list[str]:
        """Choose by the fact that a comparative names, as "faster" does a speed, or else by the price."""
        lexicon, facts = lexicon_of(self.domain), {id: self.truth.of_items([id]) for id in items}
        forms = " ".join([word, re.sub(r"(?:er|est)$", "", word)])
        named = [] if re.fullmatch(_ABOUT_THE_PRICE, word) else [it for m in lexicon.facts_in(forms) for it in m.facts]
        is_a_degree = named or re.fullmatch(rf"{_LOWER}|{_ABOUT_THE_PRICE}|(?:big|larg|high|quick|fast|long)\w+", word)
        for name in (*named, *lexicon.prices) if is_a_degree and len(items) > 1 else ():
            if all(name in each and each[name].values for each in facts.values()):
                ranked = sorted(items, key=lambda id: facts[id][name].number)
                return ranked[:1] if re.fullmatch(_LOWER, word) else ranked[-1:]
        return []


def refers_back(text: str, pronoun: re.Match[str]) -> bool:
    """Tell a pronoun that needs an earlier message from one that its own message explains."""
    is_empty = pronoun[0].lower() == "it" and _IS_EMPTY.match(text, pronoun.end())
    is_a_time = re.match(r"(?i) (?:month|week|year|morning|evening|weekend)", text[pronoun.end() :])
    is_existential = pronoun[0].lower() == "there" and re.search(r"(?i)\b(?:is|are) there|there(?:'s| is| are)", text)
    return not (is_empty or is_a_time or is_existential or _HAS_ITS_OWN_NOUN.search(text[: pronoun.start()]))
