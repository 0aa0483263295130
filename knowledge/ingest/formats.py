"""Reads each kind of file into its articles. Most hold one, and a help centre's export holds many."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from bs4.dammit import EncodingDetector

from knowledge.errors import KnowledgeError
from knowledge.files import decode, read_bytes, require_short, require_small, too_deep
from knowledge.ingest.blocks import Article, Block, Warn
from knowledge.ingest.front_matter import split_front_matter
from knowledge.ingest.markdown import markdown_blocks
from knowledge.ingest.markup import html_blocks, text_blocks
from knowledge.ingest.pdf.reader import pdf_blocks
from knowledge.ingest.word.reader import word_blocks
from knowledge.ingest.zendesk import zendesk_articles

Reader = Callable[[Path, Warn], list[Article]]
Readers = Mapping[str, Reader]
"""By suffix."""


def _of_text(blocks_of: Callable[[str, Warn], list[Block]]) -> Reader:
    def read(path: Path, warn: Warn) -> list[Article]:
        fields, text = split_front_matter(_text(path), path)
        return [Article(blocks_of(text, warn), fields)]

    return read


def _text(path: Path) -> str:
    data = read_bytes(path)
    text = decode(data, EncodingDetector.find_declared_encoding(data, is_html=True))
    require_short(len(text), path)
    if "\0" in text:
        raise KnowledgeError(f"{path} is not text. Save it again as UTF-8, or give it its true extension.")
    # Word processors leave no-break spaces, and after "##" one would stop the line being a heading.
    return text.replace("\N{NO-BREAK SPACE}", " ")


PAGE_READERS: Readers = {
    **dict.fromkeys([".md", ".markdown"], _of_text(markdown_blocks)),
    ".mdx": _of_text(partial(markdown_blocks, is_mdx=True)),
    **dict.fromkeys([".html", ".htm"], _of_text(html_blocks)),
    **dict.fromkeys([".txt", ".text"], _of_text(lambda text, _: text_blocks(text))),
    ".pdf": lambda path, warn: [Article(pdf_blocks(path, warn))],
    ".docx": lambda path, warn: [Article(word_blocks(path, warn))],
}
READERS: Readers = {**PAGE_READERS, ".json": zendesk_articles}


def read_file(path: Path, readers: Readers, warn: Warn) -> list[Article]:
    if (read := readers.get(path.suffix.lower())) is None:
        raise KnowledgeError(f"{path} is a kind of file that Atlas does not read. Save it as DOCX, PDF or text.")
    require_small(path)
    try:
        return read(path, warn)
    except RecursionError:
        raise too_deep(path) from None
