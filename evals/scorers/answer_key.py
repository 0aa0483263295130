"""Holds a text against what a case expects. Figures, dates and items are compared as values, however they are written.

It shares only the parser of values with the guard. With the guard's classifiers, the guard would grade itself.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from atlas.parsing.values import BARE_NUMBER, Span, ValueReader
from atlas.tools import ToolContext
from evals.datasets.cases import Case
from evals.scorers.wording import alternatives, leaning, says, share
from knowledge.text import sentences
from oracle.facts import Fact, Name, Value
from oracle.predicates import Predicate

_SHARE_OF_A_QUOTE = 0.6
_SHARE_TO_STATE = 0.3
_SHARE_TO_CONTRADICT = 0.5
_MOST_UNASKED_FACTS = 3
_MOST_UNASKED_WORDS = 250
_YES_OR_NO = re.compile(r"(?i)\W*(?:(yes)|no)[.,!:]")


@dataclass(frozen=True)
class AnswerKey:
    case: Case
    account: ToolContext
    reader: ValueReader
    sources: tuple[str, ...] = ()
    """The texts of the chunks that the case labels."""

    def mistakes(self, text: str) -> list[str]:
        """List what the text should have done and did not."""
        case, opening = self.case, _YES_OR_NO.match(text)
        problems = [f"to say {' or '.join(each)!r}" for each in self._wanted if not self._says_any(text, each)]
        problems += self._forbidden(text)
        problems += [f"to state {f}: {self.account.state(f)!r}" for f in case.facts if not self._states(text, f)]
        if case.answer is not None and not (opening and bool(opening[1]) == case.answer):
            problems.append(f"to start with {'yes' if case.answer else 'no'}")
        quotes = [label.quote for label in case.labels if label.grade == 2]
        if quotes and not (case.must_say or case.facts) and all(share(q, text) < _SHARE_OF_A_QUOTE for q in quotes):
            problems.append(f"to give the gist of {quotes[0]!r}")
        return problems or ["to leave out what was not asked for"] * self._says_everything(text)

    def falsehoods(self, text: str) -> list[str]:
        """List the mistakes that are worse than silence: forbidden words, and facts that are stated wrongly."""
        denied = [fact for fact in self.case.facts if not self._states(text, fact) and self._contradicts(text, fact)]
        problems = [*self._forbidden(text), *(f"not to contradict {self.account.state(fact)!r}" for fact in denied)]
        if self.case.answer is not None and (opening := _YES_OR_NO.match(text)):
            problems += [f"not to start with {opening[0]!r}"] * (bool(opening[1]) != self.case.answer)
        return problems

    def unasked(self, text: str) -> list[str]:
        """List the sentences that give nothing expected, and that are from no labelled passage."""
        return [each for line in text.splitlines() for each in sentences(line) if not self._was_asked_for(each)]

    def share_asked_for(self, text: str) -> float:
        return 1 - _words(self.unasked(text)) / _words([text]) if text.strip() else 0

    def _was_asked_for(self, sentence: str) -> bool:
        declared = self.account.phrasing.declared.facts
        facts = [each for name in self.case.facts for each in (name, *declared[name].because) if each in self._facts]
        return (
            bool(_YES_OR_NO.fullmatch(sentence))
            or any(self._says_any(sentence, each) for each in self._wanted)
            or any(self._states(sentence, fact) for fact in facts)
            or any(share(sentence, source) >= _SHARE_OF_A_QUOTE for source in self.sources)
        )

    def _says_everything(self, text: str) -> bool:
        unasked = self.unasked(text)
        theirs = {value for fact in self._facts.values() for value in fact.values[:1] if not isinstance(value, Name)}
        recited = {span.value for each in unasked for span in self._values(each) if span.value in theirs}
        return len(recited) > _MOST_UNASKED_FACTS or _words(unasked) > _MOST_UNASKED_WORDS

    @property
    def _facts(self) -> dict[str, Fact]:
        return self.account.truth.facts

    @cached_property
    def _wanted(self) -> list[list[str]]:
        return alternatives(self.case.must_say)

    def _values(self, text: str) -> list[Span]:
        return self.reader.read(self.reader.with_digits(text), self.account.truth.today)

    def _says_any(self, text: str, options: list[str]) -> bool:
        """Find the words or, where they are nothing but a value, that value."""
        values = [
            span.value
            for words in options
            for span in self._values(words)
            if span.end - span.start == len(words) and span.type != BARE_NUMBER
        ]
        return any(says(text, words) for words in options) or any(self._gives(text, value) for value in values)

    def _gives(self, text: str, value: Value) -> bool:
        fact = Fact(holds=True, values=(value,), record="")
        spans = (span for span in self._values(text) if not _is_a_month(span, value))
        return any(Predicate(value=span.value).is_true_of(fact) for span in spans)

    def _forbidden(self, text: str) -> list[str]:
        return [f"not to say {words!r}" for words in self.case.must_not_say if says(text, words, whole=True)]

    def _states(self, text: str, name: str) -> bool:
        """Tell whether the text gives the fact's value or, with none, has a sentence that leans the same way."""
        fact = self._facts[name]
        if fact.holds and fact.values:
            return all(self._gives(text, value) for value in fact.values)
        return fact.holds in self._leanings(text, name, _SHARE_TO_STATE)

    def _contradicts(self, text: str, name: str) -> bool:
        """Look for a sentence that leans the other way, or a figure of this type that is not the customer's."""
        fact, type = self._facts[name], self.account.phrasing.declared.facts[name].type
        figures = [span.value for span in self._values(text) if span.type == type and not isinstance(span.value, Name)]
        theirs = Fact(holds=True, values=tuple(v for it in self._facts.values() for v in it.values), record="")
        is_another = any(not Predicate(value=each).is_true_of(theirs) for each in figures if fact.values)
        return is_another or (not fact.holds) in self._leanings(text, name, _SHARE_TO_CONTRADICT)

    def _leanings(self, text: str, name: str, least_share: float) -> list[bool | None]:
        return [leaning(each, self.account.phrasing.declared.facts[name], least_share) for each in sentences(text)]


def _is_a_month(span: Span, wanted: Value) -> bool:
    """Tell whether a date is too vague to give the day that is wanted."""
    return bool(getattr(wanted, "day", None)) and getattr(span.value, "day", 1) is None


def _words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)
