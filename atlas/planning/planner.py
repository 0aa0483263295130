"""Turns the likeliest candidate into a plan, if it is likely enough."""

from collections.abc import Callable
from dataclasses import dataclass, field

from atlas.parsing.values import BARE_NUMBER
from atlas.planning.across_records import across_records
from atlas.planning.candidates import candidates_for
from atlas.planning.choices import can_take
from atlas.planning.features import kinds_of_mentions, words_of
from atlas.planning.question import LESS, MESSAGE, MORE, Question
from atlas.planning.ranker import shipped_weights
from atlas.planning.terms import Term
from atlas.turn import YesIf
from atlas.understanding.lexicon import OF_MONEY, PERIODS
from oracle.arithmetic import attempt
from oracle.calculations import (
    Best,
    Calculation,
    CanTake,
    Difference,
    FactOf,
    Figure,
    TimeUntil,
    Total,
    Worked,
    facts_in,
)
from oracle.facts import Amount
from oracle.supposition import Supposition

# Below this, a quoted passage or a plain fact serves the customer better than a sum that may be the wrong one.
_LIKELY_ENOUGH = 0.3
_LIKELY_A_SUM = 0.4
_CONSIDERED = 30
_ASKS_FOR_A_TIME = r"(?:what|which) (?:date|day)|how long (?:to|does|would|will)|how many (?:minutes|hours|days)"
_IS_AVAILABLE = r"available|possible|eligible|compatible|allowed|offered|(?:work|go)s? (?:with|on) (?:my|our|the)"
_IS_NOT_SUPPOSED = r"my|our|(?:not|don'?t) want(?: the| an?)?"
_GOES_OVER = r"over|exceed\w*|past|run out|hit|break|tip"
_STAYS_WITHIN = r"enough|fit|cover\w*|under|within|room|ok|okay|fine|left|can i|cope|handle|afford"


@dataclass(frozen=True)
class Plan:
    calculations: list[Calculation] = field(default_factory=list)
    yes_if: YesIf | None = None
    probability: float = 1.0


def plan(question: Question, from_articles: Callable[[Question], list[Term]] | None = None) -> Plan:
    # The training questions have no accounts with several records and no price per unit, so rules read those.
    if (ruled := across_records(question) or _units_at_a_price(question) or _availability(question)) and attempt(
        ruled, question.truth
    ):
        return Plan([ruled], _yes_if(ruled, "", question))
    weights, words = shipped_weights(), words_of(question)
    if (
        (of_a_sum := weights.of_a_sum(words)) < _LIKELY_A_SUM
        or len(question.request.records) > 1
        or _has_a_false_premise(question)
    ):
        return Plan()
    candidates = candidates_for(question, from_articles(question) if from_articles else [])
    probabilities = weights.of_each(words, kinds_of_mentions(question), [each.support for each in candidates])
    best, probability = _likeliest(candidates, probabilities, question)
    if best is None or (probability := probability * of_a_sum) < _LIKELY_ENOUGH:
        return Plan()
    if isinstance(best.calculation, CanTake) and question.mentions.says(f"how much|{OF_MONEY}"):
        return Plan()
    if refusals := _not_on_offer(best.calculation, question):
        return Plan(refusals, None, probability)
    calculations = [*filter(None, [best.support.chosen_by]), best.calculation, *_against_now(best, question)]
    return Plan(calculations, None if calculations[1:] else _yes_if(best.calculation, best.kind, question), probability)


def _likeliest(candidates: list[Term], probabilities: list[float], question: Question) -> tuple[Term | None, float]:
    """Find the likeliest result. Candidates that come to the same result pool their probabilities."""
    ranked = sorted(zip(candidates, probabilities, strict=True), key=lambda each: -each[1])
    pooled: dict[object, tuple[Term, float]] = {}
    for candidate, probability in ranked[:_CONSIDERED]:
        worked = attempt(candidate.calculation, question.truth)
        if worked and _is_of_the_kind_asked(worked, question) and _is_of_the_record_asked(worked, question):
            result = abs(worked.number) or (worked.result.values, worked.result.holds)
            first, so_far = pooled.get(result, (candidate, 0))
            pooled[result] = first, so_far + probability
    return max(pooled.values(), key=lambda each: each[1], default=(None, 0))


def _is_of_the_kind_asked(worked: Worked, question: Question) -> bool:
    """Rule out a sum of money for "what date?" or "how long?". The best candidate may only be the least bad."""
    if not question.asking.says(_ASKS_FOR_A_TIME) or question.asking.says("how much"):
        return True
    quantities = [value.quantity for value in worked.result.values if isinstance(value, Amount)]
    return isinstance(worked.calculation, TimeUntil) or any(
        each.removesuffix("s") in ("minute", "hour", *PERIODS) for each in quantities
    )


