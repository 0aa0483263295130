"""Extracts a draft's claims with local classifiers. Each reading is a set of meanings, not one guess."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property

from atlas.domain.folder import Domain
from atlas.guard.analysis import Analysis, Scene, analyses_of
from atlas.guard.classifiers import ClaimClassifiers
from atlas.guard.comparisons import comparison_meanings
from atlas.guard.draft_values import TIMES, draft_values
from atlas.guard.evidence import Evidence
from atlas.guard.examples import ACTION_DONE
from atlas.guard.extractor import Extraction, Meaning, Reading
from atlas.guard.figures import DIFFERENCES, bare_number_meanings, figure_meanings, idleness
from atlas.guard.grammar import grammar, share
from atlas.guard.names import misnames_a_record, name_meanings
from atlas.guard.stances import Stance, claims_apart, stance_meanings, stances_of
from atlas.guard.stated import StatedFigure
from atlas.guard.statements import Statement, statements_in
from atlas.guard.subjects import Subject
from atlas.guard.terms import Terms
from atlas.local_models import LocalModels
from atlas.parsing.values import BARE_NUMBER
from oracle.facts import Name
from oracle.truth import Truth

_LIKELY = 0.5


class ClaimReader:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models
        self.values, self._grammar = draft_values(domain), grammar(models)

    @cached_property
    def classifiers(self) -> ClaimClassifiers:
        return ClaimClassifiers(self._domain, self._models)

    def fit(self) -> None:
        """Fit every classifier now, and not when a draft first needs it. This is optional."""
        self._grammar.fit()
        self.classifiers.fit()

    def prepare(self, texts: Iterable[str], today: date) -> None:
        """Read many texts ahead, since the models are faster when given them together. This is optional."""
        self._prepare([each for text in texts for each in statements_in(text, self.values, today)])

    def extract(self, draft: str, truth: Truth, evidence: Evidence | None = None) -> Extraction:
        statements = statements_in(draft, self.values, truth.today, truth)
        self._prepare(statements)
        named = [it.value.item for each in statements for it in each.values.values() if isinstance(it.value, Name)]
        terms = Terms(self._domain.declared, truth, named)
        scene = Scene(self.values, self._grammar, self.classifiers, terms, evidence or Evidence(()))
        analyses = [
            each for each in analyses_of(statements, scene) if not scene.evidence.is_worked(each.statement.sentence)
        ]
        extraction, before = Extraction([], []), Subject()
        for analysis, stance in zip(analyses, stances_of(analyses), strict=True):
            statement, done = analysis.statement, analysis.mood["done"]
            extraction.readings.extend(each for each in _readings(analysis, stance, before) if each.meanings)
            if (done + analysis.topic.get(ACTION_DONE, done)) / 2 > _LIKELY:
                extraction.actions.append(statement)
            figures = (StatedFigure(analysis, n, stance) for n in statement.figures if n in analysis.uses)
            extraction.unclaimed.update(each.span.value for each in figures if idleness(each) > _LIKELY)
            before = analysis.subject
        return extraction

    def _prepare(self, statements: Sequence[Statement]) -> None:
        self._grammar.prepare(statements)
        self.classifiers.prepare([(each.in_context, number) for each in statements for number in each.values])
        parts = [(it, (it.clause.in_full, *it.clause.stretches, *it.clause.denials)) for it in statements]
        self.classifiers.topics([each.whole.masked(text) for each, texts in parts for text in texts])


def _readings(analysis: Analysis, stance: Stance, before: Subject) -> Iterator[Reading]:
    statement = analysis.statement
    if misnames_a_record(analysis, before):
        yield Reading(statement, [Meaning.unverifiable(1)])
    for number, span in statement.values.items():
        if isinstance(span.value, Name):
            meanings = [*name_meanings(analysis, number, span.value)]
        elif span.type == BARE_NUMBER:
            meanings = bare_number_meanings(analysis, number)
        else:
            meanings = figure_meanings(StatedFigure(analysis, number, stance))
        yield Reading(statement, meanings, span.value)
    # A clause that compares, with a figure or without, does not also affirm or deny what it compares.
    figure_compares = any(
        span.type == TIMES or share(analysis.uses.get(number, {}), *DIFFERENCES) > _LIKELY
        for number, span in statement.figures.items()
    )
    if not (figure_compares and (analysis.context.standard or analysis.subject.items)):
        compared = [] if figure_compares else comparison_meanings(analysis)
        yield Reading(statement, compared)
        rest = max(0, 1 - sum(each.probability for each in compared))
        for part in claims_apart(statement, stance):
            yield Reading(statement, [*stance_meanings(analysis, part, rest)])
