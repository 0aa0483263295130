"""Weighs which fact a figure gives, or a comparison is in, by the domain's examples and by the facts' own words."""

from math import exp

from atlas.classifier import normalised
from atlas.guard.analysis import Analysis
from atlas.guard.discourse import PRONOUN
from atlas.guard.examples import Masked
from atlas.guard.standards import pairs_of

_FOR_A_RECORD_THAT_IS_NAMED = 3
_FOR_A_FACT_THAT_WAS_GIVEN = 2
_FAINTEST_DIMENSION = 0.15


def roles_of(analysis: Analysis, number: int, type: str) -> dict[str, float]:
    """Give the probability of each fact, if the figure were of this type. The rest is that it gives none."""
    own, figures, uses = _alone(analysis, number, type), analysis.statement.figures, analysis.uses
    total = sum(own.values())
    for n, span in figures.items():
        if not (total and span.type == type == figures[number].type and span.value != figures[number].value):
            continue
        other = _alone(analysis, n, type)
        taken = max(other, key=other.__getitem__)
        # "From 67 Mbps to 150" gives one fact twice. Otherwise two figures of a clause give two facts.
        if max(uses[each].get("other", 0) for each in (n, number)) > 0.3:
            own = {name: (each + other[name]) / 2 for name, each in own.items()}
        elif other[taken] > own[taken] and uses[n].get("level", 0) > 0.5:
            own = {name: each * total for name, each in normalised(own | {taken: own[taken] / 20}).items()}
    return own


def _alone(analysis: Analysis, number: int, type: str) -> dict[str, float]:
    scene, clause = analysis.scene, analysis.in_context
    facts = {name: fact for name, fact in scene.terms.declared.facts.items() if fact.type == type}
    if not facts:
        return {}
    roles = scene.classifiers.roles(Masked(clause.text, {**clause.types, number: type}), number)
    learned = {name: sum(each for role, each in roles.items() if role.fact == name) for name in facts}
    words = scene.classifiers.words.scores(clause.text)
    before = scene.classifiers.words.scores(f"{analysis.earlier} {analysis.statement.whole.heading}")
    plainest = max(words[name] for name in facts)
    # The less that a clause says of its fact, the more it leans on what came before.
    cues = {name: words[name] + 0.8 * max(0.2, 1 - plainest) * before[name] for name in facts}
    weights = {
        name: (learned[name] + 0.002) ** 0.7
        * exp(1.5 * cues[name])
        * (analysis.topic.get(name, 0) + 0.05) ** 0.2
        * _FOR_A_RECORD_THAT_IS_NAMED ** (fact.of in analysis.subject.collections)
        * _FOR_A_FACT_THAT_WAS_GIVEN ** (name in scene.evidence.facts)
        for name, fact in facts.items()
    }
    # A few examples cannot show that a figure claims nothing, so with few it is taken to claim something.
    claimed = sum(learned.values())
    if not scene.evidence.is_the_providers(analysis.statement.sentence):
        claimed += (1 - scene.classifiers.trust(type)) * max(0, min(1, 0.4 + plainest) - claimed)
    if not _is_anchored(analysis):
        claimed *= min(1, 0.3 + max(cues.values()))
    return {name: claimed * each for name, each in normalised(weights).items()}


def _is_anchored(analysis: Analysis) -> bool:
    """Tell whether anything ties a sentence to the customer or the catalog. "A film uses 3 GB" is tied to neither."""
    whole, subject = analysis.statement.whole, analysis.subject
    points_back = PRONOUN.match(whole.text) or (subject.records and not subject.is_a_guess)
    return bool("you" in whole.text.lower() or whole.in_list or whole.has_a_name or points_back)


def dimensions_of(analysis: Analysis, degree: str = "", is_a_share: bool = False) -> dict[str, float]:
    """Give the probability that a comparison is in each fact. `degree` is its own words, such as "lowest price"."""
    terms, subject, counts = analysis.scene.terms, analysis.subject, analysis.scene.classifiers.words.counts
    own, near, before = counts(analysis.statement.text), counts(degree), counts(analysis.earlier)
    weights = {}
    for name, fact in terms.declared.facts.items():
        is_the_records = fact.of in subject.collections
        score = own[name] + near[name] + 0.3 * before[name] + 0.5 * analysis.topic.get(name, 0) + 0.2 * is_the_records
        if fact.type not in terms.declared.quantities or score <= _FAINTEST_DIMENSION:
            continue
        if subject.items:
            is_theirs = terms.is_held(subject) or terms.bears_on(subject, name)
        else:
            is_theirs = is_the_records or is_a_share or not subject.records
        if is_theirs and (not analysis.context.standard or pairs_of(analysis.context, name, terms)):
            weights[name] = score**4
    total = sum(weights.values()) + _FAINTEST_DIMENSION**4
    return {name: each / total for name, each in weights.items() if each / total > 0.02}
