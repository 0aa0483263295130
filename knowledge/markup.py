"""HTML and Markdown as blocks, keeping only what a reader of the article would see.

Markdown goes through HTML, so text hidden with raw HTML in a Markdown file is lost in the same way.
"""

import re
import unicodedata
from collections.abc import Iterator
from html.parser import HTMLParser

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdown_it import MarkdownIt

from knowledge.blocks import Block, Heading, Paragraph, Table
from knowledge.files import MAX_NESTING

# Past its own limit the parser drops text without a word, so ours must come first.
_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable(["table", "strikethrough"])
# A site generator's {{< shortcode >}}, which stands for a link or a picture.
_SHORTCODE = re.compile(r"\{\{[<%][^{}\n]*[>%]\}\}")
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
    "s",
}
_NOT_CONTENT_ROLES = {"navigation", "banner", "contentinfo", "dialog", "search"}
_INLINE = {
    *("a", "abbr", "b", "br", "cite", "code", "em", "font", "i", "img", "kbd", "mark"),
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
        tag.name in _NOT_CONTENT
        or tag.get("role") in _NOT_CONTENT_ROLES
        or tag.has_attr("hidden")
        or tag.get("aria-hidden") == "true"
        or bool(_HIDING_STYLE.search(str(tag.get("style", ""))))
        or any({name, tag.name + name} & hiding_names for name in names)
    )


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
    for number, item in enumerate(items("li", recursive=False), int(start) if start.isdecimal() else 1):
        marker = f"{number}." if items.name == "ol" else "-"
        for position, block in enumerate(_blocks_in(item)):
            if position == 0 and isinstance(block, Paragraph):
                yield Paragraph(f"{marker} {block.text}")
            else:
                yield block


def _table(table: Tag) -> Iterator[Block]:
    if table.caption:
        yield from _paragraph(_text_of(table.caption))
    cells = [[plain(_text_of(cell)).replace("|", "/") for cell in row(["th", "td"])] for row in table("tr")]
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
    target = str(node.get("href", ""))
    if target.startswith("http") and text.strip(" /") not in target:
        return f"{text} ({target})"
    return text if node.name in _INLINE and node.name != "br" else f" {text} "
