"""Searches the articles for the figures that each part of a question may mean."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from atlas.parsing.values import value_reader
from atlas.planning.article_figures import ArticleFigure, figures_in
from atlas.planning.question import Question
from atlas.planning.terms import Features, Support, Term, support
from atlas.retrieval.knowledge_base import KnowledgeBase
from atlas.retrieval.screening import usable_text
from atlas.retrieval.traversal import Reach
from atlas.turn import Passage
from atlas.understanding.mentions import Mentions
from knowledge.index.scope import Scope
from knowledge.search.hybrid import hybrid_search
from knowledge.text import terms

_BETWEEN_TERMS = r"\b(?:and|plus|as well as|also|includ\w+|with the|or|than|then)\b|[+&,:;?]|\. "
_RISES_BY = re.compile(r"(?i)\b(?:rises?|go(?:es)? up|increases?) by $")
_IN_THEIR_FAVOUR = re.compile(r"(?i)\boff\b|discount|\bsave|credit|compensat|refund")
_MOST_PARTS = 4
_SECTIONS_A_PART = 10
_FIGURES_A_PART = 6
_FIGURES_IN_ALL = 10
_SHORTLIST_BY = {"line similarity": 3, "shared words": 1, "section": 1.5, "section for the whole": 1, "row named": 0.7}


@dataclass(frozen=True)
class Articles:
    """Gives the planner the provider's own articles that apply to this customer, screened like any passage."""

    knowledge_base: KnowledgeBase
    scope: Scope
    reach: Reach | None
    screen: Callable[[Passage], Passage]

    def terms(self, question: Question) -> list[Term]:
        whole = question.mentions
        parts = [part for part in whole.split(_BETWEEN_TERMS) if part.text != whole.text and _topic(part)][:_MOST_PARTS]
        overall = self._sections(whole.text)
        found: dict[tuple[object, ...], Term] = {}
        each_part = [list(self._terms_for(part, overall, question)) for part in (whole, *parts)]
        # The best of every part comes before the second best of any.
        for _, term in sorted(((n, it) for each in each_part for n, it in enumerate(each)), key=lambda each: each[0]):
            key = term.number, term.quantity, term.per
            if key not in found or _shortlisting(term.support.features) > _shortlisting(found[key].support.features):
                found[key] = term
        return list(found.values())[:_FIGURES_IN_ALL]

    def _sections(self, words: str) -> dict[str, float]:
        """Give the sections that search finds, each with its reciprocal rank."""
        index, query = self.knowledge_base.index, self.knowledge_base.rewriter.rewrite(words)
        found = hybrid_search(index, query, index.embedder.embed_queries([query])[0], self.scope, 4 * _SECTIONS_A_PART)
        sections = dict.fromkeys(index.chunks[id].section for id in found if index.chunks[id].trusted)
        return {section: 1 / rank**0.5 for rank, section in enumerate(sections, 1)}

    def _terms_for(self, part: Mentions, overall: dict[str, float], question: Question) -> Iterator[Term]:
        is_whole = part is question.mentions
        sections = overall if is_whole else self._sections(part.text)
        read = cache(lambda section: list(self._figures(section, question)))
        figures = [
            (section, figure)
            for section in dict.fromkeys(
                it for each in (sections, overall) for it in islice(filter(read, each), _SECTIONS_A_PART)
            )
            for figure in read(section)
        ]
        query, rarity = self.knowledge_base.rewriter.rewrite(part.text), _rarity(self.knowledge_base)
        asked, *lines = self.knowledge_base.models.embedder.embed([query, *(figure.text for _, figure in figures)])
        words, scored = {*terms(query)}, []
        for (section, figure), line in zip(figures, lines, strict=True):
            features = {
                "line similarity": round(float(asked @ line), 3),
                "shared words": sum(sorted(rarity.get(term, 0) ** 2 for term in words & {*terms(figure.text)})),
                "section": sections.get(section, 0),
                "section for the whole": overall.get(section, 0),
                "row named": float(bool(row := {*terms(figure.row)}) and row <= words),
            }
            scored.append((features, figure))
        scored.sort(key=lambda each: -_shortlisting(each[0]))
        distinct = {(each.figure.amount, each.figure.per): (features, each) for features, each in reversed(scored)}
        shortlist = sorted(distinct.values(), key=lambda each: -_shortlisting(each[0]))
        ranks: Counter[str] = Counter()
        for features, each in shortlist:
            ranks[quantity := each.figure.amount.quantity] += 1
            if ranks.total() <= _FIGURES_A_PART or ranks[quantity] == 1:
                behind = _shortlisting(shortlist[0][0]) - _shortlisting(features)
                yield self._term(
                    each, features | {"behind the best": behind, f"rank {ranks[quantity]}": 1}, part, question
                )

    def _figures(self, section: str, question: Question) -> Iterator[ArticleFigure]:
        passages = [each for each in _chunks_by_section(self.knowledge_base)[section] if self.scope.admits(each.chunk)]
        if self.reach:
            passages = [self.reach.as_it_applies(each, self.knowledge_base.index.chunks) for each in passages]
        texts = tuple((each.chunk.id, each.chunk.title, usable_text(self.screen(each))) for each in passages)
        types = {
            fact.type
            for name, fact in question.declared.items()
            if fact.says and not question.lexicon.is_a_length(name)
        }
        figures = figures_in(texts, value_reader(question.domain), question.truth.today)
        return (each for each in figures if each.figure.amount.quantity in types)

    def _term(self, found: ArticleFigure, features: Features, part: Mentions, question: Question) -> Term:
        amount, per, its_terms = found.figure.amount, found.figure.per, {*terms(found.text)}
        rewrite, rarity = self.knowledge_base.rewriter.rewrite, _rarity(self.knowledge_base)
        # Each word that the figure explains counts once in a candidate, however many of its terms explain it.
        explained = {
            part.start + word.start(): max(rarity.get(term, 0) for term in shared)
            for word in re.finditer(r"\w+", part.text)
            if not word[0].isdecimal() and (shared := {*terms(word[0]), *terms(rewrite(word[0]))} & its_terms)
        }
        known = {fact.number for fact in question.truth.facts.values()}
        way = (
            "rise" if _RISES_BY.search(found.before) else "credit" if _IN_THEIR_FAVOUR.search(found.text) else "charge"
        )
        starts = [each.start for each in part.named_facts] + [span.start for span, _ in part.item_spans]
        how = Support(features=features, explains=explained) + support(
            f"article figure known {amount.number in known}",
            f"article rate {per is not None}",
            f"article of a part {part is not question.mentions}",
            uses=[start for start in starts if start in explained],
            tags=[f"article {way}", f"article a {per}" if per else "article once"],
        )
        place = max(explained, key=explained.__getitem__, default=part.start)
        return Term(found.figure, "article", how, amount.number, amount.quantity, per, found.figure.source, place)


def _shortlisting(features: Features) -> float:
    return sum(weight * features[name] for name, weight in _SHORTLIST_BY.items())


def _topic(stretch: Mentions) -> set[str]:
    return {term for term in terms(stretch.other_words) if not term.isdecimal()}


@cache
def _chunks_by_section(knowledge_base: KnowledgeBase) -> dict[str, list[Passage]]:
    sections: dict[str, list[Passage]] = {}
    for chunk in knowledge_base.chunks:
        sections.setdefault(chunk.section, []).append(Passage(chunk=chunk))
    return sections


@cache
def _rarity(knowledge_base: KnowledgeBase) -> dict[str, float]:
    """Give each term's inverse document frequency, on a scale from 0 to 1."""
    chunks = knowledge_base.chunks
    counts = Counter(term for chunk in chunks for term in {*terms(chunk.titled_text)})
    return {term: 1 - math.log(count) / math.log(len(chunks) + 1) for term, count in counts.items()}
