"""Reads what a name claims: that the customer has an item, or that a record is theirs."""

import re
from collections.abc import Iterator

from atlas.guard.analysis import Analysis
from atlas.guard.discourse import PRONOUN
from atlas.guard.examples import Role
from atlas.guard.extractor import Meaning
from atlas.guard.subjects import Subject
from oracle.claims import Claim
from oracle.facts import Name

_SHARE_OF_THE_DOMAIN = 0.45
_HAS_AN_OWNER = re.compile(r"(?i)\byou|\baccount|\bthis\b|\w: ⟦|\bon ⟦")
_POSSESSIVE = re.compile(r"(?i)(?:\byour|'s|\bits|\bfrom|you(?:'re| are| have)(?: \w+){0,2}) $")
_RENAMES = re.compile(
    r"(?i)(?:that's |it's |that is )?(?:the one|the number|(?:its|your) number is) (?:\w+ ){0,2}⟦\d+⟧"
)


def name_meanings(analysis: Analysis, number: int, name: Name) -> Iterator[Meaning]:
    statement, subject, terms = analysis.statement, analysis.subject, analysis.scene.terms
    span, clause = statement.values[number], analysis.in_context
    if name.item in subject.dropping:
        return
    said = f"{statement.clause.condition} {clause.text}".strip()
    has_an_owner = not statement.whole.is_a_question and (_HAS_AN_OWNER.search(said) or PRONOUN.match(said))
    roles = analysis.scene.classifiers.roles(clause, number) if has_an_owner else {}
    would = re.search(r"(?i)would|'d\b|could", said if subject.is_actual else statement.sentence)
    is_imagined = number in analysis.context.compared or would
    weight = 0.3 if is_imagined and not _POSSESSIVE.search(clause.text.partition(f"⟦{number}⟧")[0]) else 1
    for fact in (fact for fact, shape in terms.declared.facts.items() if shape.type == span.type):
        way = terms.ways(Subject(records=subject.records, quantifier=subject.quantifier), fact)[0]
        for holds, tag in ((True, "own"), (False, "lacked")):
            learned, general = roles.get(Role(fact, holds), 0), analysis.uses[number].get(tag, 0)
            probability = _SHARE_OF_THE_DOMAIN * learned + (1 - _SHARE_OF_THE_DOMAIN) * general
            claims = (Claim(calculation=term, value=name, holds=holds and not span.negated) for term in way.terms)
            yield Meaning(tuple(claims), weight * probability, way.of_any)


def misnames_a_record(analysis: Analysis, before: Subject) -> bool:
    """Tell whether a statement miscounts the records, names one that is not there, or gives one another's number."""
    whole, collections = analysis.statement.whole, analysis.scene.terms.declared.collections
    spans = [span for n, span in whole.spans_in(analysis.statement.clause.text).items() if n in whole.records]
    for name, collection in collections.items():
        counted = re.search(rf"(?i)\byour (\d) (?:{re.escape(collection.one)}s|{name})\b", analysis.statement.text)
        if counted and not collection.date and int(counted[1]) != len(analysis.scene.terms.truth.records_of(name)):
            return True
    # A bill of a month that has none may be one to come.
    if any(span.value == Name(item="") and not collections[span.type].date for span in spans):
        return True
    is_another = bool(spans and before.records) and analysis.subject.records[0] not in before.records
    return is_another and bool(_RENAMES.fullmatch(analysis.statement.clause.text))
