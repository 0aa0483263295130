"""Lays out a turn's traversal for the layers panel: from the customer, through what they have, to what decided."""

from pydantic import BaseModel

from atlas.turn import Turn
from knowledge.graph.entity_graph import EntityGraph
from oracle.truth import Truth

# No node of a graph can be mistaken for these, since an id in graph.yaml has no space.
_CUSTOMER, _QUESTION = "the customer", "the question"


class WalkNode(BaseModel):
    label: str
    parent: str | None = None
    relation: str = ""
    """The label of the edge from its parent."""
    is_theirs: bool = True
    """Whether the account has it, or has what leads to it."""
    was_walked: bool = True
    opened_by: str | None = None
    """For an exception, the node without which it would not apply."""


def walk_of(turn: Turn, truth: Truth, graph: EntityGraph) -> dict[str, WalkNode]:
    """Give the nodes by id, each after its parent. There are none if the graph led to no passage."""
    paths = turn.retrieval.paths if turn.retrieval else []
    own_pages = {graph.node_of.get(each.chunk.id) for each in turn.passages if each.via == "graph"}
    if not (paths or own_pages):
        return {}
    nodes = {_CUSTOMER: WalkNode(label=turn.customer)}
    for item in truth.holdings:
        nodes[item.id] = WalkNode(label=item.name, parent=_CUSTOMER, relation="has", was_walked=item.id in own_pages)

    def name(id: str) -> str:
        return graph.nodes[id].name if id in graph.nodes else truth.catalog[id].name if id in truth.catalog else id

    def reach(id: str) -> WalkNode:
        """Give a node from which the walk goes on. What the account lacks can only have come from the question."""
        if id not in nodes:
            nodes.setdefault(_QUESTION, WalkNode(label="The question"))
            nodes[id] = WalkNode(label=name(id), parent=_QUESTION, relation="names", is_theirs=False)
        nodes[id].was_walked = True
        return nodes[id]

    for hop in (hop for path in paths for hop in path):
        source, opener = reach(hop.source), graph.nodes[hop.target].only_with if hop.target in graph.nodes else None
        is_on_offer = hop.target in truth.catalog
        target = WalkNode(
            label=name(hop.target),
            parent=hop.source,
            relation="offers" if is_on_offer else hop.relation.replace("_", " "),
            is_theirs=source.is_theirs and not is_on_offer and (opener is None or reach(opener).is_theirs),
            opened_by=opener,
        )
        nodes.setdefault(hop.target, target).was_walked = True
        if opener:
            reach(opener)
    return nodes
