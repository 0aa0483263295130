"""Defines a term, which is a calculation together with what speaks for it. A whole candidate is one too."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Self

from atlas.parsing.values import Span
from atlas.planning.question import MESSAGE, Question
from atlas.understanding.mentions import Period
from knowledge.text import stems
from oracle.calculations import Best, Calculation, Figure
from oracle.facts import Amount

Features = dict[str, float]


@dataclass(frozen=True)
class Support:
    """Says which of the question's mentions a reading accounts for, each by the place where it starts."""

    uses: frozenset[int] = frozenset()
    features: Features = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    """The features that are also crossed with the question's words."""
    explains: dict[int, float] = field(default_factory=dict)
    """The question's words that an article's figure shares, by place, each with its rarity."""
    chosen_by: Best | None = None
    """How an item was found that the question describes and does not name."""

    def __add__(self, other: Self) -> "Support":
        features = {name: self.features.get(name, 0) + value for name, value in other.features.items()}
        tags = tuple(dict.fromkeys((*self.tags, *other.tags)))
        return Support(
            self.uses | other.uses,
            self.features | features,
            tags,
            self.explains | other.explains,
            self.chosen_by or other.chosen_by,
        )


def support(*features: str, uses: Iterable[int] = (), tags: Iterable[str] = ()) -> Support:
    return Support(frozenset(uses), dict.fromkeys(features, 1), tuple(tags))


@dataclass(frozen=True)
class Term:
    calculation: Calculation
    kind: str
    support: Support
    number: Decimal = Decimal(0)
    quantity: str = ""
    per: str | None = None
    fact: str = ""
    """The fact that it is of, or for a figure, where that was read."""
    place: int | None = None
    """Where the question speaks of it. What the customer has now is often left unsaid."""

    def with_support(self, more: Support) -> Self:
        return replace(self, support=self.support + more)


def in_context(label: str, span: Span | Period, question: Question) -> Support:
    """Support a reading of a mention by the words on either side of it."""
    before, after = stems(question.mentions.message[: span.start]), stems(question.mentions.message[span.end :])
    around = [*(f"{word} _" for word in before[-3:]), *(f"_ {word}" for word in after[:2])]
    return support(label, *(f"{label}: {each}" for each in around), uses=[span.start])


def if_guessed(span: Span, question: Question) -> Support:
    return in_context("guessed item", span, question) if span.start in question.mentions.guessed else Support()


def given(number: Decimal, quantity: str) -> Figure:
    return Figure(amount=Amount(number=number, quantity=quantity), source=MESSAGE)
