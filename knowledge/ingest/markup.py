"""Reads HTML and plain text as blocks, keeping only what a reader of the article would see."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html.parser import HTMLParser
from itertools import count

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from knowledge.files import MAX_NESTING
from knowledge.ingest import confluence
from knowledge.ingest.blocks import Block, Heading, Paragraph, Warn, table_blocks, unheard
from knowledge.ingest.html_tables import rows_of
from knowledge.ingest.visibility import remove_unseen
from knowledge.ingest.widgets import ICON, LABEL, spell_out
from knowledge.text import plain

_CONTAINERS = {"div", "section", "article", "blockquote", "ul", "ol", "dl", "table", "details"}
_INLINE = {
    *("a", "abbr", "b", "br", "button", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "mark"),
    *("input", "label", "q", "samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "var"),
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


def text_blocks(text: str) -> list[Block]:
    """Split plain text at blank lines, and at the start of each item of a list."""
    return [block for each in re.split(r"\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d+[.)]) )", text) for block in _paragraph(each)]


def html_blocks(html: str, warn: Warn = unheard) -> list[Block]:
    """Read the page's main content. A page with no top heading gets its <title> as one."""
    html = confluence.as_html_source(html)
    _DepthGauge().feed(html)
    # Unlike Python's own parser, lxml closes a <p> or an <li> that was left open, as a browser does.
    page = BeautifulSoup(html, "lxml", huge_tree=True)
    title = plain(page.title.get_text()) if page.title else ""
    confluence.replace_macros(page, warn)
    spell_out(page)
    remove_unseen(page)
    content = page.main or page
    _write_icons(content, warn)
    blocks = list(_blocks_in(content))
    return [Heading(1, title), *blocks] if title and not content.h1 else blocks


def _write_icons(content: Tag, warn: Warn) -> None:
    for cell in content(["td", "th"], {ICON: True}):
        if not plain(cell.get_text()):
            cell.string = str(cell[ICON])
            row = plain(cell.parent.get_text(" ")) if cell.parent else ""
            if row and not cell[ICON]:
                warn(f"a picture with no label in the table row {row[:40]!r} was left out. Give it alt text.")


def _blocks_in(container: Tag) -> Iterator[Block]:
    loose_text = ""
    for child in container.children:
        if isinstance(child, Tag) and (child.name not in _INLINE or child.find(_STRUCTURE)):
            yield from _paragraph(loose_text)
            yield from _under(str(child.get(LABEL, "")), list(_blocks_of(child)))
            loose_text = ""
        else:
            loose_text += _text_of(child)
    yield from _paragraph(loose_text)


def _under(label: str, blocks: list[Block]) -> list[Block]:
    """Give each block the label of the tab or callout that holds it, so that no cut can part them."""
    if not (label := plain(label).rstrip(":")):
        return blocks
    return [
        each if isinstance(each, Heading) else replace(each, label=", ".join(filter(None, [label, each.label])))
        for each in blocks
    ] or [Paragraph(label)]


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
                yield Paragraph(f"{marker} {block.label}: {block.text}" if block.label else f"{marker} {block.text}")
            else:
                yield block


def _lays_out_a_page(table: Tag) -> bool:
    return table.get("role") == "presentation" or table.find(["table", "h1"]) is not None


def _table(table: Tag) -> Iterator[Block]:
    if table.caption:
        yield from _paragraph(_text_of(table.caption))
    yield from table_blocks(rows_of(table, _text_of))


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
    if node.get(LABEL):
        return f" {node[LABEL]}: {text} "
    link = _LINK_TARGET.match(str(node.get("href", "")))
    if link and (target := link[1] or link[2]) and not _shows(text, target):
        return f"{text} ({target})"
    return text if node.name in _INLINE and node.name != "br" else f" {text} "


def _shows(text: str, target: str) -> bool:
    """Tell whether a link's text shows its target. A phone number is written in many ways, so any counts."""
    is_a_phone_number = re.fullmatch(r"[\d +().-]+", target) and re.search(r"\d{3}", text)
    return bool(is_a_phone_number) or text.strip(" /") in target or target in text
