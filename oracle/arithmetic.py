"""Works calculations out, in decimal arithmetic. Nothing is rounded here: that is left to whoever writes the result."""

from decimal import Decimal

from dateutil.relativedelta import relativedelta

from oracle.calculations import (
    Best,
    Calculation,
    CanTake,
    Difference,
    FactOf,
    Figure,
    Ratio,
    Sum,
    TimeUntil,
    Total,
    Worked,
)
from oracle.errors import UndefinedError
from oracle.facts import Amount, Day, Fact, Facts, Name
from oracle.predicates import Constraint
from oracle.supposition import suits, supposing
from oracle.truth import Truth

PERCENT = "%"
# Between units that do not divide evenly, these are the customary figures.
_PER = {
    ("hour", "minute"): 60,
    ("day", "hour"): 24,
    ("week", "day"): 7,
    ("month", "day"): 30,
    ("year", "day"): 365,
    ("year", "week"): 52,
    ("year", "month"): 12,
}


def attempt(calculation: Calculation, truth: Truth) -> Worked | None:
    """Work a calculation out, or give None if it means nothing for this customer."""
    try:
        return calculate(calculation, truth)
    except UndefinedError:
        return None


def calculate(calculation: Calculation, truth: Truth) -> Worked:
    """Work a calculation out for one customer, or raise `UndefinedError`."""
    match calculation:
        case FactOf():
            return Worked(calculation=calculation, result=_fact(calculation, truth))
        case Figure(amount=amount, source=source):
            return Worked(calculation=calculation, result=Fact.amount(amount.number, amount.quantity, source))
        case Difference():
            quantity, (left, right) = _amounts(truth, calculation.left, calculation.right)
            return _worked(calculation, left.number - right.number, quantity, left, right)
        case Sum():
            quantity, terms = _amounts(truth, *calculation.terms)
            return _worked(calculation, sum((term.number for term in terms), Decimal(0)), quantity, *terms)
        case Ratio():
            return _ratio(calculation, truth)
        case Total():
            (quantity, (each,)), (_, (count,)) = _amounts(truth, calculation.each), _amounts(truth, calculation.count)
            return _worked(calculation, each.number * count.number / calculation.size, quantity, each, count)
        case TimeUntil():
            return _time_until(calculation, truth)
        case Best():
            return _best(calculation, truth)
        case CanTake():
            return _can_take(calculation, truth)


def converted(count: Decimal, unit: str, to: str) -> Decimal:
    """Count a length of time in another unit."""
    if unit == to or (unit, to) in _PER:
        return count * _PER.get((unit, to), 1)
    if (to, unit) in _PER:
        return count / _PER[to, unit]
    if {unit, to} == {"week", "month"}:
        return count * _PER["year", to] / _PER["year", unit]
    raise UndefinedError(f"A {unit} is no set number of {to}s.")


def _fact(wanted: FactOf, truth: Truth) -> Fact:
    if unknown := set(wanted.items) - truth.catalog.keys():
        raise UndefinedError(f"The catalog has no {min(unknown)[:40]!r}.")
    facts = (
        truth.of_items(wanted.items) if wanted.items else supposing(truth.about(wanted.record), wanted.supposing).facts
    )
    if wanted.fact not in facts:
        raise UndefinedError(f"There is no {wanted.fact[:40]} to work with here.")
    return facts[wanted.fact]


def _amounts(truth: Truth, *calculations: Calculation) -> tuple[str, list[Worked]]:
    """Work out terms that must all be amounts of one quantity."""
    terms, quantities = [calculate(each, truth) for each in calculations], set()
    for term in terms:
        if isinstance(term.calculation, FactOf) and not term.result.values:
            shape = truth.rules.shapes[term.calculation.fact]
            if shape.is_limit or shape.type in ("flag", "date"):
                raise UndefinedError(f"{term.calculation.fact} has no figure here.")
            quantities.add(shape.type)
        quantities |= {value.quantity if isinstance(value, Amount) else "" for value in term.result.values[:1]}
    if len(quantities) != 1 or "" in quantities:
        raise UndefinedError("Those are not amounts of the same thing.")
    return quantities.pop(), terms


def _worked(calculation: Calculation, number: Decimal, quantity: str, *inputs: Worked) -> Worked:
    records = dict.fromkeys(part for each in inputs for part in each.result.record.split(", "))
    return Worked(calculation=calculation, result=Fact.amount(number, quantity, ", ".join(records)), inputs=inputs)


