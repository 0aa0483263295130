"""Supposes that something were otherwise. The account is changed in a copy, and the domain's own rules do the rest."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from decimal import Decimal

from pydantic import BaseModel, ConfigDict

from oracle.errors import UndefinedError
from oracle.tables import Account, Item
from oracle.truth import Truth


class Supposition(BaseModel):
    model_config = ConfigDict(frozen=True)

    taking: tuple[str, ...] = ()
    dropping: tuple[str, ...] = ()
    usage: tuple[str, Decimal] | None = None
    """A stored fact, and the number that it is supposed to stand at."""
    on: date | None = None

    def __bool__(self) -> bool:
        return bool(self.taking or self.dropping or self.usage or self.on)


def supposing(truth: Truth, supposition: Supposition) -> Truth:
    if not supposition:
        return truth
    attributes = dict(truth.account.attributes)
    for item in (_item(truth, id) for id in (*supposition.dropping, *supposition.taking)):
        place = _place_of_kind(truth, item.kind)
        taken = [item.id] if item.id in supposition.taking else []
        if isinstance(attributes[place], list):
            attributes[place] = [id for id in attributes[place] if id != item.id] + taken
        elif taken:
            # The new item's own figure takes over from one that the account kept for the old.
            attributes = {k: v for k, v in attributes.items() if k not in _places_of_figures(truth, item)}
            attributes[place] = item.id
        else:
            raise UndefinedError(f"{item.name} can be changed for another, but not dropped.")
    held = {id for value in attributes.values() for id in _as_list(value) if isinstance(id, str)}
    for place, value in attributes.items():
        if isinstance(value, list) and supposition.taking:
            attributes[place] = [id for id in value if not _is_item(truth, id) or suits(truth.catalog[id], held)]
    if supposition.usage:
        attributes[place_of(truth, supposition.usage[0])] = str(supposition.usage[1])
    account = Account(id=truth.account.id, attributes=attributes)
    supposed = replace(truth, account=account, today=supposition.on or truth.today, record=None)
    return supposed.about(truth.record.key if truth.record else None)


def suits(item: Item, held: Collection[str]) -> bool:
    """Tell whether an item can go with these. One with `only_for` needs one of the items that it lists."""
    needed = _as_list(item.attributes.get("only_for") or [])
    return not needed or any(id in held for id in needed)


def place_of(truth: Truth, fact: str) -> str:
    """Find the attribute that a fact is stored in."""
    shape = truth.rules.shapes[fact]
    place = f"{truth.record.key}/" * bool(shape.of) if truth.record else ""
    if (place := place + (shape.stored_as or fact)) not in truth.account.attributes:
        raise UndefinedError(f"{fact} is not stored on the account, so it cannot be supposed.")
    return place


def is_stored(truth: Truth, fact: str) -> bool:
    try:
        return bool(place_of(truth, fact))
    except UndefinedError:
        return False


def can_hold_several(truth: Truth, kind: str) -> bool:
    places = (place_of(truth, name) for name in _facts_of_kind(truth, kind))
    return any(isinstance(truth.account.attributes[place], list) for place in places)


def _facts_of_kind(truth: Truth, kind: str) -> list[str]:
    return [name for name, shape in truth.rules.shapes.items() if shape.type == kind and is_stored(truth, name)]


def _place_of_kind(truth: Truth, kind: str) -> str:
    for name in _facts_of_kind(truth, kind):
        return place_of(truth, name)
    raise UndefinedError(f"The account holds no {kind}, so none can be supposed.")


def _places_of_figures(truth: Truth, item: Item) -> list[str]:
    return [place_of(truth, name) for name in item.attributes if name in truth.rules.shapes and is_stored(truth, name)]


def _item(truth: Truth, id: str) -> Item:
    if id not in truth.catalog:
        raise UndefinedError(f"The catalog has no {id[:40]!r}.")
    return truth.catalog[id]


def _is_item(truth: Truth, value: object) -> bool:
    return isinstance(value, str) and value in truth.catalog


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
