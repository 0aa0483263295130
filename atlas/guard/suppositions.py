"""Follows what a draft supposes: an extra dropped, an amount or a day. Each lasts while the draft goes on supposing."""

import re
from dataclasses import replace
from datetime import date, timedelta

from atlas.guard.fact_words import FactWords
from atlas.guard.grammar import Uses, share
from atlas.guard.statements import Statement
from atlas.guard.subjects import Subject
from atlas.guard.terms import Terms
from atlas.parsing.dates import next_such
from oracle.calculations import FactOf
from oracle.facts import Amount, Day

SUPPOSES = re.compile(
    r"(?i)\b(?:would|could|if|were you|should you|once|in that case|in the event|then"
    r"|suppose|assume|imagine|picture|hypothetical|let's say)\b|'d\b"
)
A_NEW_CASE = re.compile(
    r"(?i)(?:even )?(?:if|should|were|when|once)\b(?![^,]*(?:\b(?:it|that|switch|mov|upgrad|chang|add|did)|, it\b))"
)

_DROPS = re.compile(
    r"(?i)\b(?:without|remov\w+|drop(?:ping|ped)?(?! to)|cancel\w*|rid of|(?:comes?|came|t[ao]\w+(?: \S+)?) off)\b"
)
_ON_TOP = re.compile(r"(?i)\b(?:another|more|extra|further)\b")
_AFTERWARDS = re.compile(r"(?i)\b(?:after(?:wards)?|once|beyond|from then|outside)\b(?P<what>[^,⟦]*)")
_DAYS_FROM = {"when": 0, "after": 1, "before": -1}


class Suppositions:
    def __init__(self, terms: Terms, words: FactWords) -> None:
        self._terms, self._words, self._last_day = terms, words, terms.truth.today

    def added_to(self, subject: Subject, statement: Statement, uses: Uses, kept: Subject) -> Subject:
        """Give a subject what its statement supposes, or else what is `kept` from the one before."""
        extras = self._terms.held_extras(subject.items) if _DROPS.search(statement.clause.text) else ()
        dropping, figures = extras or kept.dropping, self._amounts(subject, statement, uses)
        on = self._day_given(subject, statement, uses)
        return replace(
            subject,
            items=tuple(id for id in subject.items if id not in dropping),
            dropping=dropping,
            on=self._afterwards(statement.clause.text) or on or kept.on,
            figures=figures or kept.figures,
            is_more=bool(_ON_TOP.search(statement.text)) if figures else kept.is_more,
        )

    def _amounts(self, subject: Subject, statement: Statement, uses: Uses) -> tuple[Amount, ...]:
        # With no item to be more than, "another 2 GB would" supposes an amount.
        may_add = not subject.items and (subject.is_supposed or SUPPOSES.search(statement.sentence))
        tags = ("supposed", "quoted", *["more"] * bool(may_add))
        values = (span.value for n, span in statement.figures.items() if share(uses.get(n, {}), *tags) > 0.3)
        return tuple(value for value in values if isinstance(value, Amount))

    def _day_given(self, subject: Subject, statement: Statement, uses: Uses) -> date | None:
        supposed = None
        for number, span in statement.figures.items():
            if isinstance(span.value, Day) and (day := next_such(span.value, self._terms.truth.today)):
                self._last_day, use = day, uses[number]
                if share(use, *_DAYS_FROM) > (0.25 if subject.is_supposed else 0.5):
                    supposed = day + timedelta(_DAYS_FROM[max(_DAYS_FROM, key=use.__getitem__)])
        return supposed

    def _afterwards(self, text: str) -> date | None:
        """Find the day meant by "after that" or "once your term ends"."""
        if not (found := _AFTERWARDS.search(text)):
            return None
        day: date | None = self._last_day
        if not re.match(r"(?i) ?(?:that|then|which|$)", found["what"]):
            dates = self._words.named_in(found["what"], "date")
            day = self._terms.day(FactOf(fact=dates[0])) if dates else None
        return day + timedelta(1) if day and day > self._terms.truth.today else None
