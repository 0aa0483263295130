"""A domain folder: everything that the engine does not know by itself."""

import importlib
import sys
import uuid
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from pydantic_core import to_jsonable_python

from atlas.domain.rules import DomainRules
from atlas.domain.schema import AccountsFile, CatalogFile, DomainFile, Intent, ItemEntry
from atlas.domain.wording import Wording, load_wording
from atlas.errors import AtlasError
from atlas.files import load
from atlas.phrasing import slots_in
from atlas.settings import Settings
from knowledge.documents import Document, load_documents
from knowledge.names import NameFinder
from oracle.tables import Account, Item
from oracle.truth import Rules

BROADBAND = Path(__file__).parents[1] / "domains" / "broadband"


class Domain:
    """Each part is read when it is first needed. With no folder, this is the broadband demo."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self.folder = Path(folder or BROADBAND).resolve()
        self.file = self.folder / "domain.toml"
        if not self.file.is_file():
            raise AtlasError(f"{self.folder} has no domain.toml. Give --domain a domain's folder.")
        self.declared = load(self.file, DomainFile)
        self._package = f"atlas_domain_{uuid.uuid4().hex}"

    def settings(self) -> Settings:
        return Settings.over(self.declared.settings)

    @cached_property
    def documents(self) -> list[Document]:
        return load_documents(self.folder / "documents")

    @cached_property
    def items(self) -> list[Item]:
        return [Item(**_exact(entry.model_dump(exclude={"hints"}))) for entry in self._catalog]

    @cached_property
    def item_hints(self) -> NameFinder:
        return NameFinder({entry.id: entry.hints for entry in self._catalog})

    @cached_property
    def _catalog(self) -> list[ItemEntry]:
        path = self.folder / "catalog.yaml"
        return load(path, CatalogFile).items if path.exists() else []

    @cached_property
    def item_names(self) -> NameFinder:
        return NameFinder({item.id: [item.name, *item.aliases] for item in self.items})

    @cached_property
    def accounts(self) -> list[Account]:
        entries = load(self.folder / "accounts.yaml", AccountsFile).accounts
        return [Account(id=id, attributes=_exact(attributes)) for id, attributes in entries.items()]

    @cached_property
    def rules(self) -> Rules:
        types = {"flag", "date", *self.declared.quantities, *(item.kind for item in self.items)}
        for name, fact in self.declared.facts.items():
            self.require(fact.type in types, f"fact {name} needs a type from {', '.join(sorted(types))}")
            for slot in slots_in(" ".join(fact.templates)):
                self.require(slot in ("item", *self.declared.facts), f"fact {name} has {{{slot}}}, so declare that")
        return DomainRules(self.declared, cast(Rules | None, self.module("facts")))

    @cached_property
    def wording(self) -> Wording:
        wording = load_wording(self.folder / "wording")
        for name in wording.about:
            self.require(name in self.declared.facts, f"wording/statements speaks of {name}, so declare that fact")
        return wording

    @cached_property
    def intents(self) -> dict[str, Intent]:
        """Example messages filed under a fact's name need no declaration: they ask for that fact."""
        asked = [name for name in self.wording.messages if name in self.declared.facts]
        intents = {name: Intent(route="account", facts=[name]) for name in asked} | self.declared.intents
        for name in self.wording.messages:
            self.require(name in intents, f"wording/messages speaks of {name}, so declare that intent")
        for name, intent in intents.items():
            for fact in (*intent.facts, *intent.facts_if_so, *(intent.item_facts or [])):
                self.require(fact in self.declared.facts, f"intent {name} names {fact}, so declare that fact")
        return intents

    def module(self, name: str) -> ModuleType | None:
        """The folder's Python file of this name. The folder is a package, so its files can import each other."""
        if not (self.folder / f"{name}.py").exists():
            return None
        sys.modules.setdefault(self._package, ModuleType(self._package)).__path__ = [str(self.folder)]
        # The folder is data, so nothing is written to it. Bytecode would also outlive an edit made within a second.
        before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            return importlib.import_module(f"{self._package}.{name}")
        finally:
            sys.dont_write_bytecode = before

    def require(self, condition: bool, otherwise: str) -> None:
        if not condition:
            raise AtlasError(f"Mend {self.file}: {otherwise}.")


def _exact(value: Any) -> Any:
    """YAML reads an unquoted 7.50 as a float. Its digits are kept instead, since money is never a float."""
    if isinstance(value, dict):
        return {key: _exact(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_exact(each) for each in value]
    return repr(value) if isinstance(value, float) else to_jsonable_python(value)
