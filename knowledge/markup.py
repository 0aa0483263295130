"""HTML and Markdown as blocks, keeping only what a reader of the article would see.

Markdown goes through HTML, so text hidden with raw HTML in a Markdown file is lost in the same way.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from html.parser import HTMLParser
from itertools import count
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from knowledge.blocks import Block, Heading, Paragraph, Table
from knowledge.files import MAX_NESTING

# Past its own limit the parser drops text without a word, so ours must come first.
_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable(["table", "strikethrough"])
# A site generator's {{< shortcode >}}, which stands for a link or a picture.
_SHORTCODE = re.compile(r"\{\{[<%][^{}\n]*[>%]\}\}")
_WIDEST_SPAN = 50
_BARE_TAG = re.compile(r"(?i)<(?!(?:br|hr|wbr)\b)([a-z][\w-]*)[^=>]*>")
_CONTAINERS = {"div", "section", "article", "blockquote", "ul", "ol", "dl", "table", "details"}
_NOT_CONTENT = {
    "head",
    "title",
    "script",
    "style",
    "noscript",
    "template",
    "nav",
    "footer",
    "button",
    "svg",
    *("s", "del", "strike"),
}
_NOT_CONTENT_ROLES = {"navigation", "banner", "contentinfo", "dialog", "search"}
_INLINE = {
    *("a", "abbr", "b", "br", "button", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "mark"),
    *("q", "small", "span", "strong", "sub", "sup", "time", "u"),
}
_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|(?:left|text-indent)\s*:\s*-\d{3,}"
    r"|(?:font-size|opacity)\s*:\s*0(?:\.0+)?[a-z%]*\s*(?:[;!]|$)",
    re.IGNORECASE,
)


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
    """A tag that is never closed, as in "ssh root@<ip>" or "the <script> tag", was meant as text."""
    content = tokens[index].content
    bare = _BARE_TAG.fullmatch(content)
    unclosed = bare and not any(token.content.lower() == f"</{bare[1].lower()}>" for token in tokens[index:])
    return escape(content) if unclosed else content


_MARKDOWN.add_render_rule("html_inline", _inline_html)


def markdown_blocks(markdown: str) -> list[Block]:
    return html_blocks(_MARKDOWN.render(_SHORTCODE.sub("", markdown)))


def text_blocks(text: str) -> list[Block]:
    """A blank line ends a paragraph, and so does the start of a list's item."""
    return [block for each in re.split(r"\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d+[.)]) )", text) for block in _paragraph(each)]


def html_blocks(html: str) -> list[Block]:
    """The page's main content. A page with no top heading gets its <title> as one."""
    _DepthGauge().feed(html)
    # Unlike Python's own parser, lxml closes a <p> or an <li> that was left open, as a browser does.
    page = BeautifulSoup(html, "lxml", huge_tree=True)
    title = plain(page.title.get_text()) if page.title else ""
    hiding_names = _names_hidden_by_style_sheets(page)
    for tag in page.find_all(True):
        if not tag.decomposed and _is_unseen(tag, hiding_names):
            tag.decompose()
    content = page.main or page
    blocks = list(_blocks_in(content))
    return [Heading(1, title), *blocks] if title and not content.h1 else blocks


def plain(text: str) -> str:
    """One line, with composed accents and no control or invisible characters."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if line.isprintable():
        return line
    return " ".join("".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).split())


def _names_hidden_by_style_sheets(page: BeautifulSoup) -> set[str]:
    rules = (rule.rpartition("{") for sheet in page("style") for rule in sheet.get_text().split("}"))
    return {
        selector.strip()
        for selectors, _, style in rules
        if _HIDING_STYLE.search(style.strip())
        for selector in selectors.split(",")
    }


def _is_unseen(tag: Tag, hiding_names: set[str]) -> bool:
    names = {f"#{tag.get('id')}", *(f".{name}" for name in tag.get_attribute_list("class"))}
    return (
        (tag.name in _NOT_CONTENT and not _is_a_question_that_folds(tag))
        or tag.get("role") in _NOT_CONTENT_ROLES
        or tag.has_attr("hidden")
        or tag.get("aria-hidden") == "true"
        or bool(_HIDING_STYLE.search(str(tag.get("style", ""))))
        or any({name, tag.name + name} & hiding_names for name in names)
    )


def _is_a_question_that_folds(tag: Tag) -> bool:
    return tag.name == "button" and tag.find_parent(["h1", "h2", "h3", "h4", "h5", "h6", "dt"]) is not None


def _blocks_in(container: Tag) -> Iterator[Block]:
    loose_text = ""
    for child in container.children:
        if isinstance(child, Tag) and child.name not in _INLINE:
            yield from _paragraph(loose_text)
            yield from _blocks_of(child)
            loose_text = ""
        else:
            loose_text += _text_of(child)
    yield from _paragraph(loose_text)


def _blocks_of(tag: Tag) -> Iterator[Block]:
    if re.fullmatch(r"h[1-6]", tag.name):
        if text := plain(tag.get_text()):
            yield Heading(int(tag.name[1]), text)
    elif tag.name == "table":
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


def _table(table: Tag) -> Iterator[Block]:
    if table.caption:
        yield from _paragraph(_text_of(table.caption))
    rows = [f"| {' | '.join(row)} |" for row in _cells(table) if any(row)]
    if len(rows) > 1:
        yield Table(rows[0], tuple(rows[1:]))
    elif rows:
        yield Paragraph(rows[0])


def _cells(table: Tag) -> Iterator[list[str]]:
    """A cell that spans rows or columns is repeated in each, so that every value stays under its heading."""
    grid: dict[int, dict[int, str]] = defaultdict(dict)
    for top, row in enumerate(table("tr")):
        for cell in row(["th", "td"]):
            left = next(column for column in count() if column not in grid[top])
            text = plain(_text_of(cell)).replace("|", "/")
            for down in range(_span(cell, "rowspan")):
                grid[top + down] |= dict.fromkeys(range(left, left + _span(cell, "colspan")), text)
        yield [text for _, text in sorted(grid.pop(top, {}).items())]


def _span(cell: Tag, name: str) -> int:
    given = str(cell.get(name, ""))
    return min(max(int(given), 1), _WIDEST_SPAN) if re.fullmatch(r"[0-9]{1,6}", given) else 1


def _paragraph(text: str) -> list[Paragraph]:
    return [Paragraph(line)] if (line := plain(text)) else []


def _text_of(node: object) -> str:
    if not isinstance(node, Tag):
        # Comments and doctypes are subclasses of NavigableString.
        return str(node) if type(node) is NavigableString else ""
    text = "".join(_text_of(child) for child in node.children)
    if node.name == "sup" and text[:1].isdecimal():
        # "£25" with a footnote is not £251.
        return f"[{text}]"
    target = str(node.get("href", ""))
    if target.startswith("http") and text.strip(" /") not in target:
        return f"{text} ({target})"
    return text if node.name in _INLINE and node.name != "br" else f" {text} "