def _is_of_the_record_asked(worked: Worked, question: Question) -> bool:
    """Keep today's figures out of a question about a dated record, such as a past bill."""
    record = question.truth.record
    if record is None or not question.domain.declared.collections[record.collection].date:
        return True
    return any(question.declared[each.fact].of == record.collection for each in facts_in(worked.calculation))


def _has_a_false_premise(question: Question) -> bool:
    """Tell whether "my 500 GB" is not theirs, or an item is named only to be turned down. Neither is supposed."""
    mentions, theirs = question.mentions, {value for fact in question.truth.facts.values() for value in fact.values}
    claimed = (
        span for span in mentions.values if mentions.precedes(span, _IS_NOT_SUPPOSED) and span.type != BARE_NUMBER
    )
    types = {fact.type for fact in question.declared.values()} - {"date"}
    return any(it.value not in theirs and it.type in types and it.start not in mentions.guessed for it in claimed)


def _units_at_a_price(question: Question) -> Calculation | None:
    """Plan the cost of an amount, where a fact is the price of each unit of it."""
    mentions, quantities = question.mentions, question.domain.declared.quantities
    for _, amount in mentions.amounts() if mentions.says("how much|cost|price|charge|pay") else ():
        units = quantities[amount.quantity].units if amount.quantity in quantities else {}
        for name, per in ((name, fact.per) for name, fact in question.declared.items() if question.is_money(name)):
            if per in units and per not in ("day", "week", "month", "year") and not mentions.says("cheapest|which"):
                items = tuple(item for item in mentions.items if name in question.truth.of_items([item]))
                each = FactOf(fact=name, items=items[:1]) if items else question.own(name)
                return Total(each=each, count=Figure(amount=amount, source=MESSAGE), unit=per, size=units[per])
    return None


def _availability(question: Question) -> Calculation | None:
    """Plan whether an extra can go on what the customer has, where that is all that they ask."""
    mentions = question.mentions
    is_all = question.is_yes_or_no and len(mentions.items) == 1 and not mentions.says(f"how|which|if|{OF_MONEY}")
    return next((each.calculation for each in can_take(question) if is_all and mentions.says(_IS_AVAILABLE)), None)


def _not_on_offer(calculation: Calculation, question: Question) -> list[Calculation]:
    """List the extras that cannot go with what is supposed, since a figure with them would mislead."""
    checks: list[Calculation] = []
    for taking in dict.fromkeys(each.supposing.taking for each in facts_in(calculation)):
        others = Supposition(taking=tuple(item for item in taking if not question.is_an_extra(item)))
        extras = filter(question.is_an_extra, taking)
        checks += [CanTake(item=item, record=question.record, supposing=others) for item in extras]
    return [each for each in checks if (worked := attempt(each, question.truth)) and not worked.result.holds]


def _against_now(best: Term, question: Question) -> list[Calculation]:
    """Set a supposed price beside today's, since "what would I pay?" and "how much more?" are easily confused."""
    supposed = best.calculation
    if isinstance(supposed, FactOf) and best.kind == "supposed price":
        return [Difference(left=supposed, right=question.own(supposed.fact))]
    return []


def _yes_if(calculation: Calculation, kind: str, question: Question) -> YesIf | None:
    """Read which way a result must fall for the answer to be yes."""
    mentions = question.mentions
    if isinstance(calculation, CanTake):
        return "holds" if question.is_yes_or_no or not mentions.says("what|which|how") else None
    if not question.is_yes_or_no:
        return None
    if isinstance(calculation, Best):
        return "holds" if mentions.says(r"any\w*|is there|do you") else None
    if not isinstance(calculation, Difference) or calculation.is_a_remainder:
        return None
    # A need is a figure from an article or the message, set against something that the customer has.
    supply = next(facts_in(calculation.right), None)
    is_a_need = supply is not None and not any(facts_in(calculation.left)) and not question.is_money(supply.fact)
    if kind == "room" or is_a_need:
        within, over = mentions.says(_STAYS_WITHIN), mentions.says(_GOES_OVER)
        outcomes: tuple[YesIf, YesIf] = ("not more", "more") if is_a_need else ("not less", "less")
        return outcomes[bool(over)] if bool(within) != bool(over) else None
    less, more = mentions.says(LESS), mentions.says(MORE.replace("|enough", ""))
    return None if bool(less) == bool(more) else "less" if less else "more"
