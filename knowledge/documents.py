"""A folder of articles, each with the front matter that says whom it applies to and who wrote it."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from knowledge.blocks import Block, Heading
from knowledge.errors import KnowledgeError, in_one_line
from knowledge.files import parse_yaml, read_text
from knowledge.markup import html_blocks, markdown_blocks, plain
from knowledge.pdf import pdf_blocks

MAX_FILE_BYTES = 50_000_000
_SUFFIXES = {".md", ".markdown", ".html", ".htm", ".pdf"}
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)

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


def load_documents(folder: Path) -> list[Document]:
    if not folder.is_dir():
        raise KnowledgeError(f"{folder} is missing. Create it and put the articles in it.")
    sources = sorted(
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.suffix.lower() in _SUFFIXES and path.is_file() and not path.name.startswith(".")
    )
    stems = Counter(source.rpartition(".")[0] for source in sources)
    # guide.md and guide.html keep their extensions, so that their ids differ.
    ids = [stem if stems[stem := source.rpartition(".")[0]] == 1 else source for source in sources]
    documents = [_load(folder, source, id) for source, id in zip(sources, ids, strict=True)]
    for document in documents:
        if document.superseded_by and document.superseded_by not in ids:
            raise KnowledgeError(
                f"{folder / document.source} is superseded by '{document.superseded_by}', which does not "
                "exist. Give the newer article's path without its extension."
            )
    return documents


def _load(folder: Path, source: str, id: str) -> Document:
    path = folder / source
    if path.stat().st_size > MAX_FILE_BYTES:
        raise KnowledgeError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB. Split it.")
    try:
        front_matter, blocks = _read(path)
    except RecursionError:
        raise KnowledgeError(f"{path} nests its elements too deeply to read. Save it as Markdown.") from None
    top_heading = None
    if blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1 and len(blocks) > 1:
        top_heading, blocks = blocks[0].text, blocks[1:]
    if not blocks:
        raise KnowledgeError(f"{path} has no text. Write the article or remove the file.")
    return Document(
        id=id,
        source=source,
        title=plain(str(front_matter.title or top_heading or re.sub(r"[-_]", " ", path.stem).capitalize())),
        blocks=tuple(blocks),
        applies_to=front_matter.applies_to,
        superseded_by=front_matter.superseded_by,
        trusted=front_matter.written_by == "provider",
    )


def _read(path: Path) -> tuple[_FrontMatter, list[Block]]:
    if path.suffix.lower() == ".pdf":
        return _FrontMatter(), pdf_blocks(path)
    # Word processors leave no-break spaces, and after "##" one would stop the line being a heading.
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    fields: object = {}
    if found := _FRONT_MATTER.match(text):
        text, fields = text[found.end() :], parse_yaml(found[1], path) or {}
    try:
        front_matter = _FrontMatter.model_validate(fields)
    except ValidationError as error:
        raise KnowledgeError(f"Mend the front matter of {path}: {in_one_line(error)}") from error
    return front_matter, html_blocks(text) if path.suffix.lower().startswith(".htm") else markdown_blocks(text)
