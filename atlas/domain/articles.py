"""Reads a domain's articles, and fits them to its catalog and to what it keeps for staff."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from atlas.domain.schema import ItemEntry
from atlas.domain.sheets.columns import ids_by_name, squeezed
from atlas.domain.sheets.faq import faq_articles
from atlas.domain.sheets.rows import SUFFIXES
from atlas.errors import AtlasError
from knowledge.errors import KnowledgeError
from knowledge.ingest.blocks import Warn
from knowledge.ingest.documents import Document, LoadedDocuments, read_folder
from knowledge.ingest.formats import READERS

_READERS = {**READERS, **dict.fromkeys(SUFFIXES, faq_articles)}


def read_articles(folder: Path, catalog: Sequence[ItemEntry] = (), for_staff: Sequence[str] = ()) -> LoadedDocuments:
    ids = ids_by_name(catalog)

    def adapt(document: Document, warn: Warn) -> Document:
        if any(_matches(pattern, document.source, document.id) for pattern in for_staff):
            document = replace(document, withheld="for staff")
        if document.applies_to and not catalog:
            warn("its applies_to does nothing until the domain has a catalog, so every customer can be shown it.")
            return document
        return replace(document, applies_to=_by_id(document, ids, folder / document.source))

    read = read_folder(folder, _READERS, adapt)
    names = [*read.left_out, *(name for each in read.withheld for name in (each.source, each.id))]
    for pattern in for_staff:
        # A slip here, or a file that was renamed, would show customers what is meant for staff.
        if not _matches(pattern, *names):
            raise AtlasError(
                f"staff_documents in domain.toml has {pattern!r}, which matches nothing in {folder}. Fix it."
            )
    return read


def _matches(pattern: str, *names: str) -> bool:
    """Match a file or the folder that holds it, in any letter case."""
    pattern = pattern.casefold().replace("\\", "/").removeprefix("./").rstrip("/")
    patterns = [each + below for each in (pattern, pattern.removeprefix("documents/")) for below in ("", "/*")]
    return any(name.casefold() == each or fnmatchcase(name.casefold(), each) for name in names for each in patterns)


def _by_id(document: Document, ids: dict[str, dict[str, str]], path: Path) -> dict[str, tuple[str, ...]]:
    """Turn items' names into their ids. A name that is no item's would hide the article from everyone."""
    kinds = {squeezed(kind) + plural: kind for plural in ("s", "") for kind in ids}
    applies_to: dict[str, tuple[str, ...]] = {}
    for facet, names in document.applies_to.items():
        if (kind := kinds.get(squeezed(facet))) is None:
            raise _unknown(path, facet, "kind of catalog item", [*ids])
        for name in names:
            if squeezed(name) not in ids[kind]:
                raise _unknown(path, name, kind, [*ids[kind].values()])
        own = (name if name in ids[kind].values() else ids[kind][squeezed(name)] for name in names)
        applies_to[kind] = (*applies_to.get(kind, ()), *own)
    return applies_to


def _unknown(path: Path, name: str, kind: str, known: list[str]) -> KnowledgeError:
    choices = ", ".join(sorted({*known})[:8])
    return KnowledgeError(
        f"Fix the front matter of {path}: applies_to has {name!r}, which is no {kind}. Choose from {choices}."
    )
