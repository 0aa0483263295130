"""Defines the calculations, which nest. The composer, a model's tools and the guard all use these and no others."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from oracle.facts import Amount, Fact
from oracle.predicates import Constraint
from oracle.supposition import Supposition

TimeUnit = Literal["day", "week", "month", "year"]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class FactOf(_Frozen):
    """A fact of the account or of one of its records, as it is or as it would be; or else of catalog items alone."""

    operation: Literal["fact"] = "fact"
    fact: str
    record: str | None = None
    supposing: Supposition = Supposition()
    items: tuple[str, ...] = ()


class Figure(_Frozen):
    """An amount that the oracle does not hold, and where it was read."""

    operation: Literal["figure"] = "figure"
    amount: Amount
    source: str
    words: str = ""
    """What it was said to be."""
    per: str | None = None


class Difference(_Frozen):
    operation: Literal["difference"] = "difference"
    left: "Calculation"
    right: "Calculation"
    is_a_remainder: bool = False
    """Whether `right` is taken off `left`, and not compared with it."""


class Sum(_Frozen):
    operation: Literal["sum"] = "sum"
    terms: tuple["Calculation", ...] = Field(min_length=1)


class Ratio(_Frozen):
    """How many times `whole` goes into `part`, or that as a percentage. With `each`, it is a `part` for each."""

    operation: Literal["ratio"] = "ratio"
    part: "Calculation"
    whole: "Calculation"
    unit: str = "times"
    each: bool = False


class Total(_Frozen):
    """A rate over a count of what it is for, such as months."""

    operation: Literal["total"] = "total"
    each: "Calculation"
    count: "Calculation"
    unit: str
    size: Decimal = Field(Decimal(1), gt=0)
    """How much of `count` the rate is for."""


class TimeUntil(_Frozen):
    """The whole units from today to a date, and then the days in all. Both are negative if it has passed."""

    operation: Literal["time until"] = "time until"
    day: FactOf
    unit: TimeUnit = "day"


class Best(_Frozen):
    """The items that can be taken and that meet every constraint, the best first."""

    operation: Literal["best"] = "best"
    kind: str
    by: str
    highest: bool = False
    constraints: tuple[Constraint, ...] = ()
    going_with: tuple[str, ...] = ()


class CanTake(_Frozen):
    """Whether an item is on offer to this customer. If it needs another that they lack, the values list those."""

    operation: Literal["can take"] = "can take"
    item: str
    record: str | None = None
    supposing: Supposition = Supposition()


Calculation = Annotated[
    FactOf | Figure | Difference | Sum | Ratio | Total | TimeUntil | Best | CanTake, Field(discriminator="operation")
]


class Worked(_Frozen):
    """A calculation's result, as a fact that names its records, with the results that went into it."""

    calculation: Calculation
    result: Fact
    inputs: tuple["Worked", ...] = ()

    @property
    def number(self) -> Decimal:
        return self.result.number


def facts_in(calculation: Calculation) -> Iterator[FactOf]:
    """List the facts that a calculation reads, leaving out the count of a total."""
    match calculation:
        case FactOf():
            yield calculation
        case Difference(left=one, right=other) | Ratio(part=one, whole=other):
            yield from (*facts_in(one), *facts_in(other))
        case Sum(terms=terms):
            yield from (each for term in terms for each in facts_in(term))
        case Total(each=each) | TimeUntil(day=each):
            yield from facts_in(each)
