"""Reads a comparison that gives no figure: more, less, the same, the most or the least."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from atlas.guard.analysis import Analysis
from atlas.guard.discourse import Context
from atlas.guard.extractor import Meaning
from atlas.guard.roles import dimensions_of
from atlas.guard.standards import pairs_of
from atlas.guard.subjects import Subject
from atlas.guard.terms import Terms
from oracle.calculations import Best, Difference, FactOf
from oracle.claims import Claim
from oracle.facts import Amount, Name
from oracle.predicates import Comparison, Constraint

_UP = "high|bigg?|large?|great|long|fast|quick|speedi|dear|prici|costli|heavi|steep|busi"
_DOWN = "few|low|small|short|slow|cheap|light"
_DEGREE = re.compile(
    r"(?i)\b(?:(?P<same>same|identical|equal|match(?:es)?)"
    rf"|(?P<as>as) (?:(?P<as_up>{_UP}|much|expensive)|{_DOWN})(?= as|$)|(?:(?P<up>{_UP})|{_DOWN})(?:er|(?P<est>est))"
    r"|(?P<word>more|most|less|least|above|below|exceed(?:s|ed)?|falls? short|saves?|saving)"
    r"(?: (?P<turned>affordable|economical))?)"
    r"\b(?! (?:than |of )?⟦⟧)"
)
_DENIED = re.compile(r"(?i)(?:\b(?:no|not|never|nothing|none)\b|n't\b)[^,]*$|\b(?:second|2nd)[ -]$")
_AFTER_AN_ARTICLE = re.compile(r"(?i)(?:\b(?:the|our|your)|'s)[ -](?:\w+[ -])?$")
_OF_THOSE_NAMED = re.compile(r"(?i)\bof (?:the (?:2|3|two|three|pair)\b(?! \w+s\b)|these|those)")
_SURELY_SAID = 0.5


def comparison_meanings(analysis: Analysis) -> list[Meaning]:
    statement, text = analysis.statement, analysis.statement.clause.text
    for number in statement.figures:
        text = text.replace(f"⟦{number}⟧", "⟦⟧")
    # What a condition compares is only supposed.
    text = re.sub(r"(?i)\b(?:if|when|once|unless|should you)\b[^,]*", "", text)
    found = [*_DEGREE.finditer(text)]
    if not found or not analysis.context.is_plain:
        return []
    degree = next((each for each in found if not each["word"]), found[-1])
    word, before = (degree["word"] or "").lower(), text[: degree.start()]
    is_up = bool(degree["up"] or degree["as_up"] or word.startswith(("more", "most", "above", "exceed"))) != bool(
        degree["turned"]
    )
    holds, is_superlative = not _DENIED.search(before), degree["est"] or word in ("most", "least")
    if not (_AFTER_AN_ARTICLE.search(before) if is_superlative else _compares(analysis, degree)):
        return []
    # To compare two named things is to assert something, however chatty the sentence.
    weight = max(analysis.asserts, _SURELY_SAID * (not statement.whole.is_a_question))
    words = " ".join(word for each in found for word in text[each.start() :].split()[:3])
    if others := _some_other(analysis):
        analysis = replace(analysis, context=replace(analysis.context, subject=Subject(others)))
    meanings: list[Meaning] = []
    for fact, probability in dimensions_of(analysis, words).items():
        if is_superlative:
            claims = _superlative(analysis, fact, is_up, holds)
        else:
            claims = _comparative(analysis, fact, _comparison(degree, is_up), holds)
        of_any = not holds if is_superlative else holds and bool(others)
        meanings += [Meaning(claims, weight * probability, of_any)] * bool(claims)
    return meanings


def _some_other(analysis: Analysis) -> tuple[str, ...]:
    """List the items that "there is a faster one than yours" or "nothing is cheaper than yours" may mean."""
    terms, subject = analysis.scene.terms, analysis.subject
    own = next((each for each in terms.truth.holdings if not terms.is_an_extra(each.id)), None)
    is_indefinite = re.match(
        r"(?i)(?:there(?:'s| is| are)|we (?:\w+ )?(?:have|sell|offer)|no(?:thing)?)\b", analysis.clause.text
    )
    if not (own and is_indefinite and analysis.context.standard) or subject.items or subject.records:
        return ()
    return tuple(id for id in terms.on_offer(own.kind) if id != own.id)


def _compares(analysis: Analysis, degree: re.Match[str]) -> bool:
    """Tell the uses of "more" and "the same" that compare two things from their many others."""
    subject, standard = analysis.subject, analysis.context.standard
    if re.match(r"(?i)above|below|exceed|fall", degree[0]):
        # "You are below your cap" compares no two things, and is read as a stance.
        return bool(standard and (standard.items or standard.records or subject.items))
    if not (degree["word"] or degree["same"]) or standard or subject.is_several:
        return True
    return bool(degree["word"] and re.search(r"(?i)\b(?:sav|cost|pay|expensive|afford)", degree.string))


def _comparison(degree: re.Match[str], is_up: bool) -> Comparison:
    if degree["as"]:
        return "at least" if is_up else "at most"
    return "exactly" if degree["same"] else "above" if is_up else "below"


def _comparative(analysis: Analysis, fact: str, comparison: Comparison, holds: bool) -> tuple[Claim, ...]:
    context: Context = analysis.context
    if _OF_THOSE_NAMED.search(analysis.statement.clause.text) and not context.standard:
        rival = next((each for each in context.earlier if each.items != context.subject.items), None)
        context = replace(context, standard=rival or context.subject)
    pairs = next(iter(pairs_of(context, fact, analysis.scene.terms)), ())
    return tuple(_ordered(*pair, comparison, holds, analysis.scene.terms) for pair in pairs)


def _superlative(analysis: Analysis, fact: str, is_up: bool, holds: bool) -> tuple[Claim, ...]:
    subject, terms, said = analysis.subject, analysis.scene.terms, analysis.statement.sentence
    collection = terms.declared.facts[fact].of
    meant = subject.items or [each.id for each in terms.truth.holdings if subject.is_addressed]
    item = next((id for id in meant if terms.describes(Subject((id,)), fact)), None)
    if collection in subject.collections and not subject.items:
        own = terms.ways(subject, fact)[0].terms[0]
        rivals = [FactOf(fact=fact, record=each.key) for each in terms.truth.records_of(collection)]
    elif item:
        own, kind = FactOf(fact=fact, items=(item,)), terms.kind(item)
        named = {id for each in analysis.context.earlier for id in each.items if terms.kind(id) == kind} - {item}
        among = sorted(named) if _OF_THOSE_NAMED.search(said) else []
        if not among and item in terms.on_offer(kind) and not re.search(r"(?i)\b(?:legacy|older|ever|closed)\b", said):
            best = Best(kind=kind, by=fact, highest=is_up, constraints=tuple(_constraints(said, fact, terms)))
            return (Claim(calculation=best, value=Name(item=item), holds=holds),)
        among = among or [id for id in terms.truth.catalog if terms.kind(id) == kind]
        rivals = [FactOf(fact=fact, items=(id,)) for id in among]
    else:
        return ()
    return tuple(_ordered(own, it, "at least" if is_up else "at most", holds, terms) for it in rivals if it != own)


def _ordered(one: FactOf, other: FactOf, comparison: Comparison, holds: bool, terms: Terms) -> Claim:
    zero = Amount(number=Decimal(0), quantity=terms.declared.facts[one.fact].type)
    return Claim(calculation=Difference(left=one, right=other), value=zero, comparison=comparison, holds=holds)


def _constraints(sentence: str, by: str, terms: Terms) -> Iterator[Constraint]:
    """Read what narrows the field, as in "the cheapest unlimited plan" or "with no exit fee"."""
    for name, fact in terms.declared.facts.items():
        words = [*map(re.escape, fact.denied_by), *(rf"(?:no|without) (?:\w+ )?{re.escape(it)}" for it in fact.called)]
        if words and name != by and fact.type != "flag" and re.search(rf"(?i)\b(?:{'|'.join(words)})\b", sentence):
            yield Constraint(fact=name, holds=False)
