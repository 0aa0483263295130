"""Loads a domain's accounts and catalog from its own system, a spreadsheet or YAML."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from atlas.domain.phrasing import slots_in
from atlas.domain.schema import AccountsFile, CatalogFile, DomainFile, ItemEntry
from atlas.domain.sheets.columns import read_accounts, read_catalog, read_records
from atlas.domain.sheets.rows import SUFFIXES
from atlas.errors import AtlasError
from atlas.serialization import load
from knowledge.errors import in_one_line
from knowledge.files import read_text
from oracle.database import Attributes
from oracle.errors import DatabaseUnavailableError
from oracle.records import Record
from oracle.source import Anyone, Listed, Source

T = TypeVar("T")


class OwnSystem:
    """Calls a domain's `source.py`. Whatever goes wrong in it counts as the database being down."""

    def __init__(self, module: ModuleType, declared: DomainFile) -> None:
        self._module, self._declared = module, declared
        for name in ("account", "customers"):
            if not hasattr(module, name):
                raise AtlasError(f"Fix {module.__file__}: define the function {name}.")

    def account(self, customer: str) -> Attributes | None:
        found = self._call("account", lambda found: None if found is None else exact(dict(found)), customer)
        return found and _with_records(found, self._declared, f"what account() gives in {self._module.__file__}")

    def customers(self) -> Sequence[str]:
        return self._call("customers", lambda ids: [*map(str, ids)])

    def write(self, key: str, customer: str, tool: str, updates: Attributes) -> None:
        if hasattr(self._module, "write"):
            self._call("write", bool, key, customer, tool, updates)

    def catalog(self) -> list[ItemEntry] | None:
        if not hasattr(self._module, "catalog"):
            return None
        try:
            return [ItemEntry.model_validate(item) for item in self._call("catalog", list[Mapping[str, Any]])]
        except ValidationError as error:
            raise AtlasError(f"Fix what catalog() gives in {self._module.__file__}: {in_one_line(error)}") from error

    def _call(self, name: str, convert: Callable[[Any], T], *arguments: object) -> T:
        try:
            return convert(getattr(self._module, name)(*arguments))
        except Exception as error:
            # Its own words are left out, as they may hold a password and would reach the log.
            raise DatabaseUnavailableError(
                f"{name}() in {self._module.__file__} raised {type(error).__name__}. Check the system behind it."
            ) from error


def load_catalog(folder: Path, declared: DomainFile, system: OwnSystem | None) -> list[ItemEntry]:
    if system and (items := system.catalog()) is not None:
        return items
    if (path := _file(folder, "catalog")) is None:
        return []
    return read_catalog(path, declared) if path.suffix.lower() in SUFFIXES else load(path, CatalogFile).items


def load_accounts(folder: Path, declared: DomainFile, items: Sequence[ItemEntry]) -> Source:
    if (path := _file(folder, "accounts")) is None:
        return Anyone()
    is_sheet = path.suffix.lower() in SUFFIXES
    # Which facts it derives is known only once it runs, so any that it names counts.
    derived = (
        {*re.findall(r"""["'](\w+)["']""", read_text(rules))} if (rules := folder / "facts.py").exists() else set()
    )
    accounts = read_accounts(path, declared, items, derived) if is_sheet else exact(load(path, AccountsFile).accounts)
    for name in declared.collections:
        sheet = _file(folder, name, SUFFIXES)
        for customer, record in read_records(sheet, name, declared, items, accounts.keys(), derived) if sheet else []:
            accounts[customer].setdefault(name, []).append(record)
    return Listed({id: _with_records(each, declared, f"{id} in {path}") for id, each in accounts.items()})


def _with_records(attributes: Attributes, declared: DomainFile, place: str) -> Attributes:
    """Turn each collection, which is given as a list of mappings, into the attributes in which records are kept."""
    flat = {name: value for name, value in attributes.items() if name not in declared.collections}
    for name, collection in declared.collections.items():
        needed = ["id", *slots_in(collection.named), *filter(None, [collection.date])]
        for given in attributes.get(name) or []:
            if lacking := [key for key in needed if not isinstance(given, dict) or given.get(key) is None]:
                raise AtlasError(f"Fix {place}: {name} is a list, and each {collection.one} needs its {lacking[0]}.")
            updates = Record(name, str(given["id"]), given).updates(**given)
            if not flat.keys().isdisjoint(updates):
                raise AtlasError(f"Fix {place}: {collection.one} {given['id']} is listed twice.")
            flat |= updates
    return flat


def exact(value: Any) -> Any:
    """Keep the digits of a number that YAML read as a float, since money is never a float."""
    if isinstance(value, dict):
        return {key: exact(each) for key, each in value.items()}
    if isinstance(value, list):
        return [exact(each) for each in value]
    return repr(value) if isinstance(value, float) else to_jsonable_python(value)


def _file(folder: Path, name: str, suffixes: Sequence[str] = (".yaml", ".yml", *SUFFIXES)) -> Path | None:
    names = {name.lower() + suffix for suffix in suffixes}
    found = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    if len(found) > 1:
        raise AtlasError(f"{folder} has both {found[0].name} and {found[1].name}. Remove one.")
    return next(iter(found), None)
