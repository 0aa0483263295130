"""Cuts documents along their headings into chunks that the embedder reads whole.

A chunk's id is `document#heading/sub-heading`, so editing one section leaves every other id as it was.
A section that is too long continues as `...~2`, and a repeated heading as `...-2`.
"""

import re
from collections.abc import Callable, Iterator

from pydantic import BaseModel, ConfigDict

from knowledge.ingest.blocks import Heading, Paragraph, Table
from knowledge.ingest.documents import Document
from knowledge.text import joined, sentences

CountTokens = Callable[[str], int]

# The embedder wraps every text in a start and an end token.
SPECIAL_TOKENS = 2
_INTRODUCTION = "intro"
_AFTER_A_COMMA = re.compile(r"(?<=[，、；])(?=.)")


class Chunk(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    document: str
    source: str
    title: str
    """The document's title, then the headings above this text."""
    text: str
    applies_to: dict[str, tuple[str, ...]] = {}
    superseded: bool = False
    trusted: bool = True

    @property
    def section(self) -> str:
        """Give the id without its part number, which is the same at any chunk size."""
        return re.sub(r"~\d+$", "", self.id) if "~" in self.id else self.id

    @property
    def is_introduction(self) -> bool:
        return self.section.endswith(f"#{_INTRODUCTION}")

    @property
    def titled_text(self) -> str:
        """Give the text that is searched, with its title, since a section seldom repeats what its title says."""
        return f"{self.title}\n{self.text}"


def chunk_document(document: Document, count: CountTokens, max_tokens: int) -> list[Chunk]:
    chunks = []
    names_taken: set[str] = set()
    for headings, blocks in sections(document):
        name = _unused("/".join(map(_slug, headings)) or _INTRODUCTION, names_taken)
        title = next(_pieces(" > ".join([document.title, *headings]), count, max_tokens // 3), "")
        room = max_tokens - SPECIAL_TOKENS - count(title)
        for part, text in enumerate(_pack(blocks, count, room), 1):
            chunks.append(
                Chunk(
                    id=f"{document.id}#{name}" + (f"~{part}" if part > 1 else ""),
                    document=document.id,
                    source=document.source,
                    title=title,
                    text=text,
                    applies_to=document.applies_to,
                    superseded=document.superseded_by is not None,
                    trusted=document.trusted,
                )
            )
    return chunks


def sections(document: Document) -> Iterator[tuple[list[str], list[Paragraph | Table]]]:
    above: list[Heading] = []
    body: list[Paragraph | Table] = []
    for block in (*document.blocks, Heading(0, "")):
        if not isinstance(block, Heading):
            body.append(block)
            continue
        if not body and above and above[-1].level >= block.level:
            # Nothing stands under the last heading, so its words would be lost.
            body.append(Paragraph(above[-1].text))
        if body:
            yield [heading.text for heading in above], body
        above, body = [*(heading for heading in above if heading.level < block.level), block], []


def _pack(blocks: list[Paragraph | Table], count: CountTokens, room: int) -> Iterator[str]:
    lines: list[str] = []
    used, open_header = 0, None
    for header, line in _lines(blocks, count, room):
        needed = [header, line] if header and header != open_header else [line]
        if lines and used + sum(map(count, needed)) > room:
            yield "\n".join(lines)
            lines, used, needed = [], 0, [header, line] if header else [line]
        lines += needed
        used, open_header = used + sum(map(count, needed)), header
    if lines:
        yield "\n".join(lines)


def _lines(blocks: list[Paragraph | Table], count: CountTokens, room: int) -> Iterator[tuple[str | None, str]]:
    """Yield each line that fits a chunk, with what must stand above it: a table's header, or a tab's label."""
    for block in blocks:
        label = [block.label + ":" * (block.label[-1] not in "?!")] if block.label else []
        above, texts = ([*label, block.header], block.rows) if isinstance(block, Table) else (label, (block.text,))
        header = "\n".join(above)
        if (room_left := room - (count(header) if above else 0)) < room // 4:
            # Repeating a header this wide would leave no room for what is under it.
            yield from _lines([Paragraph(text) for text in (*above, *texts)], count, room)
            continue
        # An answer may quote one paragraph alone, so each has the label in its own line.
        in_line = isinstance(block, Paragraph) and label and not block.is_a_list_item
        for piece in (piece for text in texts for piece in _pieces(text, count, room_left)):
            yield (None, f"{header} {piece}") if in_line else (header or None, piece)


def _pieces(text: str, count: CountTokens, room: int) -> Iterator[str]:
    """Cut a text into pieces that fit: between sentences if that will do, else words, else clauses, else letters."""
    if count(text) <= room or len(text) == 1:
        yield text
        return
    halves = [text[: len(text) // 2], text[len(text) // 2 :]]
    parts = next(
        parts for parts in (sentences(text), text.split(), _AFTER_A_COMMA.split(text), halves) if len(parts) > 1
    )
    kept: list[str] = []
    used = 0
    for part in (piece for each in parts for piece in _pieces(each, count, room)):
        if kept and used + count(part) > room:
            yield joined(kept)
            kept, used = [], 0
        kept.append(part)
        used += count(part)
    yield joined(kept)


def _slug(heading: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub(r"['’]", "", heading.lower()))[:10]) or "section"


def _unused(name: str, taken: set[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}-{number}"
    taken.add(candidate)
    return candidate
