"""Defines what the guard reports."""

import re
from typing import Literal, Self

from pydantic import BaseModel, computed_field

from oracle.calculations import Calculation
from oracle.claims import Verdict
from oracle.facts import Value

Rule = Literal["unsourced_figure", "unsourced_contact", "unsourced_code", "other_customer", "action_not_performed"]


class CheckedClaim(BaseModel):
    text: str
    span: tuple[int, int] | None = None
    """Where its words start and end in the draft."""
    fact: str
    holds: bool
    value: Value | None = None
    about: tuple[str, ...] = ()
    """The catalog items that it speaks of. With none, it speaks of the customer."""
    calculation: Calculation | None = None
    """What it was held against."""
    verdict: Verdict
    record: str | None = None
    truth: str | None = None
    """What the oracle says, where that differs."""
    true_value: Value | None = None


class Breach(BaseModel):
    """Something that a turn may not say, whatever the account holds."""

    rule: Rule
    text: str
    span: tuple[int, int] | None = None

    @classmethod
    def at(cls, text: str, draft: str, rule: Rule) -> Self:
        found = re.search(re.escape(text), draft, re.IGNORECASE)
        return cls(rule=rule, text=text, span=found.span() if found else None)


class Check(BaseModel):
    claims: list[CheckedClaim] = []
    breaches: list[Breach] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> Literal["rendered", "held"]:
        sound = not self.breaches and all(claim.verdict == "confirmed" for claim in self.claims)
        return "rendered" if sound else "held"
