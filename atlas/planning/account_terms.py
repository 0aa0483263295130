"""Lists the terms that need no article: facts as they are or would be, items' facts, and the customer's own figures."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import product

from atlas.parsing.values import BARE_NUMBER
from atlas.planning.question import Question
from atlas.planning.suppositions import MOST_FIGURES, MOST_ITEMS, Case, has, places_of
from atlas.planning.terms import Term, given, if_guessed, in_context, support
from oracle.calculations import Difference, FactOf, Sum
from oracle.facts import Facts
from oracle.supposition import Supposition

_COUNTS_THINGS = r"of|people|(?:\w+ )?(?!is\b|plus\b|less\b|its\b)\w+s"


def account_terms(question: Question, cases: Sequence[Case], quantities: Collection[str]) -> list[Term]:
    """List the terms. `quantities` are those of the articles' figures, which may be set against the customer's."""
    at_issue = {*question.mentions.facts, *question.likely}
    for quantity in {*quantities} - {question.lexicon.money}:
        plain = (name for name, it in question.declared.items() if it.item_says and not it.meaning)
        at_issue.update([name for name in plain if question.declared[name].type == quantity][:1])
    own = [term for case in cases for term in _facts_in(question, case, at_issue)]
    return [*own, *_rooms(own), *_of_items(question, at_issue), *_given(question, at_issue)]


def _facts_in(question: Question, case: Case, at_issue: set[str]) -> Iterator[Term]:
    """Give the figures that a case changes. Where nothing is supposed, give those that the question may be about."""
    supposed, facts = case.supposition, question.facts_if(case.supposition)
    at_issue = at_issue | {question.price or "", question.usage or "", *question.limits}
    figures = [name for name, fact in question.declared.items() if fact.says and _has_a_figure(question, name, facts)]
    if supposed.usage:
        unused = question.facts_if(supposed.model_copy(update={"usage": (supposed.usage[0], Decimal(0))}))
        charges = [name for name in figures if question.is_money(name) and facts[name].number != unused[name].number]
        yield from (replace(_own(question, name, case, facts), kind="charge") for name in charges)
        if question.price:
            parts = [question.price, *charges]
            cost = _own(question, question.price, case, facts)
            calculation = (
                Sum(terms=tuple(question.own(name, supposed) for name in parts)) if charges else cost.calculation
            )
            number = sum((facts[name].number for name in parts), Decimal(0))
            yield replace(cost, calculation=calculation, kind="cost", number=number)
        names = [supposed.usage[0]] if supposed == Supposition(usage=supposed.usage) else []
    elif supposed.on:
        names = [name for name in figures if name in question.timed]
    else:
        of_items = question.truth.of_items((*supposed.taking, *supposed.dropping)) if supposed else {}
        now = question.truth.facts
        changed = [name for name in figures if name in of_items or name not in now or facts[name] != now[name]]
        names = [name for name in (changed if supposed else figures) if name in at_issue or name in question.timed]
        # What is left or over is worked out, so that the reply can show how.
        names = [
            name for name in names if question.role_of(name) not in ("of usage", *["other price"] * bool(supposed))
        ]
    # A bill that is just the price is no second term.
    price = facts[question.price].number if question.price in facts else None
    names = [name for name in names if question.role_of(name) != "bill" or facts[name].number != price]
    yield from (_own(question, name, case, facts) for name in names)


def _has_a_figure(question: Question, fact: str, facts: Facts) -> bool:
    return fact in facts and question.is_amount(fact) and (bool(facts[fact].values) or question.is_money(fact))


def _own(question: Question, fact: str, case: Case, facts: Facts) -> Term:
    kind = f"{'supposed' if case.supposition else 'own'} {question.role_of(fact)}"
    term = _term(question, question.own(fact, case.supposition), kind, facts).with_support(case.support)
    held = [item for item in question.mentions.items if has(question, item) and item not in case.supposition.dropping]
    if case.supposition.taking:
        held = list(filter(question.is_an_extra, held))
    places = places_of(question, *held)
    place = case.place if case.supposition else next(iter(places), term.place)
    return replace(term.with_support(support(uses=places)), place=place)


def _term(question: Question, calculation: FactOf, kind: str, facts: Facts) -> Term:
    fact, role, declared = calculation.fact, question.role_of(calculation.fact), question.declared[calculation.fact]
    # A bill stands for the price too.
    alike = {fact, *(name for name in question.mentions.facts if {role, question.role_of(name)} == {"price", "bill"})}
    places = [each.start for each in question.mentions.named_facts if alike & {*each.facts}]
    named = "asked" if fact in question.asking.facts else "named" if places else "unnamed"
    features = [f"{role} {named}", f"{role} likely {fact in question.likely}", f"fact {named}"]
    features += [f"{kind} is zero"] * (not facts[fact].number)
    # Of two facts that the same words fit, the one with the more particular words is meant.
    features += ["only name"] * any(each.facts == (fact,) for each in question.mentions.named_facts)
    siblings = [name for name, each in question.declared.items() if each.type == declared.type and each.item_says]
    features += [f"first of its type {siblings[:1] == [fact]}"] * (role == "amount")
    found = support(*features, uses=places)
    return Term(
        calculation, kind, found, facts[fact].number, declared.type, declared.per, fact, next(iter(places), None)
    )


def _rooms(terms: Sequence[Term]) -> Iterator[Term]:
    """Give what is left under each limit at each usage."""
    limits = [each for each in terms if each.kind.endswith(("limit", "allowance")) and each.number]
    for limit, used in product(limits, (each for each in terms if each.kind.endswith("usage"))):
        room = Difference(left=limit.calculation, right=used.calculation)
        how = limit.support + used.support + support(f"room under {limit.kind}", f"room at {used.kind}")
        yield Term(room, "room", how, limit.number - used.number, limit.quantity, fact=limit.fact)


def _of_items(question: Question, at_issue: set[str]) -> Iterator[Term]:
    items = question.mentions.items[:MOST_ITEMS]
    extras = tuple(filter(question.is_an_extra, items))
    for named in [*((item,) for item in items), *[extras] * (len(extras) > 1)]:
        facts, places = question.truth.of_items(named), places_of(question, *named)
        prices = [price.fact for price in [question.price_of(*named)] if price]
        for name in (name for name in question.declared if _has_a_figure(question, name, facts)):
            if name in prices or (
                name in at_issue and not extras.count(named[0]) and question.declared[name].item_says
            ):
                kind = "extra's price" if named[0] in extras else f"item's {question.role_of(name)}"
                term = _term(question, FactOf(fact=name, items=named), kind, facts)
                held = support(f"{kind}, held {has(question, named[0])}", uses=places)
                spans = [span for span, item in question.mentions.item_spans if item in named]
                how = sum((if_guessed(span, question) for span in spans), held)
                yield replace(term.with_support(how), place=places[0])


def _given(question: Question, at_issue: set[str]) -> Iterator[Term]:
    """Give the customer's own figures. One with no unit may be of any quantity that is spoken of."""
    mentions, known = question.mentions, {fact.number for fact in question.truth.facts.values()}
    spoken_of = [
        fact.type for name, fact in question.declared.items() if name in at_issue and question.role_of(name) == "amount"
    ]
    quantities = dict.fromkeys(filter(None, [question.lexicon.money, *spoken_of]))
    bare = [each for each in mentions.amounts(BARE_NUMBER) if not mentions.follows(each[0], _COUNTS_THINGS)]
    for span, amount in [*mentions.amounts()[:MOST_FIGURES], *bare[:1]]:
        after = [each for each in mentions.periods if 0 <= each.start - span.end <= 1 and not each.is_counted]
        label, per = "given bare" if span.type == BARE_NUMBER else "given", after[0].unit if after else None
        how = in_context(label, span, question)
        how += support(f"given, known {amount.number in known}", uses=[each.start for each in after])
        for quantity in quantities if span.type == BARE_NUMBER else [amount.quantity]:
            figure = given(amount.number, quantity).model_copy(update={"per": per})
            yield Term(figure, "given", how, amount.number, quantity, per, place=span.start)
