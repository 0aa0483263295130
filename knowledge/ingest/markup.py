"""Reads HTML and Markdown as blocks, keeping only what a reader of the article would see.

Markdown goes through HTML, so text hidden with raw HTML in a Markdown file is lost in the same way.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from html.parser import HTMLParser
from itertools import count
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from knowledge.files import MAX_NESTING
from knowledge.ingest.blocks import Block, Heading, Paragraph, Table
from knowledge.ingest.html_tables import rows_of
from knowledge.ingest.visibility import remove_unseen
from knowledge.text import plain

# Past its own limit the parser drops text without a word, so ours must come first.
_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable(["table", "strikethrough"])
# A site generator's {{< shortcode >}}, which stands for a link or a picture.
_SHORTCODE = re.compile(r"\{\{[<%][^{}\n]*[>%]\}\}")
_BARE_TAG = re.compile(r"(?i)<(?!(?:br|hr|wbr)\b)([a-z][\w-]*)[^=>]*>")
_CONTAINERS = {"div", "section", "article", "blockquote", "ul", "ol", "dl", "table", "details"}
_INLINE = {
    *("a", "abbr", "b", "br", "button", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "mark"),
    *("label", "q", "samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "var"),
}
_STRUCTURE = re.compile(r"^(?:h[1-6]|table|[uo]l)$")
_HEADING_ID = re.compile(r" \{#[\w-]+\}$")
_UNIT_OF_LENGTH = re.compile(r"(?:\b|\d)(?:[kcm]?m|ft)$")
_POWERS = {"2": "²", "3": "³"}
_LINK_TARGET = re.compile(r"(?=http)(.*)|(?:mailto|tel):([^?]*)")


class _DepthGauge(HTMLParser):
    """Stops at the first element that is too deep, before any time goes on building a tree."""

    depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.depth += tag in _CONTAINERS
        if self.depth >= MAX_NESTING:
            raise RecursionError

    def handle_endtag(self, tag: str) -> None:
        self.depth = max(0, self.depth - (tag in _CONTAINERS))


def _inline_html(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Escape a tag that is never closed, as in "ssh root@<ip>" or "the <script> tag", since it was meant as text."""
    content = tokens[index].content
    bare = _BARE_TAG.fullmatch(content)
    unclosed = bare and not any(token.content.lower() == f"</{bare[1].lower()}>" for token in tokens[index:])
    return escape(content) if unclosed else content


_MARKDOWN.add_render_rule("html_inline", _inline_html)


def markdown_blocks(markdown: str) -> list[Block]:
    return html_blocks(_MARKDOWN.render(_SHORTCODE.sub("", markdown)))


def text_blocks(text: str) -> list[Block]:
    """Split plain text at blank lines, and at the start of each item of a list."""
    return [block for each in re.split(r"\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d+[.)]) )", text) for block in _paragraph(each)]


def html_blocks(html: str) -> list[Block]:
    """Read the page's main content. A page with no top heading gets its <title> as one."""
    _DepthGauge().feed(html)
    # Unlike Python's own parser, lxml closes a <p> or an <li> that was left open, as a browser does.
    page = BeautifulSoup(html, "lxml", huge_tree=True)
    title = plain(page.title.get_text()) if page.title else ""
    remove_unseen(page)
    content = page.main or page
    blocks = list(_blocks_in(content))
    return [Heading(1, title), *blocks] if title and not content.h1 else blocks


def _blocks_in(container: Tag) -> Iterator[Block]:
    loose_text = ""
    for child in container.children:
        if isinstance(child, Tag) and (child.name not in _INLINE or child.find(_STRUCTURE)):
            yield from _paragraph(loose_text)
            yield from _blocks_of(child)
            loose_text = ""
        else:
            loose_text += _text_of(child)
    yield from _paragraph(loose_text)


def _blocks_of(tag: Tag) -> Iterator[Block]:
    if re.fullmatch(r"h[1-6]", tag.name):
        for line_break in tag("br"):
            line_break.replace_with(" ")
        if text := _HEADING_ID.sub("", plain(tag.get_text())):
            yield Heading(int(tag.name[1]), text)
    elif tag.name == "table" and not _lays_out_a_page(tag):
        yield from _table(tag)
    elif tag.name in ("ul", "ol"):
        yield from _list_items(tag)
    elif tag.name == "pre":
        yield from (block for line in tag.get_text().splitlines() for block in _paragraph(line))
    else:
        yield from _blocks_in(tag)


def _list_items(items: Tag) -> Iterator[Block]:
    start = str(items.get("start", ""))
    numbers = count(int(start) if start.isdecimal() else 1)
    for item in items(True, recursive=False):
        if item.name != "li":
            yield from _blocks_of(item)
            continue
        marker = f"{next(numbers)}." if items.name == "ol" else "-"
        for position, block in enumerate(_blocks_in(item)):
            if position == 0 and isinstance(block, Paragraph):
                yield Paragraph(f"{marker} {block.text}")
            else:
                yield block


def _lays_out_a_page(table: Tag) -> bool:
    return table.get("role") == "presentation" or table.find(["table", "h1"]) is not None


def _table(table: Tag) -> Iterator[Block]:
    if table.caption:
        yield from _paragraph(_text_of(table.caption))
    cells = rows_of(table, lambda cell: plain(_text_of(cell)).replace("|", "/"))
    rows = [f"| {' | '.join(row)} |" for row in cells if any(row)]
    if len(rows) > 1:
        yield Table(rows[0], tuple(rows[1:]))
    elif rows:
        yield Paragraph(rows[0])


def _paragraph(text: str) -> list[Paragraph]:
    return [Paragraph(line)] if (line := plain(text)) else []


def _text_of(node: object) -> str:
    if not isinstance(node, Tag):
        # Comments and doctypes are subclasses of NavigableString.
        return str(node) if type(node) is NavigableString else ""
    text = "".join(_text_of(child) for child in node.children)
    if node.name == "sup" and text[:1].isdecimal():
        is_a_power = text in _POWERS and _UNIT_OF_LENGTH.search(str(node.previous_sibling))
        # "£25" with a footnote is not £251.
        return _POWERS[text] if is_a_power else f"[{text}]"
    link = _LINK_TARGET.match(str(node.get("href", "")))
    if link and (target := link[1] or link[2]) and not _shows(text, target):
        return f"{text} ({target})"
    return text if node.name in _INLINE and node.name != "br" else f" {text} "


def _shows(text: str, target: str) -> bool:
    """Tell whether a link's text shows its target. A phone number is written in many ways, so any counts."""
    is_a_phone_number = re.fullmatch(r"[\d +().-]+", target) and re.search(r"\d{3}", text)
    return bool(is_a_phone_number) or text.strip(" /") in target or target in text
