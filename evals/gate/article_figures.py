"""Holds the articles' figures against the catalog."""

import re
from collections.abc import Iterator

from atlas.guard.discourse import PRONOUN
from atlas.guard.reader import ClaimReader
from atlas.guard.statements import Statement, statements_in
from atlas.parsing.values import Span
from evals.harness.harness import Harness
from knowledge.graph.entity_graph import EntityGraph
from knowledge.ingest.chunking import Chunk
from oracle.facts import Amount, Name
from oracle.predicates import Predicate
from oracle.truth import Truth

_SURELY = 0.75
_WORKED_EXAMPLE = re.compile(r"(?i)\bfor (?:example|instance)\b")


def figures_against_catalog(harness: Harness) -> Iterator[str]:
    """Check each figure against the item that its sentence names, or else the items that its page is for."""
    knowledge_base, truth = harness.components.knowledge_base, harness.tool_context(harness.domain.customers[0]).truth
    for chunk in knowledge_base.chunks:
        owners = _owners(chunk, knowledge_base.graph, truth)
        if not chunk.trusted or chunk.superseded or not (owners or harness.domain.item_names.find(chunk.text)):
            continue
        for statement, about, span, fact in _figures_in(chunk.text, harness.components.claim_reader, truth):
            if record := _contradicting(span, fact, [about] if about else owners, truth):
                yield f'{chunk.id}: "{statement.text}" is not the {fact} of {record}'


def _figures_in(text: str, reader: ClaimReader, truth: Truth) -> Iterator[tuple[Statement, list[str], Span, str]]:
    """List the amounts that surely give a fact, each with the items that its sentence or its list names."""
    about: list[str] = []
    for statement in statements_in(text, reader.values, truth.today):
        named = [
            span.value.item
            for number, span in statement.values.items()
            if isinstance(span.value, Name) and f"without ⟦{number}⟧" not in statement.masked.text.lower()
        ]
        goes_on = statement.position or statement.whole.in_list or PRONOUN.match(statement.clause.text)
        about = named or (about if goes_on else [])
        for number, span in statement.figures.items():
            if isinstance(span.value, Amount) and not span.negated and not _WORKED_EXAMPLE.search(statement.sentence):
                role, probability = next(iter(reader.classifiers.roles(statement.in_context, number).items()))
                if role.fact and role.holds and probability > _SURELY:
                    yield statement, about, span, role.fact


def _owners(chunk: Chunk, graph: EntityGraph, truth: Truth) -> list[list[str]]:
    """List each catalog item from which the graph reaches this chunk, with the item that opens an exception."""
    id = graph.node_of.get(chunk.id)
    if id is None:
        return []
    opener = [each] if (each := graph.nodes[id].only_with) else []
    return (
        [[id]]
        if id in truth.catalog
        else [[item, *opener] for item in truth.catalog if id in graph.traverse([item], opener)]
    )


def _contradicting(span: Span, name: str, subjects: list[list[str]], truth: Truth) -> str | None:
    """Name the record of a subject whose fact has another figure. "More than 500 GB" may give a limit itself."""
    said = [Predicate(value=span.value, comparison=it, rounding=span.rounding) for it in (span.comparison, "exactly")]
    facts = (truth.of_items(items).get(name) for items in subjects)
    return next((it.record for it in facts if it and it.holds and not any(each.is_true_of(it) for each in said)), None)
