"""Opens a domain folder, which holds everything that the engine does not know by itself."""

import importlib
import sys
import uuid
from functools import cached_property
from pathlib import Path
from types import ModuleType

from atlas.domain.articles import read_articles
from atlas.domain.engine_intents import engine_intents
from atlas.domain.paths import SHIPPED, SuitePaths
from atlas.domain.phrasing import slots_in
from atlas.domain.records import OwnSystem, exact, load_accounts, load_catalog
from atlas.domain.rules import DomainRules
from atlas.domain.schema import DomainFile, Intent, ItemEntry
from atlas.domain.wording import Wording, load_wording
from atlas.errors import AtlasError
from atlas.serialization import load
from atlas.settings import Settings
from knowledge.graph.entity_resolution import NameFinder
from knowledge.ingest.documents import Document, LoadedDocuments
from oracle.source import Anyone, Source
from oracle.tables import Item

BROADBAND = SHIPPED / "broadband"


class Domain:
    """Reads each part of a domain when it is first needed. With no folder, it is the broadband demo."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self.folder = Path(folder or BROADBAND).resolve()
        self.file = self.folder / "domain.toml"
        if not self.file.is_file():
            raise AtlasError(f"{self.folder} has no domain.toml. Give --domain a domain's folder.")
        self.declared = load(self.file, DomainFile)
        self.suite = SuitePaths.of(self.folder)
        self._package = f"atlas_domain_{uuid.uuid4().hex}"

    def settings(self) -> Settings:
        return Settings.over(self.declared.settings)

    @cached_property
    def articles(self) -> LoadedDocuments:
        return read_articles(self.folder / "documents", self._catalog, self.declared.staff_documents)

    @property
    def documents(self) -> list[Document]:
        return self.articles.documents

    @cached_property
    def items(self) -> list[Item]:
        return [Item(**exact(entry.model_dump(exclude={"hints"}))) for entry in self._catalog]

    @cached_property
    def item_hints(self) -> NameFinder:
        return NameFinder({entry.id: entry.hints for entry in self._catalog})

    @cached_property
    def _catalog(self) -> list[ItemEntry]:
        return load_catalog(self.folder, self.declared, self._own_system)

    @cached_property
    def _own_system(self) -> OwnSystem | None:
        return OwnSystem(module, self.declared) if (module := self.module("source")) else None

    @cached_property
    def item_names(self) -> NameFinder:
        return NameFinder({item.id: [item.name, *item.aliases] for item in self.items})

    @cached_property
    def source(self) -> Source:
        return self._own_system or load_accounts(self.folder, self.declared, self._catalog)

    @cached_property
    def customers(self) -> list[str]:
        customers = list(self.source.customers())
        self.require(bool(customers), "have customers() in source.py give at least one id")
        return customers

    @property
    def has_accounts(self) -> bool:
        return not isinstance(self.source, Anyone)

    @cached_property
    def rules(self) -> DomainRules:
        types = {"flag", "date", *self.declared.quantities, *(item.kind for item in self.items)}
        for name, fact in self.declared.facts.items():
            self.require(fact.type in types, f"fact {name} needs a type from {', '.join(sorted(types))}")
            slots = ["item", *self.declared.facts, *(["record"] if fact.of else [])]
            for slot in slots_in(" ".join(fact.templates)):
                self.require(slot in slots, f"fact {name} has {{{slot}}}, so declare that")
            for other in filter(None, [*fact.because, fact.ends]):
                self.require(other in self.declared.facts, f"fact {name} names {other}, so declare that fact")
            self.require(fact.of in (None, *self.declared.collections), f"fact {name} is of {fact.of}, so declare that")
        for name in self.declared.collections:
            has_facts = any(fact.of == name for fact in self.declared.facts.values())
            self.require(has_facts, f'the collection {name} needs a fact with of = "{name}"')
        return DomainRules(self.declared, self.module("facts"))

    @cached_property
    def wording(self) -> Wording:
        wording = load_wording(self.folder / "wording")
        for name in wording.about:
            self.require(name in self.declared.facts, f"wording/statements speaks of {name}, so declare that fact")
        return wording

    @cached_property
    def intents(self) -> dict[str, Intent]:
        """Collect the intents. Examples filed under a fact's name ask for that fact, and need no declaration."""
        asked = [name for name in self.wording.messages if name in self.declared.facts]
        intents = {name: Intent(route="account", facts=[name]) for name in asked} | self.declared.intents
        intents |= {name: each for name, each in engine_intents(self.declared.locale).items() if name not in intents}
        for name in self.wording.messages:
            self.require(name in intents, f"wording/messages speaks of {name}, so declare that intent")
        for name, intent in intents.items():
            for fact in (*intent.facts, *intent.facts_if_so, *(intent.item_facts or [])):
                self.require(fact in self.declared.facts, f"intent {name} names {fact}, so declare that fact")
        return intents

    def module(self, name: str) -> ModuleType | None:
        """Import the folder's Python file of this name. The folder is a package, so its files can import each other."""
        if not (self.folder / f"{name}.py").exists():
            return None
        sys.modules.setdefault(self._package, ModuleType(self._package)).__path__ = [str(self.folder)]
        # The folder is data, so nothing is written to it. Bytecode would also outlive an edit made within a second.
        before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            return importlib.import_module(f"{self._package}.{name}")
        except Exception as error:
            raise AtlasError(f"Fix {self.folder / name}.py: {type(error).__name__}: {error}") from error
        finally:
            sys.dont_write_bytecode = before

    def require(self, condition: bool, otherwise: str) -> None:
        if not condition:
            raise AtlasError(f"Fix {self.file}: {otherwise}.")
