"""Which chunks a search may return."""

from pydantic import BaseModel, ConfigDict

from knowledge.chunking import Chunk


class Scope(BaseModel):
    model_config = ConfigDict(frozen=True)

    facets: dict[str, tuple[str, ...]] = {}
    """Such as the customer's plan. A chunk that is limited by one of these facets must share a value with it."""
    with_superseded: bool = False
    without_chunks: frozenset[str] = frozenset()

    def admits(self, chunk: Chunk) -> bool:
        if chunk.id in self.without_chunks or (chunk.superseded and not self.with_superseded):
            return False
        return all(
            not values or facet not in self.facets or any(value in self.facets[facet] for value in values)
            for facet, values in chunk.applies_to.items()
        )


EVERYTHING = Scope(with_superseded=True)
