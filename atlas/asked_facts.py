"""The facts that a message asks for, and no others: an answer is not a dump of the account."""

import re

from atlas.domain.folder import Domain
from atlas.phrasing import Phrasing
from atlas.turn import Routing, Turn
from oracle.truth import Truth

_ABOUT_THEMSELVES = re.compile(r"(?i)\b(?:my|mine|our|am i|i'?m on|i am on|are we|we'?re on)\b")
_CLAIMS_TO_HAVE = r"(?i)\b(?:my|our|[ai]['’]?m on|re on|have|got|being on) (?:the )?"


def state_facts(domain: Domain, turn: Turn, routing: Routing, truth: Truth) -> list[str]:
    """As sentences, about the customer and about each item that the message names. Fills in `turn.facts`."""
    intents = [domain.intents[name] for name in routing.intents]
    phrasing = Phrasing(domain.declared, truth.catalog)
    not_held = [truth.catalog[id] for id in routing.items if truth.catalog[id] not in truth.holdings]
    mistaken = [item for item in not_held if re.search(_CLAIMS_TO_HAVE + re.escape(item.name), turn.question)]

    about_items = []
    for id in routing.items:
        # What a customer holds is answered from their account, which knows more than the catalog.
        fitting = [intent for intent in intents if truth.catalog[id] in not_held or not intent.facts]
        names = [name for intent in fitting for name in (intent.item_facts or intent.facts)]
        if truth.catalog[id] not in mistaken:
            about_items += phrasing.sentences(dict.fromkeys(names), truth.of_items([id]), id)

    # A false premise, such as being on another plan, is put right first.
    own = [name for name, fact in domain.declared.facts.items() if any(item.kind == fact.type for item in mistaken)]
    if mistaken or not about_items or _ABOUT_THEMSELVES.search(turn.question):
        own += [name for intent in intents for name in intent.facts]
        own += [name for i in intents for name in i.facts_if_so if name in truth.facts and truth.facts[name].holds]
    turn.facts |= {name: truth.facts[name] for name in own if name in truth.facts}
    return [*phrasing.sentences(dict.fromkeys(own), truth.facts), *about_items]
