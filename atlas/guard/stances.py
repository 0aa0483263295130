"""Reads which facts a clause affirms or denies without a figure."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from atlas.guard.analysis import Analysis
from atlas.guard.examples import NEUTRAL, UNVERIFIABLE, Masked
from atlas.guard.extractor import Meaning
from atlas.guard.statements import Statement
from atlas.guard.subjects import Subject
from atlas.parsing.values import BARE_NUMBER
from oracle.claims import Claim
from oracle.facts import Amount, Name

Stance = Mapping[tuple[str, bool], float]
"""The probability that each fact is said to hold, and that it is said not to."""

_WORTH_A_LOOK = 0.08
_LIKELY_THE_TOPIC = 0.55
_PLAIN_IN_A_STRETCH = 0.8
_LIKELY_DENIED = 0.5
_NONE = re.compile(r"(?i): (?:none|no|nil|n/a|nothing)$")
_ELLIPSIS = re.compile(
    r"(?i)(?P<same>so|neither|nor) (?:is|does|has|do|are) .{1,20}|(?:your \w+|yours|⟦\d+⟧) (?:is|does|has)"
    r"(?:(?:n't| not)(?P<either> either)?|(?P<too> too| as well))?"
)


def stances_of(analyses: Sequence[Analysis]) -> list[Stance]:
    """Find each statement's stance, with one pass of the entailment model for them all."""
    if not analyses:
        return []
    found = [(row, *each) for row, analysis in enumerate(analyses) for each in _candidates(analysis)]
    affirmations = analyses[0].scene.classifiers.affirmations([(clause, fact) for _, fact, clause, _ in found])
    stances: list[dict[tuple[str, bool], float]] = [{} for _ in analyses]
    for (row, fact, _, probability), affirmed in zip(found, affirmations, strict=True):
        affirmed *= not _NONE.search(analyses[row].statement.clause.text)
        stances[row] |= {(fact, True): probability * affirmed, (fact, False): probability * (1 - affirmed)}
    for row, analysis in enumerate(analyses):
        # "And your plan does too" says of its own subject what was last said of another.
        if (short := _ELLIPSIS.fullmatch(analysis.statement.clause.text)) and (said := [*filter(None, stances[:row])]):
            is_same = bool(short["same"] or short["either"] or short["too"])
            stances[row] = {(fact, holds == is_same): each for (fact, holds), each in said[-1].items()}
        elif short:
            stances[row] = {(UNVERIFIABLE, True): 1}
    return list(stances)


def _candidates(analysis: Analysis) -> Iterator[tuple[str, Masked, float]]:
    statement, classifiers = analysis.statement, analysis.scene.classifiers
    found = {fact: (analysis.clause, probability) for fact, probability in analysis.topic.items()}
    # A claim can be a small part of a long clause, so a fact that is plain in any stretch of it is read there.
    for texts, plain in (
        (statement.clause.stretches, _PLAIN_IN_A_STRETCH),
        (statement.clause.denials, _LIKELY_THE_TOPIC),
    ):
        parts = [statement.whole.masked(text) for text in texts]
        for part, topic in zip(parts, classifiers.topics(parts), strict=True):
            fact, probability = next(iter(topic.items()))
            if probability > plain and analysis.topic.get(fact, 0) < _LIKELY_THE_TOPIC:
                found[fact] = part, probability
    for fact, (clause, probability) in found.items():
        is_worth_a_look = probability * analysis.asserts >= _WORTH_A_LOOK and classifiers.has_sides(fact)
        if is_worth_a_look and not _is_only_supposed(analysis, fact):
            yield fact, clause, probability * analysis.asserts


def _is_only_supposed(analysis: Analysis, fact: str) -> bool:
    """Tell whether a flag is named in the condition alone. "Once you pass your cap" still takes a cap for granted."""
    supposed, rest = map(analysis.scene.classifiers.words.named_in, analysis.statement.clause.supposed)
    return analysis.scene.terms.declared.facts[fact].type == "flag" and fact in supposed and fact not in rest


def claims_apart(statement: Statement, stance: Stance) -> list[Stance]:
    """Part the facts of "not slowed or capped". As rival meanings, the true one would excuse the false one."""
    denied = [fact for (fact, holds), each in stance.items() if not holds and each > _LIKELY_DENIED]
    if not statement.clause.denials or len(denied) < 2:
        return [stance]
    return [{key: each for key, each in stance.items() if key[0] == fact} for fact in denied]


def stance_meanings(analysis: Analysis, stance: Stance, weight: float) -> Iterator[Meaning]:
    subject, terms = analysis.subject, analysis.scene.terms
    if (vague := weight * (stance.get((UNVERIFIABLE, True)) or _vagueness(analysis))) > _LIKELY_THE_TOPIC:
        yield Meaning.unverifiable(vague)
    for (fact, holds), probability in stance.items():
        # With no `meaning` declared, only having none of a fact is plain enough to be a claim.
        if fact == UNVERIFIABLE or (holds and not terms.declared.facts[fact].meaning):
            continue
        if _is_left_to_a_value(analysis, fact, holds):
            continue
        ways = terms.ways(subject, fact)
        way = next(terms.with_usage(subject, ways), ways[0]) if subject.is_supposed else ways[0]
        claims = [Claim(calculation=term, holds=holds) for term in way.terms]
        for other, is_same in _also_of(analysis, fact):
            claims += [Claim(calculation=term, holds=holds == is_same) for term in terms.ways(other, fact)[0].terms]
        if not any(map(terms.has_lapsed, way.terms)):
            yield Meaning(tuple(claims), weight * probability, way.of_any)


def _is_left_to_a_value(analysis: Analysis, fact: str, holds: bool) -> bool:
    """Tell whether a value decides. "Your fee is £0" affirms no fee, and "you don't have X" denies only X."""
    type, zero = analysis.scene.terms.declared.facts[fact].type, Amount(number=Decimal(0), quantity=BARE_NUMBER)
    values = [span.value for span in analysis.statement.values.values() if span.type == type or span.value == zero]
    return bool(values) and (holds or isinstance(values[0], Name))


def _vagueness(analysis: Analysis) -> float:
    """Give the probability that a statement is about a figure, yet gives none that can be read."""
    statement, facts = analysis.statement, analysis.scene.terms.declared.facts
    if statement.whole.figures or _ELLIPSIS.fullmatch(statement.clause.text):
        return 0
    probability = analysis.topic.get(UNVERIFIABLE, 0)
    if not statement.values and "you" in statement.text.lower():
        of_figures = (each for name, each in analysis.topic.items() if name in facts and not facts[name].sides)
        probability += analysis.scene.classifiers.trust(NEUTRAL) * sum(of_figures)
    return probability * analysis.asserts


def _also_of(analysis: Analysis, fact: str) -> Iterator[tuple[Subject, bool]]:
    """List the others of which the same is said, or the opposite, as with "unlike your plan" and "the only plan"."""
    context, items, terms = analysis.context, analysis.subject.items, analysis.scene.terms
    if context.standard and context.marker.endswith("like"):
        yield context.standard, context.marker == "like"
    if len(items) == 1 and not terms.declared.facts[fact].needed_to_take:
        kind = terms.kind(items[0])
        is_alone = re.search(rf"(?i)\b(?:the|our) only (?:\w+ )?(?:one|{kind})\b", analysis.statement.whole.text)
        if is_alone and (rivals := tuple(id for id in terms.on_offer(kind) if id not in items)):
            yield Subject(rivals), False
