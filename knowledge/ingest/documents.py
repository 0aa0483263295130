"""Reads a folder of articles, and keeps back those that customers must not see."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from knowledge.errors import KnowledgeError
from knowledge.ingest.blocks import Article, Block, Heading, Warn
from knowledge.ingest.formats import PAGE_READERS, READERS, Readers, read_file
from knowledge.ingest.front_matter import front_matter_of
from knowledge.ingest.pdf.scans import TRANSCRIPT_SUFFIX
from knowledge.text import plain

# Nobody expects these to be indexed, so they are passed over in silence.
_PART_OF_A_SITE = re.compile(r"(?i).*\.(?:png|jpe?g|gif|svg|webp|ico|mp[34]|webm|css|js|woff2?|ttf)|_category_\.\w+")
_NOTION_ID = re.compile(r" [0-9a-f]{32}$")


@dataclass(frozen=True)
class Document:
    id: str
    source: str
    title: str
    blocks: tuple[Block, ...]
    applies_to: dict[str, tuple[str, ...]]
    superseded_by: str | None = None
    trusted: bool = True
    withheld: str | None = None
    """Why customers must not see it."""


@dataclass
class LoadedDocuments:
    documents: list[Document] = field(default_factory=list)
    """Those for customers. Nothing else is chunked, so nothing else can be found, quoted, cited or served."""
    withheld: list[Document] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """Why each file that could not be read was not, by its path in the folder."""
    warnings: dict[str, list[str]] = field(default_factory=dict)
    """What may be missing or misread in the other files, by path."""

    def add(self, document: Document) -> None:
        (self.withheld if document.withheld else self.documents).append(document)

    def warn(self, source: str, problem: str) -> None:
        if problem not in self.warnings.setdefault(source, []):
            self.warnings[source].append(problem)


def read_folder(
    folder: Path, readers: Readers = READERS, adapt: Callable[[Document, Warn], Document] = lambda each, _: each
) -> LoadedDocuments:
    """Read every file. `adapt` may change each document, or leave its file out by raising a `KnowledgeError`."""
    ids, read = _ids_in(folder), LoadedDocuments()
    every_id = set(ids.values())
    for source, id in ids.items():
        problems: list[str] = []
        try:
            articles = read_file(folder / source, readers, problems.append)
            documents = [
                adapt(_document(each, folder, source, id, problems.append), problems.append) for each in articles
            ]
            _check(documents, folder / source, every_id)
        except KnowledgeError as error:
            read.left_out[source] = str(error)
            continue
        for document in documents:
            read.add(document)
        for problem in problems:
            read.warn(source, problem)
    return read


def load_documents(folder: Path) -> list[Document]:
    """Read a folder of which no file may be missing."""
    read = read_folder(folder)
    for cause in read.left_out.values():
        raise KnowledgeError(cause)
    return read.documents


def _ids_in(folder: Path) -> dict[str, str]:
    """Name each file by its path, with no extension unless that is all that tells two apart."""
    if not folder.is_dir():
        raise KnowledgeError(f"{folder} is missing. Create it and put the articles in it.")
    paths = [path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()]
    stems = {path.as_posix(): path.with_suffix("").as_posix() for path in paths if _may_be_an_article(path)}
    pages = {source for source in stems if Path(source).suffix.lower() in PAGE_READERS}
    # A sheet or an export never takes the short name from a page.
    among_pages, among_all = Counter(stems[source] for source in pages), Counter(stems.values())
    return {
        source: stem if (among_pages if source in pages else among_all)[stem] == 1 else source
        for source, stem in sorted(stems.items())
    }


def _may_be_an_article(path: Path) -> bool:
    # Word keeps a "~$" file beside each one that is open.
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    return not (hidden or path.name.endswith(TRANSCRIPT_SUFFIX) or _PART_OF_A_SITE.fullmatch(path.name))


def _document(article: Article, folder: Path, source: str, id: str, warn: Warn) -> Document:
    path, blocks, top_heading = folder / source, article.blocks, None
    front_matter = front_matter_of(article.fields, path)
    if not front_matter.has_a_known_audience:
        warn(f"its audience, {front_matter.audience!r}, is taken to mean customers. Write staff if it does not.")
    if blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1 and len(blocks) > 1:
        top_heading, blocks = blocks[0].text, blocks[1:]
    file_name = re.sub(r"[-_]", " ", _NOTION_ID.sub("", path.stem)).strip().capitalize()
    return Document(
        id=f"{id}/{article.name}" if article.name else id,
        source=source,
        title=plain(str(front_matter.title or top_heading or file_name)),
        blocks=tuple(blocks),
        applies_to=front_matter.applies_to,
        superseded_by=front_matter.superseded_by,
        trusted=front_matter.written_by == "provider",
        withheld="for staff" if front_matter.is_for_staff else "a draft" if front_matter.draft else None,
    )


def _check(documents: list[Document], path: Path, every_id: set[str]) -> None:
    for newer in filter(None, (each.superseded_by for each in documents)):
        if newer not in every_id:
            raise KnowledgeError(
                f"{path} is superseded by '{newer}', which does not exist. "
                "Give the newer article's path without its extension."
            )
    if not any(each.blocks or each.withheld for each in documents):
        raise KnowledgeError(f"{path} has no text. Write the article or remove the file.")
