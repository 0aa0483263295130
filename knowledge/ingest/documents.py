"""Reads a folder of articles, each with the front matter that says whom it applies to and who wrote it."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from knowledge.errors import KnowledgeError, in_one_line
from knowledge.ingest.blocks import Block, Heading
from knowledge.ingest.formats import SUFFIXES, read_file
from knowledge.ingest.pdf import TRANSCRIPT_SUFFIX
from knowledge.text import plain

# Nobody expects these to be indexed, so they are passed over in silence.
_PART_OF_A_PAGE = re.compile(r"(?i)\.(?:png|jpe?g|gif|svg|webp|ico|mp[34]|webm|css|js|woff2?|ttf)")

_OneOrMore = Annotated[tuple[str, ...], BeforeValidator(lambda ids: [ids] if isinstance(ids, str) else ids)]


class _FrontMatter(BaseModel):
    # Site generators keep their own keys here, so unknown ones are left alone.
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    title: str | date | None = None
    applies_to: dict[str, _OneOrMore] = {}
    superseded_by: str | None = None
    written_by: Literal["provider", "customer"] = "provider"


@dataclass(frozen=True)
class Document:
    id: str
    source: str
    title: str
    blocks: tuple[Block, ...]
    applies_to: dict[str, tuple[str, ...]]
    superseded_by: str | None = None
    trusted: bool = True


@dataclass(frozen=True)
class LoadedDocuments:
    documents: list[Document]
    left_out: dict[str, str]
    """Why each file that could not be read was not, by its path in the folder."""


def read_folder(folder: Path) -> LoadedDocuments:
    if not folder.is_dir():
        raise KnowledgeError(f"{folder} is missing. Create it and put the articles in it.")
    paths = [path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()]
    sources = sorted(path.as_posix() for path in paths if _may_be_an_article(path))
    stems = Counter(source.rpartition(".")[0] for source in sources if Path(source).suffix.lower() in SUFFIXES)
    # guide.md and guide.html keep their extensions, so that their ids differ.
    ids = {source: stem if stems[stem := source.rpartition(".")[0]] == 1 else source for source in sources}
    read = LoadedDocuments([], {})
    for source, id in ids.items():
        try:
            read.documents.append(_load(folder, source, id, ids.values()))
        except KnowledgeError as error:
            read.left_out[source] = str(error)
    return read


def load_documents(folder: Path) -> list[Document]:
    """Read a folder of which no file may be missing."""
    read = read_folder(folder)
    for cause in read.left_out.values():
        raise KnowledgeError(cause)
    return read.documents


def _may_be_an_article(path: Path) -> bool:
    # Word keeps a "~$" file beside each one that is open.
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    return not (hidden or path.name.endswith(TRANSCRIPT_SUFFIX) or _PART_OF_A_PAGE.fullmatch(path.suffix))


def _load(folder: Path, source: str, id: str, every_id: Collection[str]) -> Document:
    path = folder / source
    fields, blocks = read_file(path)
    try:
        front_matter = _FrontMatter.model_validate(fields)
    except ValidationError as error:
        raise KnowledgeError(f"Mend the front matter of {path}: {in_one_line(error)}") from error
    if front_matter.superseded_by and front_matter.superseded_by not in every_id:
        raise KnowledgeError(
            f"{path} is superseded by '{front_matter.superseded_by}', which does not exist. "
            "Give the newer article's path without its extension."
        )
    top_heading = None
    if blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1 and len(blocks) > 1:
        top_heading, blocks = blocks[0].text, blocks[1:]
    if not blocks:
        raise KnowledgeError(f"{path} has no text. Write the article or remove the file.")
    return Document(
        id=id,
        source=source,
        title=plain(str(front_matter.title or top_heading or re.sub(r"[-_]", " ", path.stem).strip().capitalize())),
        blocks=tuple(blocks),
        applies_to=front_matter.applies_to,
        superseded_by=front_matter.superseded_by,
        trusted=front_matter.written_by == "provider",
    )
