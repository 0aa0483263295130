"""Runs a domain's `facts.py`, with a default for every fact that needs no deriving."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter, ValidationError

from atlas.domain.schema import DomainFile
from atlas.errors import AtlasError
from knowledge.errors import in_one_line
from oracle.database import Catalog
from oracle.facts import Fact, Facts, FactShape, Name
from oracle.records import Record
from oracle.tables import Account, Item

_FLAG, _DATE, _NUMBER = TypeAdapter(bool), TypeAdapter(date), TypeAdapter(Decimal)


@dataclass(frozen=True)
class DomainRules:
    """Reads a fact that `facts.py` does not derive from the attribute of that name: the holder's own, or its item's."""

    declared: DomainFile
    derived: ModuleType | None

    @property
    def shapes(self) -> Mapping[str, FactShape]:
        return self.declared.facts

    def derive(self, account: Account, catalog: Catalog, today: date) -> Facts:
        with _naming_faults_of(account):
            facts = self._derived("derive", account, catalog, today)
            return self._completed(facts, account.attributes, f"account {account.id}", None, catalog)

    def derive_record(self, record: Record, account: Account, catalog: Catalog, today: date) -> Facts:
        with _naming_faults_of(account):
            facts = self._derived("derive_record", record, account, catalog, today)
            name = f"{self.declared.collections[record.collection].one} {record.id}"
            return self._completed(facts, record.attributes, name, record.collection, catalog)

    def describe(self, items: Sequence[Item], account: Account | None, catalog: Catalog, today: date) -> Facts:
        facts = self._derived("describe", items, account, catalog, today)
        for item in items:
            facts = self._stored(item.attributes, f"{item.kind} {item.id}", self.shapes.keys() - facts.keys()) | facts
        return facts

    def _derived(self, function: str, *arguments: object) -> Facts:
        return dict(getattr(self.derived, function)(*arguments)) if hasattr(self.derived, function) else {}

    def _completed(
        self, facts: Facts, attributes: dict[str, Any], record: str, collection: str | None, catalog: Catalog
    ) -> Facts:
        wanted = {name for name, shape in self.shapes.items() if shape.of == collection}
        facts = self._stored(attributes, record, wanted - facts.keys()) | facts
        names = [value for fact in facts.values() for value in fact.values if isinstance(value, Name)]
        for item in (catalog[name.item] for name in names):
            facts |= self._stored(item.attributes, f"{item.kind} {item.id}", wanted - facts.keys())
        # Someone in credit owes nothing.
        credits = [name for name, fact in facts.items() if fact.number < 0 and self.declared.is_a_debt(name)]
        return facts | {name: facts[name].model_copy(update={"holds": False}) for name in credits}

    def _stored(self, attributes: dict[str, Any], record: str, wanted: set[str]) -> Facts:
        return {
            name: self._fact(shape.type, attributes[shape.stored_as or name], record)
            for name, shape in self.shapes.items()
            if name in wanted and (shape.stored_as or name) in attributes
        }

    def _fact(self, type: str, stored: Any, record: str) -> Fact:
        if stored is None or type == "flag":
            return Fact.flag(_FLAG.validate_python(stored or False), record)
        if type == "date":
            return Fact.day(_DATE.validate_python(stored), record)
        if type in self.declared.quantities:
            return Fact.amount(_NUMBER.validate_python(stored), type, record)
        return Fact.names(stored if isinstance(stored, list) else [stored], record)


@contextmanager
def _naming_faults_of(account: Account) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise AtlasError(f"Fix account {account.id} or its catalog items: {in_one_line(error)}") from error
    except KeyError as error:
        raise AtlasError(f"Account {account.id} refers to {error}. Add that to the catalog or the account.") from error
