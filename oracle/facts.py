"""Defines a fact about a customer, and the typed values that facts and claims are made of."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, Strict


class Amount(BaseModel):
    """A quantity in its base unit."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["amount"] = "amount"
    number: Decimal
    quantity: str
    """What is measured, as the domain names it: money, say."""


class Day(BaseModel):
    """A date. People leave out the year, or give only the month."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["day"] = "day"
    year: int | None = None
    month: int | None = None
    day: int | None = None

    @classmethod
    def of(cls, when: date) -> Self:
        return cls(year=when.year, month=when.month, day=when.day)

    @property
    def in_full(self) -> date | None:
        """Give the date, if nothing is left out and there is such a day."""
        try:
            return date(self.year or 0, self.month or 0, self.day or 0)
        except ValueError:
            return None


class Name(BaseModel):
    """An item of the catalog."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["name"] = "name"
    item: str


Value = Annotated[Amount | Day | Name, Field(discriminator="kind")]


class Fact(BaseModel):
    """Whether something holds (there is a cap), its values if it has any (500 GB), and the deciding record."""

    model_config = ConfigDict(frozen=True)

    holds: Annotated[bool, Strict()]
    values: tuple[Value, ...] = ()
    record: str

    @property
    def number(self) -> Decimal:
        """Give its amount. Having none of something, such as no fee, is zero."""
        return next((value.number for value in self.values if isinstance(value, Amount)), Decimal(0))

    @classmethod
    def flag(cls, holds: bool, record: str) -> Self:
        return cls(holds=holds, record=record)

    @classmethod
    def amount(cls, number: Decimal | int | None, quantity: str, record: str) -> Self:
        """Make a fact of an amount. With None any figure for it is false, and with zero only zero is true."""
        if isinstance(number, float):
            raise TypeError(f"The {quantity} from {record} is a float, which is inexact. Use a Decimal.")
        values = () if number is None else (Amount(number=Decimal(number), quantity=quantity),)
        return cls(holds=bool(number), values=values, record=record)

    @classmethod
    def day(cls, when: date | None, record: str) -> Self:
        return cls(holds=when is not None, values=(Day.of(when),) if when else (), record=record)

    @classmethod
    def names(cls, items: list[str], record: str) -> Self:
        return cls(holds=bool(items), values=tuple(Name(item=item) for item in items), record=record)


Facts = dict[str, Fact]


class FactShape(BaseModel):
    """What calculations need to know of a declared fact."""

    type: str
    """`flag`, `date`, a quantity, or a kind of catalog item."""
    of: str | None = None
    """The collection whose every record has this fact. With none, it is the account's."""
    stored_as: str | None = None
    """The attribute that it is read from, if that has another name."""
    per: str | None = None
    """For a rate: a day, week, month or year, or the unit that a price is for."""
    is_limit: bool = False
    """Whether having none of it means having no end of it, as with a cap."""
    needed_to_take: bool = False
    """Whether an item can be taken only while this holds of it, as with being on sale."""
