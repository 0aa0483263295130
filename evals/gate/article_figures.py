"""Holds the articles' figures against the catalog."""

import re
from collections.abc import Iterator

from atlas.guard.extractor import Reading
from evals.harness.harness import Harness
from knowledge.graph.entity_graph import EntityGraph
from knowledge.ingest.chunking import Chunk
from oracle.claims import rule
from oracle.truth import Truth

_SURELY = 0.7
_WORKED_EXAMPLE = re.compile(r"(?i)\bfor (?:example|instance)\b")


def figures_against_catalog(harness: Harness) -> Iterator[str]:
    """Check each figure against the item that its sentence names, or else the items that its page is for."""
    knowledge_base, truth = harness.components.knowledge_base, harness.tool_context(harness.domain.customers[0]).truth
    for chunk in knowledge_base.chunks:
        owners = _owners(chunk, knowledge_base.graph, truth)
        if not chunk.trusted or chunk.superseded or not (owners or harness.domain.item_names.find(chunk.text)):
            continue
        for reading in harness.components.claim_reader.figures_in(chunk.text, truth):
            subjects = [list(reading.about)] if reading.about else owners
            if problem := _contradiction(reading, subjects, truth):
                yield f'{chunk.id}: "{reading.statement.text}" {problem}'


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


def _contradiction(reading: Reading, subjects: list[list[str]], truth: Truth) -> str | None:
    if _WORKED_EXAMPLE.search(reading.statement.sentence):
        return None
    for claim, probability in reading.alternatives.items():
        if probability > _SURELY:
            for items in subjects:
                facts = truth.of_items(items)
                if claim.fact in facts and facts[claim.fact].holds and rule(claim, facts).verdict == "contradicted":
                    return f"is not the {claim.fact} of {facts[claim.fact].record}"
    return None
