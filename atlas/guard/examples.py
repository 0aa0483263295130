"""Turns the domain's example wording into rows to learn from, masked exactly as a draft will be."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from atlas.domain.folder import Domain
from atlas.domain.phrasing import slots_in
from atlas.domain.schema import FactDeclaration
from atlas.guard.clauses import PLACEHOLDER, Clause, clauses_of
from atlas.guard.engine_wording import engine_examples, small_talk

NEUTRAL = "neutral"
ACTION_DONE = "action_done"
UNVERIFIABLE = "unverifiable"

_OTHER_THINGS = 50
# All of it would outweigh the few examples of a small domain.
_SMALL_TALK_STEP = 4


class Role(NamedTuple):
    """What a value is doing in its clause: giving a fact's value, denying that value, or neither (no fact)."""

    fact: str | None
    holds: bool = True


@dataclass(frozen=True)
class Masked:
    """A clause with a placeholder for each value, and the type of each placeholder."""

    text: str
    types: Mapping[int, str]

    def __hash__(self) -> int:
        return hash((self.text, *self.types.values()))


@dataclass(frozen=True)
class Example:
    clause: Masked
    in_context: Masked
    topic: str
    """A fact, `neutral`, `action_done` or `unverifiable`."""
    holds: bool | None
    """None where the topic has no yes or no."""
    roles: Mapping[int, Role]


def examples_of(domain: Domain) -> list[Example]:
    return [example for sentence in _sentences(domain) for example in _examples(domain, *sentence)]


def figures_of_other_things(type: str, tags: Sequence[str]) -> Iterator[tuple[Masked, int]]:
    """List some of the engine's sentences whose one figure is no fact of any account, with the figure of this type."""
    texts = [text for each in engine_examples("figures").values() for text in each]
    plain = [text for text in texts if len(slots := slots_in(text)) == 1 and slots[0] in tags]
    for text in plain[:: len(plain) // _OTHER_THINGS + 1]:
        yield Masked(re.sub(r"\{\w+\}", "⟦0⟧", text).rstrip(".!"), {0: type}), 0


def _sentences(domain: Domain) -> Iterator[tuple[str, str, bool]]:
    wording = domain.wording
    for topic, sentences in wording.without_fact.items():
        domain.require(
            topic in (NEUTRAL, ACTION_DONE, UNVERIFIABLE), f"give {topic} its states, affirms or denies in wording/"
        )
        yield from ((sentence, topic, True) for sentence in sentences)
    for fact, statements in wording.about.items():
        yield from ((sentence, fact, True) for sentence in (*statements.states, *statements.affirms))
        yield from ((sentence, fact, False) for sentence in statements.denies)
    # The composer's own sentences are examples too, so a new fact is guarded from its declaration on.
    kinds, collections = {item.kind for item in domain.items}, domain.declared.collections
    for fact, declared in domain.declared.facts.items():
        own_slot = f"{{own_{declared.type}}}" if declared.type in kinds else f"{{{fact}}}"
        for template, holds in ((declared.says, True), (declared.says_not, False)):
            if template:
                plain = (
                    template.replace("{record}", f"your {collections[declared.of].one}") if declared.of else template
                )
                yield plain.replace(f"{{{fact}}}", own_slot), fact, holds
        for template, holds in (
            (declared.item_says, True),
            (declared.item_says_not, False),
            (declared.meaning, True),
            (declared.opposite, False),
        ):
            if template:
                yield template, fact, holds
        if declared.type in (*domain.declared.quantities, "date"):
            # As a list or a table labels it.
            names = (fact.replace("_", " "), *(word for word in declared.called if _calls_one(word, declared, domain)))
            yield from ((f"{name.capitalize()}: {own_slot}", fact, True) for name in dict.fromkeys(names))
    yield from ((sentence, NEUTRAL, True) for sentence in small_talk()[::_SMALL_TALK_STEP])


def _calls_one(word: str, fact: FactDeclaration, domain: Domain) -> bool:
    return sum(word in each.called and each.type == fact.type for each in domain.declared.facts.values()) == 1


def _examples(domain: Domain, sentence: str, topic: str, holds: bool) -> Iterator[Example]:
    facts = domain.declared.facts
    slots = [_slot(domain, slot, sentence) for slot in slots_in(sentence)]
    numbers = iter(range(len(slots)))
    masked = re.sub(r"\{\w+\}", lambda _: f"⟦{next(numbers)}⟧", sentence)
    clauses = clauses_of(masked)
    if topic == NEUTRAL:
        # Mood is the engine's to read, and "whether you have a cap" is too like a claim to learn a topic from.
        clauses = [clause for clause in clauses if not sentence.endswith("?") and " whether " not in clause.text]
    gives_values = any(fact for _, fact in slots)
    states_its_topic = any(fact == topic for _, fact in slots)
    if topic != NEUTRAL and not states_its_topic and len(clauses) > 1:
        # Which of its clauses makes the claim is not known, so the sentence is kept whole.
        clauses = [Clause(masked.strip(" .!"))]
    types = {number: type for number, (type, _) in enumerate(slots)}
    for clause in clauses:
        text = clause.text
        here = {int(number): slots[int(number)] for number in PLACEHOLDER.findall(text)}
        roles = {number: Role(fact, holds or fact != topic) for number, (_, fact) in here.items()}
        stated = [fact for _, fact in here.values() if fact]
        if states_its_topic and not stated:
            continue
        about = topic if not (gives_values and states_its_topic) or topic in stated else stated[0]
        has_polarity = about in facts and facts[about].sides is not None
        yield Example(
            Masked(text, types),
            Masked(clause.in_context, types),
            about,
            (holds or about != topic) if has_polarity else None,
            roles,
        )


def _slot(domain: Domain, slot: str, sentence: str) -> tuple[str, str | None]:
    """Find a slot's type, and the fact that it gives, if any."""
    declared = domain.declared
    kinds = list(dict.fromkeys(item.kind for item in domain.items))
    if slot in (*kinds, *declared.quantities, "date"):
        return slot, None
    if slot == "item" and kinds:
        return kinds[0], None
    owned = [name for name, fact in declared.facts.items() if name == slot or f"own_{fact.type}" == slot]
    domain.require(bool(owned), f"the wording {sentence!r} has the slot {{{slot}}}, so declare that fact")
    return declared.facts[owned[0]].type, owned[0]
