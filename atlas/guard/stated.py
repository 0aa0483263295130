"""Defines a figure as a draft states it, and says it of any calculation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from atlas.guard.analysis import Analysis
from atlas.guard.draft_values import length_in
from atlas.guard.extractor import Meaning
from atlas.guard.roles import roles_of
from atlas.guard.stances import Stance
from atlas.guard.subjects import Subject
from atlas.parsing.values import Span
from oracle.arithmetic import converted
from oracle.calculations import Calculation, Figure, Total, facts_in
from oracle.claims import Claim
from oracle.facts import Amount
from oracle.predicates import Predicate

_A_YEAR = re.compile(r"(?i)\b(?:(?:a|per|each|every|the)(?: full| whole)? year|annual\w*|yearly|per annum)\b")
_A_RATE = re.compile(
    r"(?i)(?: of \w+| more| less| extra| cheaper)?"
    r" ?(?:(?:a|per|each|every|/) ?(?:day|week|month)|daily|weekly|monthly)\b"
)
_NEARLY = re.compile(r"(?i)\b(?:(?P<over>over|above)|under|below|nearly|almost|(?:shy|short) of) $")
_SETS_A_THRESHOLD = re.compile(r"(?i)\b(?:if|once|when|after|should)\b[^,]*$")
_SURELY_DENIED = 0.8


@dataclass(frozen=True)
class StatedFigure:
    analysis: Analysis
    number: int
    stance: Stance

    @property
    def span(self) -> Span:
        return self.analysis.statement.whole.spans[self.number]

    @property
    def use(self) -> Mapping[str, float]:
        return self.analysis.uses[self.number]

    @property
    def after(self) -> str:
        return self.analysis.statement.whole.text.partition(f"⟦{self.number}⟧")[2]

    @cached_property
    def roles(self) -> dict[str, float]:
        # "The £120 fee is waived" names the fee only to deny it, and the denial is checked as a stance.
        roles = self.roles_as(self.span.type)
        return {name: each * (self.stance.get((name, False), 0) < _SURELY_DENIED) for name, each in roles.items()}

    def roles_as(self, type: str) -> dict[str, float]:
        return roles_of(self.analysis, self.number, type)

    def apart_from(self, subject: Subject) -> Subject:
        """Keep the figure out of its own working."""
        return replace(subject, figures=tuple(each for each in subject.figures if each != self.span.value))

    @cached_property
    def predicate(self) -> Predicate:
        span, before = self.span, self.analysis.statement.clause.text.partition(f"⟦{self.number}⟧")[0]
        # "If you use more than 500 GB" gives the limit itself.
        comparison = "exactly" if _SETS_A_THRESHOLD.search(before) else span.comparison
        return Predicate(holds=not span.negated, value=span.value, comparison=comparison, rounding=span.rounding)

    def said_of(
        self, calculations: Sequence[Calculation], probability: float, of_any: bool = False, **instead: object
    ) -> Meaning:
        """Claim the figure of each calculation. `instead` replaces parts of its predicate."""
        claims = [Claim(calculation=each, **dict(self.predicate) | instead) for each in calculations]
        side = _NEARLY.search(self.analysis.statement.whole.text.partition(f"⟦{self.number}⟧")[0])
        if side and not of_any and all(each.comparison == "about" for each in claims):
            bound = "at least" if side["over"] else "at most"
            claims += [each.model_copy(update={"comparison": bound}) for each in claims]
        return Meaning(tuple(claims), probability, of_any)

    def over_its_period(
        self, calculations: Sequence[Calculation], probability: float, of_any: bool = False
    ) -> Iterator[Meaning]:
        """Claim the figure of each calculation or, where the sentence gives a period for a rate, of its total."""
        statement = self.analysis.statement
        per = self.analysis.scene.terms.declared.facts[next(facts_in(calculations[0])).fact].per or ""
        if self._period and per in ("day", "week", "month", "year"):
            count = figure(Amount(number=converted(*self._period, per), quantity=per))
            is_sure = _A_YEAR.match(self.after.strip()) or len(statement.figures) < 3
            part = 0.93 if is_sure else 0.6
            totals = [Total(each=each, count=count, unit=per) for each in calculations]
            yield self.said_of(totals, probability * part, of_any)
            probability *= 1 - part
        yield self.said_of(calculations, probability, of_any)

    @cached_property
    def _period(self) -> tuple[Decimal, str] | None:
        whole = self.analysis.statement.whole
        if _A_RATE.match(self.after) or length_in(whole.words[self.number]):
            return None
        lengths = [n for n, use in self.analysis.uses.items() if use.get("period", 0) > 0.12]
        if _A_YEAR.match(self.after.strip()) or (not lengths and _A_YEAR.search(f"{whole.heading} {whole.text}")):
            return Decimal(1), "year"
        return length_in(whole.words[min(lengths, key=lambda n: abs(n - self.number))]) if lengths else None


def figure(amount: Amount) -> Figure:
    return Figure(amount=amount, source="the draft")
