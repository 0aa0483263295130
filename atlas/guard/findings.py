"""Defines what the guard reports."""

from typing import Literal

from pydantic import BaseModel, computed_field

from oracle.claims import Verdict
from oracle.facts import Value


class CheckedClaim(BaseModel):
    text: str
    fact: str
    holds: bool
    value: Value | None = None
    about: tuple[str, ...] = ()
    """The catalog items that it speaks of. With none, it speaks of the customer."""
    verdict: Verdict
    record: str | None = None
    truth: str | None = None
    """What the oracle says, where that differs."""


class Breach(BaseModel):
    """Something that a turn may not say, whatever the account holds."""

    rule: Literal["unsourced_figure", "unsourced_contact", "unsourced_code", "other_customer", "action_not_performed"]
    text: str


class Check(BaseModel):
    claims: list[CheckedClaim] = []
    breaches: list[Breach] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> Literal["rendered", "held"]:
        sound = not self.breaches and all(claim.verdict == "confirmed" for claim in self.claims)
        return "rendered" if sound else "held"
