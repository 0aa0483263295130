"""Defines what a turn knows beyond the oracle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from knowledge.text import sentences, terms
from oracle.calculations import Calculation

_SHARE_OF_A_REWORDING = 0.6
_FEWEST_WORDS = 5


@dataclass(frozen=True)
class Evidence:
    sources: Sequence[str]
    """The provider's own articles that apply to this customer, and what the tools said."""
    receipts: Sequence[str] = ()
    """What has really been done in this conversation."""
    worked: Sequence[str] = ()
    """The oracle's own sentences for this turn's calculations, which need no reading for claims."""
    question: str = ""
    """The customer's message. A draft may repeat its figures, and may leave its subject unsaid."""
    is_complete: bool = True
    """Whether the writer had no other source, so that a figure, link or code from elsewhere is made up."""
    facts: Sequence[str] = ()
    calculations: Sequence[Calculation] = ()
    """The facts and results that the writer was given, which its figures most likely are."""
    asked_for: Sequence[str] = ()
    """The facts that the customer wants for their own account. An article's figure does not settle those."""
    contacts: Sequence[str] = ()
    """The provider's own phone numbers and addresses, which any reply may give."""

    def is_the_providers(self, words: str) -> bool:
        """Tell whether some words stand in the turn's own sources. A caller's tool results are not those."""
        return self.is_complete and squeezed(words) in self._quotable

    def is_worked(self, sentence: str) -> bool:
        return sentence in self._worked

    def gives(self, figure: str, clause: str) -> bool:
        """Tell whether one of the turn's own sources has a figure amid much the same words as this clause."""
        words = set(terms(clause)) - set(terms(figure))
        having = (each for each in self._sentences if squeezed(figure) in squeezed(each))
        return self.is_complete and any(len(words & set(terms(each))) >= len(words) / 3 for each in having)

    def rewords(self, sentence: str) -> bool:
        """Tell whether most of a sentence's words are those of one passage among the turn's own sources."""
        words = set(terms(sentence))
        shared = max((len(words & set(terms(each))) for each in self.sources), default=0)
        return self.is_complete and shared >= max(_FEWEST_WORDS, _SHARE_OF_A_REWORDING * len(words))

    @cached_property
    def _worked(self) -> set[str]:
        return {each for text in self.worked for each in sentences(text)}

    @cached_property
    def _sentences(self) -> list[str]:
        return [each for text in self.sources for line in text.splitlines() for each in sentences(line)]

    @cached_property
    def _quotable(self) -> str:
        return squeezed(" ".join([*self.sources, *self.receipts]))


def squeezed(text: str) -> str:
    """Keep only letters and digits, and mark where a number starts and ends, so that £5 is no part of £50."""
    return re.sub(r"\d+", r" \g<0> ", re.sub(r"[\W_]", "", text.casefold()))
