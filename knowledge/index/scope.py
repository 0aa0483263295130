"""Decides which chunks a search may return."""

from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel, ConfigDict

from knowledge.ingest.chunking import Chunk


class Scope(BaseModel):
    model_config = ConfigDict(frozen=True)

    facets: dict[str, tuple[str, ...]] = {}
    """Such as the customer's plan. A chunk that is limited by one of these facets must share a value with it."""
    with_superseded: bool = False
    without_chunks: frozenset[str] = frozenset()

    @classmethod
    def of(cls, values: Iterable[tuple[str, str]]) -> Self:
        """Make a scope from pairs of a facet and one of its values."""
        facets: dict[str, tuple[str, ...]] = {}
        for facet, value in values:
            facets[facet] = (*facets.get(facet, ()), value)
        return cls(facets=facets)

    def admits(self, chunk: Chunk) -> bool:
        if chunk.id in self.without_chunks or (chunk.superseded and not self.with_superseded):
            return False
        return not chunk.applies_to or all(
            not values or facet not in self.facets or any(value in self.facets[facet] for value in values)
            for facet, values in chunk.applies_to.items()
        )


EVERYTHING = Scope(with_superseded=True)
