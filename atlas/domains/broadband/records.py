"""Defines what this provider keeps in the attributes of a plan, an add-on and an account."""

from datetime import date
from decimal import Decimal
from typing import Self

from pydantic import BaseModel, ConfigDict

from oracle.tables import Account


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Plan(Record):
    open: bool
    price: Decimal
    download_mbps: int
    upload_mbps: int
    cap_gb: int | None = None
    fair_use_gb: int | None = None
    slowed_to_mbps: int | None = None
    slowed_to_mbps_by_region: dict[str, int] = {}
    overage_price: Decimal | None = None
    overage_block_gb: int | None = None
    term_months: int | None = None
    exit_fee: Decimal = Decimal(0)


class AddOn(Record):
    price: Decimal
    extra_gb: int = 0
    only_for: list[str] | None = None

    def suits(self, plan: str) -> bool:
        return self.only_for is None or plan in self.only_for


class Line(Record):
    """A customer's account."""

    plan: str
    region: str
    add_ons: list[str] = []
    term_ends: date | None = None
    used_gb: Decimal
    next_bill: Decimal
    due: date
    engineer_visit: date | None = None
    engineer_slot: str = "morning"

    @classmethod
    def of(cls, account: Account) -> Self:
        """Read an account without its bills, which are records of their own."""
        return cls.model_validate(
            {name: it for name, it in account.attributes.items() if not name.startswith("bills/")}
        )
