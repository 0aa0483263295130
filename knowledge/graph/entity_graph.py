"""Holds the entity graph: which terms a plan has, and which exceptions change them.

Search finds the kind of thing that a question is about. The graph knows which one of that kind is this customer's.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal

import networkx as nx
from pydantic import BaseModel, ConfigDict, ValidationError

from knowledge.errors import KnowledgeError, in_one_line
from knowledge.files import parse_yaml, read_text
from knowledge.graph.entity_resolution import NameFinder
from knowledge.ingest.chunking import Chunk


class Node(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    kind: str
    stated_in: list[str]
    """Documents, or single sections as `document#heading`."""
    only_with: str | None = None
    """A catalog item, such as a region, that a customer must have to reach this node."""
    replaces: str | None = None
    """For an exception, the words of the rule that it overrides."""
    links: dict[str, list[str]] = {}
    """The nodes that this one leads to, by relation."""


class _GraphFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    kinds: dict[str, list[str]] = {}
    """The words with which articles and customers point at a kind of node."""
    nodes: dict[str, Node] = {}


class Hop(BaseModel):
    model_config = ConfigDict(frozen=True)

    source: str
    relation: str
    target: str


def path_in_words(path: Sequence[Hop]) -> str:
    return path[0].source + "".join(f" -{hop.relation}-> {hop.target}" for hop in path)


class EntityGraph:
    def __init__(self, path: Path | None, chunks: Sequence[Chunk]) -> None:
        declared = _read(path)
        self.nodes = declared.nodes
        self.chunks_of = {id: _chunks_stating(id, node, chunks, path) for id, node in self.nodes.items()}
        self.node_of = {chunk: id for id, stating in self.chunks_of.items() for chunk in stating}
        self._node_names = NameFinder({id: [node.name] for id, node in self.nodes.items()})
        self.pointed_kinds = set(declared.kinds)
        self._kind_names = NameFinder(declared.kinds)
        self._graph: nx.DiGraph[str] = nx.DiGraph()
        self._graph.add_nodes_from(self.nodes)
        for source, node in self.nodes.items():
            for relation, targets in node.links.items():
                if unknown := set(targets) - self.nodes.keys():
                    raise KnowledgeError(f"{path}: {source} links to {min(unknown)}. Declare that node.")
                self._graph.add_edges_from(((source, target) for target in targets), relation=relation)

    def nodes_named_in(self, text: str) -> list[str]:
        return self._node_names.ids_in(text)

    def kinds_named_in(self, text: str) -> list[str]:
        return self._kind_names.ids_in(text)

    def traverse(self, starts: Sequence[str], holdings: Collection[str]) -> dict[str, list[Hop]]:
        """Find every node within reach, with the hops that lead to it from the first start that reaches it."""
        open_to_customer = self._graph.subgraph(
            id for id, node in self.nodes.items() if node.only_with is None or node.only_with in holdings
        )
        paths: dict[str, list[Hop]] = {}
        for start in (start for start in starts if start in open_to_customer):
            for target, ids in sorted(nx.single_source_shortest_path(open_to_customer, start).items()):
                paths.setdefault(target, [self._hop(*pair) for pair in nx.utils.pairwise(ids)])
        return paths

    def _hop(self, source: str, target: str) -> Hop:
        return Hop(source=source, relation=self._graph.edges[source, target]["relation"], target=target)


def _read(path: Path | None) -> _GraphFile:
    if path is None or not path.exists():
        return _GraphFile(format=1)
    try:
        return _GraphFile.model_validate(parse_yaml(read_text(path), path))
    except ValidationError as error:
        raise KnowledgeError(f"Fix {path}: {in_one_line(error)}") from error


def _chunks_stating(id: str, node: Node, chunks: Sequence[Chunk], path: Path | None) -> list[str]:
    stating = []
    for place in node.stated_in:
        found = [chunk.id for chunk in chunks if place in (chunk.document, chunk.section)]
        if not found:
            raise KnowledgeError(
                f"{path}: {id} is stated in '{place}', which no article has. Give the new name or heading."
            )
        stating += found
    return stating
