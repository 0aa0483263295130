"""Lists the choices from the catalog that a question may ask for: the best item, or whether one can be taken."""

import re
from collections.abc import Iterator

from atlas.planning.constraints import constraints_in
from atlas.planning.question import Question
from atlas.planning.suppositions import MOST_ITEMS, has, places_of
from atlas.planning.terms import Term, support
from oracle.calculations import Best, CanTake
from oracle.supposition import Supposition

_LOWEST = r"cheapest|lowest|least expensive|shortest|slowest|smallest|least(?<!at least)|fewest|most affordable"
_HIGHEST = (
    r"fastest|quickest|highest|biggest|largest|longest|dearest|priciest|top(?<!on top)(?! up)"
    r"|best(?! (?:deal|price|value|fit))|(?<!at )(?<!very )(?<!at the )(?<!save the )most"
)
SUPERLATIVE = f"{_LOWEST}|{_HIGHEST}"
_NEAR = 12


def best_items(question: Question) -> Iterator[Term]:
    mentions, catalog, kind = question.mentions, question.truth.catalog, _kind_chosen_from(question)
    if kind is None:
        return
    known = {name for id, item in catalog.items() if item.kind == kind for name in question.truth.of_items([id])}
    facts = [name for name, fact in question.declared.items() if name in known and fact.item_says]
    constraints, superlative = constraints_in(question, facts), mentions.says(SUPERLATIVE)
    extras = tuple(item for item in mentions.items if question.is_an_extra(item) and catalog[item].kind != kind)
    if not (constraints or superlative or extras) or (by := _ranked_by(question, superlative, facts)) is None:
        return
    highest = bool(superlative and re.fullmatch(_HIGHEST, superlative[0].lower()) and not mentions.says("cheapest"))
    # One figure may be no constraint, but the customer's own, to compare with.
    spared = [None, *(each for each in constraints if each.value and len(constraints) + bool(superlative) > 1)]
    for left_out in spared[:MOST_ITEMS]:
        kept = {claim: places for claim, places in constraints.items() if claim != left_out}
        uses = [*(place for places in kept.values() for place in places), *places_of(question, *extras)]
        uses += [each.start for each in mentions.named_facts if by in each.facts]
        features = [f"constraint on {question.role_of(each.fact)}, figure {bool(each.value)}" for each in kept]
        features += [f"constraints {len(kept)}, superlative {bool(superlative)}, extras {bool(extras)}"]
        features += ["constraint left out"] * bool(left_out)
        best = Best(kind=kind, by=by, highest=highest, constraints=tuple(kept), going_with=extras)
        yield Term(best, "best", support(*features, uses=uses), place=min(uses, default=0))


def can_take(question: Question) -> Iterator[Term]:
    items = question.mentions.items[:MOST_ITEMS]
    others = tuple(item for item in items if not question.is_an_extra(item) and not has(question, item))
    for item in filter(question.is_an_extra, items):
        taking = CanTake(item=item, record=question.record, supposing=Supposition(taking=others[-1:]))
        how = support(f"can take, held {has(question, item)}, with another {bool(others)}")
        uses = places_of(question, item, *(each for each in items if not question.is_an_extra(each)))
        yield Term(taking, "can take", how + support(uses=uses))


def _ranked_by(question: Question, superlative: re.Match[str] | None, facts: list[str]) -> str | None:
    """Find the fact that a superlative is of. With none named, it is the price."""
    mentions, price = question.mentions, next((name for name in question.lexicon.prices if name in facts), None)
    if superlative is None or mentions.says("cheapest"):
        return price
    near = mentions.stretch(mentions.start + superlative.start(), mentions.start + superlative.end() + _NEAR)
    named = [name for each in near.named_facts if not each.denied for name in each.facts]
    amounts = [name for name in named if name in facts and question.is_amount(name)]
    # Of one quantity, the last declared wins, as "upload" narrows "fastest".
    kin = [
        name for name in facts if name in amounts and question.declared[name].type == question.declared[amounts[0]].type
    ]
    return kin[-1] if kin else price


def _kind_chosen_from(question: Question) -> str | None:
    priced = [id for id in question.truth.catalog if question.price_of(id)]
    kinds = [question.truth.catalog[id].kind for id in sorted(priced, key=question.is_an_extra)]
    patterns = {kind: rf"(?:which|what|\w+est|most \w+) {kind.replace('_', '.?')}s?" for kind in kinds}
    return next((kind for kind in kinds if question.mentions.says(patterns[kind])), next(iter(kinds), None))
