"""Runs a domain's `facts.py`, with a default for every fact that needs no deriving."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter, ValidationError

from atlas.domain.schema import DomainFile
from atlas.errors import AtlasError
from knowledge.errors import in_one_line
from oracle.database import Catalog
from oracle.facts import Fact, Facts, Name
from oracle.tables import Account, Item
from oracle.truth import Rules


@dataclass(frozen=True)
class DomainRules:
    """Reads a fact that `facts.py` does not derive from the attribute of that name, the account's or its item's."""

    declared: DomainFile
    derived: Rules | None

    def derive(self, account: Account, catalog: Catalog, today: date) -> Facts:
        try:
            facts = self.derived.derive(account, catalog, today) if self.derived else {}
            facts = self._stored(account.attributes, f"account {account.id}", facts) | facts
            names = [value for fact in facts.values() for value in fact.values if isinstance(value, Name)]
            for item in (catalog[name.item] for name in names):
                facts |= self._stored(item.attributes, f"{item.kind} {item.id}", facts)
            return facts
        except ValidationError as error:
            raise AtlasError(f"Mend account {account.id} or its catalog items: {in_one_line(error)}") from error
        except KeyError as error:
            raise AtlasError(
                f"Account {account.id} refers to {error}. Add that to the catalog or the account."
            ) from error

    def describe(self, items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
        describe = getattr(self.derived, "describe", None)
        facts: Facts = describe(items, account, catalog, today) if describe else {}
        for item in items:
            facts = self._stored(item.attributes, f"{item.kind} {item.id}", facts) | facts
        return facts

    def _stored(self, attributes: dict[str, Any], record: str, derived: Facts) -> Facts:
        return {
            name: self._fact(declaration.type, attributes[name], record)
            for name, declaration in self.declared.facts.items()
            if name in attributes and name not in derived
        }

    def _fact(self, type: str, stored: Any, record: str) -> Fact:
        if stored is None or type == "flag":
            return Fact.flag(TypeAdapter(bool).validate_python(stored or False), record)
        if type == "date":
            return Fact.day(TypeAdapter(date).validate_python(stored), record)
        if type in self.declared.quantities:
            return Fact.amount(TypeAdapter(Decimal).validate_python(stored), type, record)
        return Fact.names(stored if isinstance(stored, list) else [stored], record)
