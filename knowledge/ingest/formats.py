"""Reads each kind of file that can be an article into its front matter and its blocks."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path

from bs4.dammit import EncodingDetector

from knowledge.errors import KnowledgeError
from knowledge.files import decode, parse_yaml, read_bytes, require_small, too_deep
from knowledge.ingest.blocks import Block
from knowledge.ingest.markup import html_blocks, markdown_blocks, text_blocks
from knowledge.ingest.pdf import pdf_blocks

MAX_CHARACTERS = 5_000_000

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$", re.DOTALL | re.MULTILINE)
_FROM_TEXT: dict[str, Callable[[str], list[Block]]] = {
    **dict.fromkeys([".md", ".markdown", ".mdx"], markdown_blocks),
    **dict.fromkeys([".html", ".htm"], html_blocks),
    **dict.fromkeys([".txt", ".text"], text_blocks),
}
SUFFIXES = {*_FROM_TEXT, ".pdf", ".docx"}


def read_file(path: Path) -> tuple[object, list[Block]]:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise KnowledgeError(f"{path} is a kind of file that Atlas does not read. Save it as DOCX, PDF or text.")
    require_small(path)
    try:
        if suffix == ".pdf":
            return {}, pdf_blocks(path)
        if suffix == ".docx":
            return {}, html_blocks(_within_the_limit(_word_as_html(path), path))
        fields, text = _split_front_matter(_text(path), path)
        return fields, _FROM_TEXT[suffix](text)
    except RecursionError:
        raise too_deep(path) from None


def _text(path: Path) -> str:
    data = read_bytes(path)
    text = _within_the_limit(decode(data, EncodingDetector.find_declared_encoding(data, is_html=True)), path)
    if "\0" in text:
        raise KnowledgeError(f"{path} is not text. Save it again as UTF-8, or give it its true extension.")
    # Word processors leave no-break spaces, and after "##" one would stop the line being a heading.
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _split_front_matter(text: str, path: Path) -> tuple[object, str]:
    found = _FRONT_MATTER.match(text)
    if found is None:
        return {}, text
    try:
        fields = parse_yaml(found[2], path) if found[1] == "---" else tomllib.loads(found[2])
    except tomllib.TOMLDecodeError as error:
        raise KnowledgeError(f"Mend the front matter of {path}: {error}") from error
    # Two rules with prose between them are no front matter.
    return (fields or {}, text[found.end() :]) if fields is None or isinstance(fields, dict) else ({}, text)


def _word_as_html(path: Path) -> str:
    import mammoth

    try:
        with path.open("rb") as file:
            return str(mammoth.convert_to_html(file, style_map="p.Title => h1:fresh", convert_image=lambda _: []).value)
    except RecursionError:
        raise
    except Exception as error:
        raise KnowledgeError(f"{path} is not a readable Word file ({type(error).__name__}). Save it again.") from error


def _within_the_limit(text: str, path: Path) -> str:
    if len(text) > MAX_CHARACTERS:
        raise KnowledgeError(f"{path} is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    return text
