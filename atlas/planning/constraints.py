"""Reads what a customer requires of an item, as claims that the oracle can check of each."""

from collections.abc import Iterator

from atlas.parsing.values import BARE_NUMBER, Span
from atlas.planning.question import LESS, MORE, Question
from atlas.understanding.lexicon import FactMention
from atlas.understanding.mentions import Period
from oracle.facts import Amount
from oracle.predicates import Comparison, Constraint

_NEGATION = r"(?:no|not|without|never|\w*n'?t|zero|avoid|hate)(?: [\w']+){0,5}"
_BEFORE_A_BOUND: dict[Comparison, str] = {
    "at most": r"(?:no|not|\w*n'?t)(?: \w+){0,3} (?:more than|over|above)|at most|up to|max\w*(?: of)?|within",
    "at least": r"at least|minimum(?: of)?|no (?:less|slower) than",
    "below": r"under|below|(?:less|cheaper|shorter) than",
    "above": r"over|above|(?:more|faster|higher) than",
}
_A_BUDGET = r"(?:a|per) (?:week|month)|tops|max|or (?:less|under)"
_BOUNDS_A_TERM = r"contract|term|or (?:less|under|shorter)|max"


def constraints_in(question: Question, facts: list[str]) -> dict[Constraint, list[int]]:
    """Read the constraints on these facts, which are those that describe an item, each with its mentions' places."""
    named, found = question.mentions.named_facts, {}
    for place, amount in _figures(question, facts):
        if bound := _bound(question, place, amount, facts):
            found[bound] = [place.start, *(each.start for each in named if bound.fact in each.facts)]
    free = [name for name in facts if all(bound.fact != name for bound in found)]
    for wish in filter(None, (_wish(question, each, free) for each in named)):
        found[wish] = [each.start for each in named if wish.fact in each.facts]
    return found


def _figures(question: Question, facts: list[str]) -> Iterator[tuple[Span | Period, Amount]]:
    mentions, declared = question.mentions, question.declared
    yield from mentions.amounts()
    for span, bare in mentions.amounts(BARE_NUMBER):
        # In "over 100 down", the next word says what is counted. With none, a bound is on the price.
        ahead = [name for each in mentions.named_facts if 0 <= each.start - span.end <= 1 for name in each.facts]
        counted = [name for name in facts if name in ahead or mentions.follows(span, f"{name[:2]}|{name[:4]}")]
        is_a_budget = _comparison(question, span) in ("below", "at most") or mentions.follows(span, _A_BUDGET)
        for name in (counted or [name for name in facts if name in question.lexicon.prices and is_a_budget])[:1]:
            yield span, Amount(number=bare.number, quantity=declared[name].type)
    for type in [declared[name].type for name in facts if question.lexicon.is_a_length(name)][:1]:
        sizes = question.domain.declared.quantities[type].units
        for period in mentions.periods:
            is_a_bound = _comparison(question, period) or mentions.follows(period, _BOUNDS_A_TERM)
            if is_a_bound and period.unit in sizes and (period.is_counted or period.unit == "year"):
                yield period, Amount(number=period.count * sizes[period.unit], quantity=type)


def _bound(question: Question, place: Span | Period, amount: Amount, facts: list[str]) -> Constraint | None:
    """Put a figure to the nearest fact that is named, or else to the price or the plainest fact of its type."""
    fitting = [name for name in facts if question.declared[name].type == amount.quantity]
    fitting.sort(key=lambda name: (name not in question.lexicon.prices, bool(question.declared[name].meaning)))
    named = sorted(
        question.mentions.named_facts, key=lambda it: min(abs(it.start - place.end), abs(place.start - it.end))
    )
    fact = next((name for each in named[:1] for name in fitting if name in each.facts), next(iter(fitting), None))
    fact = next((name for name in fitting if question.mentions.follows(place, f"{name[:2]}|{name[:4]}")), fact)
    comparison, own = _comparison(question, place), question.truth.facts
    if fact is None or (comparison is None and fact in own and own[fact].number == amount.number):
        return None
    is_a_cost = question.is_money(fact) or question.lexicon.is_a_length(fact)
    return Constraint(fact=fact, value=amount, comparison=comparison or ("at most" if is_a_cost else "at least"))


def _wish(question: Question, mention: FactMention, facts: list[str]) -> Constraint | None:
    """Read a constraint with no figure, such as "no contract", or "faster" than what the customer has."""
    mentions, own = question.mentions, question.truth.facts
    fitting = [name for name in mention.facts if name in facts]
    deniable = next((name for name in fitting if question.declared[name].meaning), None)
    if deniable and (mention.denied or mentions.precedes(mention, _NEGATION)):
        return Constraint(fact=deniable, holds=False)
    words = mentions.stretch(mention.start, mention.end)
    lower = words.says(LESS) or mentions.precedes(mention, "less")
    if (lower or words.says(MORE) or mentions.precedes(mention, "more")) and fitting and fitting[0] in own:
        asks_how_much = mentions.precedes(mention, r"how much(?: \w+)?|times") or mentions.says(r"how much .*sav\w+")
        values = () if asks_how_much else own[fitting[0]].values
        return (
            Constraint(fact=fitting[0], value=values[0], comparison="below" if lower else "above") if values else None
        )
    wanted = len(fitting) == 1 and mentions.precedes(mention, r"(?:with|has|includes?|gives? me|gets? me)(?: \w+)?")
    return Constraint(fact=deniable) if deniable and wanted else None


def _comparison(question: Question, place: Span | Period) -> Comparison | None:
    return next((each for each, words in _BEFORE_A_BOUND.items() if question.mentions.precedes(place, words)), None)
