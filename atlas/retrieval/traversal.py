"""Walks the part of the entity graph that one customer can reach, and adds to search's passages from it."""

from collections.abc import Mapping, Sequence

from atlas.turn import Passage
from knowledge.graph.entity_graph import EntityGraph, Hop
from knowledge.ingest.chunking import Chunk
from oracle.tables import Item

# Further down than this, the pointer was about something that the customer did not ask.
_POINTER_DEPTH = 15
_OWN_PAGE_DEPTH = 30


class Reach:
    def __init__(self, graph: EntityGraph, question: str, holdings: Sequence[Item], named: Sequence[Item]) -> None:
        self._graph, self._question = graph, question
        self._held = {item.id for item in holdings}
        items = [item.id for item in (*holdings, *named)]
        self._paths = graph.traverse([*items, *graph.nodes_named_in(question)], items)

    def chunks_out_of_reach(self) -> frozenset[str]:
        """List other plans' terms, which read so like this customer's that search alone cannot tell them apart."""
        return frozenset(
            chunk
            for id, node in self._graph.nodes.items()
            if id not in self._paths and (node.kind in self._graph.pointed_kinds or node.only_with)
            for chunk in self._graph.chunks_of[id]
        )

    def with_own_terms(self, kept: list[Passage], found: list[Passage], chunks: Mapping[str, Chunk]) -> list[Passage]:
        """Follow a pointer such as "depends on your terms" to the customer's own, then on to their exceptions."""
        passages = []
        for passage in kept:
            passages.append(passage)
            for kind in self._kinds_pointed_at_by(passage) if passage.is_best_answer else []:
                if own := self._best_of_kind(kind, found):
                    passages.append(own.model_copy(update={"via": "graph", "is_best_answer": True}))
        return [each for passage in passages for each in self._with_exception(passage, chunks)]

    def as_it_applies(self, passage: Passage, chunks: Mapping[str, Chunk]) -> Passage:
        """Mark the words of a passage that an exception replaces for this customer."""
        return self._with_exception(passage, chunks)[-1]

    def own_page(self, found: list[Passage]) -> list[Passage]:
        """Find the best section of the page about something that the customer has, for an account answer to cite."""
        own = [each for each in found[:_OWN_PAGE_DEPTH] if self._graph.node_of.get(each.chunk.id) in self._held]
        return [passage.model_copy(update={"via": "graph"}) for passage in own[:1]]

    def paths_to(self, passages: Sequence[Passage]) -> list[list[Hop]]:
        nodes = dict.fromkeys(self._graph.node_of.get(passage.chunk.id) for passage in passages)
        return [self._paths[node] for node in nodes if node and self._paths.get(node)]

    def _kinds_pointed_at_by(self, passage: Passage) -> list[str]:
        node = self._graph.node_of.get(passage.chunk.id)
        if node is None:
            return self._graph.kinds_named_in(f"{self._question} {passage.chunk.text}")
        kinds = {self._graph.nodes[node].kind} & self._graph.pointed_kinds
        return list(kinds) if passage.chunk.is_introduction else []

    def _best_of_kind(self, kind: str, found: list[Passage]) -> Passage | None:
        own = [
            passage
            for passage in found[:_POINTER_DEPTH]
            if (node := self._graph.node_of.get(passage.chunk.id)) in self._paths
            and self._graph.nodes[node].kind == kind
        ]
        # An introduction says what the term is. The sections after it give the rule.
        return min(own, key=lambda passage: passage.chunk.is_introduction, default=None)

    def _with_exception(self, passage: Passage, chunks: Mapping[str, Chunk]) -> list[Passage]:
        node = self._graph.node_of.get(passage.chunk.id)
        for id, path in self._paths.items():
            replaces = self._graph.nodes[id].replaces
            if path and path[-1].source == node and replaces and replaces in passage.chunk.text:
                chunk = chunks[self._graph.chunks_of[id][0]]
                exception = Passage(chunk=chunk, via="graph", is_best_answer=passage.is_best_answer)
                return [exception, passage.model_copy(update={"overridden": replaces})]
        return [passage]
