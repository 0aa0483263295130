"""Gives the planner one view of a question: its mentions, the customer's records, and the domain's facts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from atlas.domain.folder import Domain
from atlas.domain.schema import FactDeclaration
from atlas.domain.usage import limits_of, usage_of
from atlas.turn import Request
from atlas.understanding.lexicon import Lexicon, lexicon_of
from atlas.understanding.mentions import Mentions
from atlas.understanding.splitting import is_question
from oracle.calculations import FactOf
from oracle.errors import UndefinedError
from oracle.facts import Facts
from oracle.supposition import Supposition, can_hold_several, supposing
from oracle.truth import Truth

MESSAGE = "your message"
LESS = r"cheaper|less|lower|slower|smaller|shorter|fewer|sav(?:e[sd]?|ings?)|better off|under|below|within"
MORE = r"more|dearer|pricier|extra|higher|faster|quicker|bigger|longer|greater|above|enough|over"
TOGETHER = r"total|altogether|all together|together|all in|combined|add(?:s|ed)? up|come to|in all|overall|sum|both"
_OPENS_A_YES_OR_NO = re.compile(
    r"(?i)(?:^|[.?!,] |\b(?:so|and|but) )(?:is|are|am|was|do|does|did|will|would|can|could|have|has)(?:n'?t)? "
    r"(?!you (?:\w+ )?(?:tell|work|know|check|say|show))"
)


@dataclass(frozen=True)
class Question:
    text: str
    truth: Truth
    domain: Domain
    request: Request

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions.of(self.text, self.domain, self.truth.today, with_guesses=True)

    @property
    def declared(self) -> Mapping[str, FactDeclaration]:
        return self.domain.declared.facts

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.domain)

    @property
    def record(self) -> str | None:
        return self.truth.record.key if self.truth.record else None

    @cached_property
    def held(self) -> set[str]:
        return {item.id for item in self.truth.holdings}

    @cached_property
    def likely(self) -> list[str]:
        """List the facts of the intents that it was classified as."""
        intents = [self.domain.intents[name] for name in self.request.intents]
        return list(dict.fromkeys(name for each in intents for name in (*each.facts, *(each.item_facts or []))))

    @property
    def is_yes_or_no(self) -> bool:
        return bool(_OPENS_A_YES_OR_NO.search(self.mentions.text)) and not self.mentions.says("or")

    @cached_property
    def asking(self) -> Mentions:
        """Give the sentences that ask, without those that only tell of the circumstances."""
        first = next((each for each in self.mentions.split(r"(?<=[.!?]) ") if is_question(each.text)), self.mentions)
        return self.mentions.stretch(first.start, self.mentions.end)

    def own(self, fact: str, supposing: Supposition | None = None) -> FactOf:
        record = self.record if self.declared[fact].of else None
        return FactOf(fact=fact, record=record, supposing=supposing or Supposition())

    def is_amount(self, fact: str) -> bool:
        return self.declared[fact].type in self.domain.declared.quantities

    def is_money(self, fact: str) -> bool:
        return self.declared[fact].type == self.lexicon.money

    def is_an_extra(self, item: str) -> bool:
        """Tell whether an item goes beside others of its kind, as an add-on does, and does not replace one."""
        return can_hold_several(self.truth, self.truth.catalog[item].kind)

    def price_of(self, *items: str) -> FactOf | None:
        facts = self.truth.of_items(items)
        return next((FactOf(fact=name, items=items) for name in self.lexicon.prices if name in facts), None)

    @cached_property
    def price(self) -> str | None:
        """Find the fact that says what the customer pays, for the record in focus if it has a price of its own."""
        prices = [name for name in self.lexicon.prices if name in self.truth.facts]
        return min(prices, key=lambda name: not self.declared[name].of, default=None)

    @cached_property
    def usage(self) -> str | None:
        return usage_of(self.domain.declared, self.truth)

    @cached_property
    def limits(self) -> list[str]:
        return limits_of(self.domain.declared, self.usage) if self.usage else []

    def facts_if(self, supposition: Supposition) -> Facts:
        try:
            return supposing(self.truth, supposition).facts
        except UndefinedError:
            return {}

    @cached_property
    def timed(self) -> list[str]:
        """List the sums of money that are not the same at every date."""
        then, later = (self.facts_if(Supposition(on=date(year, 1, 1))) for year in (1900, 2200))
        shared = [name for name in self.declared if name in then and name in later and self.is_money(name)]
        return [name for name in shared if then[name].number != later[name].number]

    def role_of(self, fact: str) -> str:
        """Say what part a fact plays, in words that hold for any domain."""
        declared = self.declared[fact]
        roles = {
            "price": fact == self.price,
            "other price": fact in self.lexicon.prices,
            "usage": fact == self.usage,
            "limit": fact in self.limits and declared.is_limit,
            "allowance": fact in self.limits,
            "timed fee": fact in self.timed,
            "bill": self.is_money(fact) and declared.ends is not None,
            "fee": self.is_money(fact),
            "length": self.lexicon.is_a_length(fact),
            "of usage": self.usage is not None and declared.type == self.declared[self.usage].type,
            "amount": self.is_amount(fact),
            "date": declared.type == "date",
        }
        return next((role for role, applies in roles.items() if applies), "other")
