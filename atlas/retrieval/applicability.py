"""Says why a passage does not apply to a customer. Search leaves these out, unless its filters or the graph are off."""

from atlas.retrieval.traversal import Reach
from atlas.turn import Turn
from knowledge.graph.entity_graph import EntityGraph
from knowledge.index.scope import Scope
from oracle.truth import Truth


def inapplicable_passages(turn: Turn, truth: Truth, graph: EntityGraph) -> dict[str, str]:
    """Give the reason for each such passage, by chunk id. One about an item that the question names does apply."""
    named = [truth.catalog[id] for id in (turn.routing.items if turn.routing else []) if id in truth.catalog]
    scope = Scope.of((item.kind, item.id) for item in (*truth.holdings, *named))
    out_of_reach = Reach(graph, turn.asked, truth.holdings, named).chunks_out_of_reach() if truth.holdings else ()
    reasons = {}
    for chunk in (passage.chunk for passage in turn.passages):
        if chunk.superseded:
            reasons[chunk.id] = "a newer article has replaced it"
        elif truth.holdings and not scope.admits(chunk):
            owners = (id for ids in chunk.applies_to.values() for id in ids)
            reasons[chunk.id] = (
                f"it is for {', '.join(truth.catalog[id].name if id in truth.catalog else id for id in owners)}"
            )
        elif chunk.id in out_of_reach:
            reasons[chunk.id] = f"this account does not have {graph.nodes[graph.node_of[chunk.id]].name}"
    return reasons
