"""Decides what to say of a catalog item that a message names."""

from collections.abc import Iterator

from atlas.domain.phrasing import Phrasing
from oracle.tables import Item
from oracle.truth import Truth


class ItemFacts:
    def __init__(self, item: Item, truth: Truth, phrasing: Phrasing) -> None:
        self._item, self._truth, self._phrasing = item, truth, phrasing
        self._alone = truth.of_items([item.id])

    def described(self, names: list[str], may_change: list[str], named: list[Item]) -> list[str]:
        """Describe the item beside any named one that changes it, as a region changes a plan's usual figure."""
        item, alone, phrasing = self._item, self._alone, self._phrasing
        beside = phrasing.declared.beside
        others = [other for other in named if other.kind in beside and item.kind not in beside]
        together = alone | self._truth.of_items([item.id, *(other.id for other in others)]) if others else alone
        changed = [
            name
            for name in may_change
            if name in alone and alone[name].holds and alone[name].values != together[name].values
        ]
        subject = " ".join([item.name, *(beside[other.kind].replace("{item}", other.name) for other in others)])
        return [
            *phrasing.sentences([name for name in names if name not in changed], alone, item.id),
            *(sentence.replace(item.name, subject, 1) for sentence in phrasing.sentences(changed, together, item.id)),
        ]

    def what_it_would_change(self, names: list[str]) -> Iterator[str]:
        """State each figure that the item would make neither the customer's today nor the item's own."""
        taken = self._truth.if_taken([self._item.id]) if names else {}
        known = (self._truth.facts, self._alone)
        for name in names:
            if name in taken and all(name not in facts or facts[name].values != taken[name].values for facts in known):
                template = self._phrasing.declared.facts[name].with_item_says if taken[name].holds else None
                yield from filter(None, [self._phrasing.filled(template, taken, self._item.id)])
