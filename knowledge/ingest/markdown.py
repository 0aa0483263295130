"""Reads Markdown, in the dialects of the common documentation sites.

It goes through HTML, so text hidden with raw HTML in a Markdown file is lost as it is from a page.
"""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from knowledge.files import MAX_NESTING
from knowledge.ingest.blocks import Block, Warn, unheard
from knowledge.ingest.markup import html_blocks
from knowledge.ingest.site_syntax import has_components, without_site_syntax
from knowledge.ingest.widgets import labelled

_BARE_TAG = re.compile(r"(?i)<(?!(?:br|hr|wbr)\b)([a-z][\w-]*)[^=>]*>")
# As in ":::tip[Title]", "::: tip Title", ':::tip{title="Title"}' and "/// tab | Title".
_CONTAINER = re.compile(r"""\s*([A-Za-z][\w-]*)(?:\[(.*)\]|\{.*?title="(.*?)"|\{|\s*\|?(.*))""")


def markdown_blocks(markdown: str, warn: Warn = unheard, is_mdx: bool = False) -> list[Block]:
    parser = _parser(indents_are_code=not (is_mdx or has_components(markdown)))
    return html_blocks(parser.render(without_site_syntax(markdown, is_mdx, warn)), warn)


@cache
def _parser(indents_are_code: bool) -> MarkdownIt:
    # Past its own limit the parser drops text without a word, so ours must come first.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable(["table", "strikethrough"])
    if not indents_are_code:
        parser.disable("code")
    parser.use(admon_plugin).use(footnote_plugin, inline=False, always_match_refs=False)
    for name, marker in (("directive", ":"), ("block", "/")):
        parser.use(container_plugin, name, marker, lambda words, _: bool(_CONTAINER.match(words)), _container)
    parser.add_render_rule("html_inline", _inline_html)
    parser.add_render_rule("footnote_anchor", lambda *_: "")
    return parser


def _container(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    if not (found := _CONTAINER.match(tokens[index].info)):
        return "</div>\n"
    title = (found[2] or found[3] or found[4] or "").strip() or found[1].capitalize()
    return labelled(re.sub(r"[*`]", "", title))


def _inline_html(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Escape a tag that is never closed, as in "ssh root@<ip>" or "the <script> tag", since it was meant as text."""
    content = tokens[index].content
    bare = _BARE_TAG.fullmatch(content)
    unclosed = bare and not any(token.content.lower() == f"</{bare[1].lower()}>" for token in tokens[index:])
    return escape(content) if unclosed else content
