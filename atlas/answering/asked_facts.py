"""States the facts that a message asks for, and no others: an answer is not a dump of the account."""

import re

from atlas.answering.item_facts import ItemFacts
from atlas.domain.folder import Domain
from atlas.domain.phrasing import Phrasing
from atlas.domain.schema import Intent
from atlas.turn import Turn
from oracle.tables import Item
from oracle.truth import Truth

_ABOUT_THEMSELVES = re.compile(
    r"(?i)\b(?:my|mine|our|ours|am i|i['’]?m (?:on|paying)|i am on|are we|we['’]?re on|(?:have|do) (?:i|we)"
    r"|for (?:me|us)|what (?:i|we) (?:pay|have|get)|(?:i|we) save|much (?:more|less|cheaper|faster))\b"
)
_CLAIMS_TO_HAVE = r"(?i)\b(?:my|our|[ai]['’]?m on|re on|have|got|being on) (?:the )?"


def state_facts(domain: Domain, turn: Turn, truth: Truth) -> list[str]:
    """State the facts about the customer and about each item that the message names, and fill in `turn.facts`."""
    intents = [domain.intents[name] for name in turn.request.intents]
    phrasing = Phrasing(domain.declared, truth.catalog)
    named = [truth.catalog[id] for id in turn.request.items]
    if turn.request.records:
        return _of_records(domain, turn, truth)
    not_held = [item for item in named if item not in truth.holdings]
    mistaken = [item for item in not_held if _claims_to_have(turn.question, item)]
    others = [item for item in not_held if item not in mistaken]

    # Someone who asks about an add-on also wants to know what it does to the figures that it changes.
    asks_about_an_item = any(intent.is_only_about_items for intent in intents)
    changeable = [name for name, fact in domain.declared.facts.items() if fact.with_item_says and asks_about_an_item]

    about_items: list[str] = []
    changes: list[str] = []
    for item in (item for item in named if item not in mistaken):
        # What a customer holds is answered from their account, which knows more, unless it is being compared.
        from_the_catalog = any(other.kind == item.kind for other in others)
        names = _asked_of_an_item([intent for intent in intents if from_the_catalog or intent.is_only_about_items])
        names = [name for name in names if name in turn.request.facts] * all(
            not each.item_facts for each in intents
        ) or names
        may_change = list(dict.fromkeys([*names, *changeable])) if item in others else []
        item_facts = ItemFacts(item, truth, phrasing)
        about_items += item_facts.described(names, may_change, named)
        changes += item_facts.what_it_would_change(may_change)

    # A false premise, such as being on another plan, is put right first.
    own = [name for name, fact in domain.declared.facts.items() if any(item.kind == fact.type for item in mistaken)]
    if mistaken or not about_items or _ABOUT_THEMSELVES.search(turn.question):
        own += _borne_out(domain, turn.request.facts)
        if not phrasing.sentences(own, truth.facts):
            own += [name for intent in intents for name in intent.facts]
    turn.facts |= {name: truth.facts[name] for name in own if name in truth.facts}
    return [*phrasing.sentences(own, truth.facts), *about_items, *changes]


def _of_records(domain: Domain, turn: Turn, truth: Truth) -> list[str]:
    statements: list[str] = []
    for about in map(truth.about, turn.request.records):
        phrasing, names = Phrasing(domain.declared, truth.catalog, about.record), _borne_out(domain, turn.request.facts)
        if not phrasing.sentences(names, about.facts):
            names += [name for intent in turn.request.intents for name in domain.intents[intent].facts]
        turn.facts |= {name: about.facts[name] for name in names if name in about.facts}
        statements += phrasing.sentences(names, about.facts)
    return statements


def _borne_out(domain: Domain, names: list[str]) -> list[str]:
    return [each for name in names for each in (name, *domain.declared.facts[name].because)]


def _claims_to_have(message: str, item: Item) -> bool:
    """Tell whether the customer says that they have the item. A supposition or a choice is no claim."""
    found = re.search(_CLAIMS_TO_HAVE + re.escape(item.name), message)
    return found is not None and not re.search(r"(?i)\b(?:if|or|could|can|should)\b[^.,?!]*$", message[: found.start()])


def _asked_of_an_item(intents: list[Intent]) -> list[str]:
    return list(dict.fromkeys(name for intent in intents for name in (intent.item_facts or intent.facts)))