def _ratio(wanted: Ratio, truth: Truth) -> Worked:
    (quantity, (part,)), (other, (whole,)) = _amounts(truth, wanted.part), _amounts(truth, wanted.whole)
    if quantity != other and not wanted.each:
        raise UndefinedError("Those are not amounts of the same thing.")
    if not whole.number:
        raise UndefinedError("Nothing is a share or a multiple of zero.")
    number = (100 if wanted.unit == PERCENT else 1) * part.number / whole.number
    return _worked(wanted, number, quantity if wanted.each else wanted.unit, part, whole)


def _time_until(wanted: TimeUntil, truth: Truth) -> Worked:
    day = calculate(wanted.day, truth)
    end = next((value.in_full for value in day.result.values if isinstance(value, Day)), None)
    if end is None:
        raise UndefinedError(f"{wanted.day.fact} has no date here.")
    days, gap = (end - truth.today).days, relativedelta(end, truth.today)
    whole = {"day": days, "week": int(days / 7), "month": 12 * gap.years + gap.months, "year": gap.years}[wanted.unit]
    values = Amount(number=Decimal(whole), quantity=wanted.unit), Amount(number=Decimal(days), quantity="day")
    return Worked(
        calculation=wanted, result=Fact(holds=days >= 0, values=values, record=day.result.record), inputs=(day,)
    )


def _best(wanted: Best, truth: Truth) -> Worked:
    held = {item.id for item in truth.holdings}
    offered = {
        id: facts
        for id, item in truth.catalog.items()
        if item.kind == wanted.kind
        and _is_on_offer(facts := truth.of_items([id]), truth)
        and suits(item, held)
        and all(suits(truth.catalog[other], [id]) for other in wanted.going_with)
    }
    if not any(wanted.by in facts for facts in offered.values()):
        raise UndefinedError(f"No {wanted.kind[:40]} on offer has a {wanted.by[:40]}.")
    fitting = [id for id, facts in offered.items() if all(_meets(each, facts, truth) for each in wanted.constraints)]
    fitting.sort(key=lambda id: size_of(wanted.by, offered[id], truth) * (-1 if wanted.highest else 1))
    names = dict.fromkeys([wanted.by, *(each.fact for each in wanted.constraints)])
    inputs = [calculate(FactOf(fact=n, items=(id,)), truth) for id in fitting[:1] for n in names if n in offered[id]]
    return Worked(calculation=wanted, result=Fact.names(fitting, f"every {wanted.kind} on offer"), inputs=tuple(inputs))


def size_of(name: str, facts: Facts, truth: Truth) -> Decimal:
    """Measure a fact for putting things in order. Having no limit is the most, and having no fee the least."""
    without = Decimal("Infinity") if name in truth.rules.shapes and truth.rules.shapes[name].is_limit else Decimal(0)
    values = facts[name].values if name in facts else ()
    return next((value.number for value in values if isinstance(value, Amount)), without)


def _meets(constraint: Constraint, facts: Facts, truth: Truth) -> bool:
    if not isinstance(constraint.value, Amount):
        return (constraint.fact in facts and facts[constraint.fact].holds) == constraint.holds
    size = size_of(constraint.fact, facts, truth)
    if size.is_infinite():
        return constraint.comparison in ("above", "at least")
    fact = Fact.amount(size, constraint.value.quantity, "")
    return constraint.is_true_of(fact)


def _is_on_offer(facts: Facts, truth: Truth) -> bool:
    return all(
        facts[name].holds for name, shape in truth.rules.shapes.items() if shape.needed_to_take and name in facts
    )


def _can_take(wanted: CanTake, truth: Truth) -> Worked:
    if wanted.item not in truth.catalog:
        raise UndefinedError(f"The catalog has no {wanted.item[:40]!r}.")
    item, supposed = truth.catalog[wanted.item], supposing(truth.about(wanted.record), wanted.supposing)
    fits = suits(item, {each.id for each in supposed.holdings})
    needs = () if fits else tuple(Name(item=id) for id in truth.catalog if suits(item, [id]))
    possible = fits and _is_on_offer(truth.of_items([item.id]), truth)
    return Worked(calculation=wanted, result=Fact(holds=possible, values=needs, record=f"{item.kind} {item.id}"))
