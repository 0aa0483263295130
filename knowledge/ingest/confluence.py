"""Turns Confluence's own elements, in its storage format and its HTML export, into plain HTML."""

import re
from html import escape

from bs4 import BeautifulSoup, Tag

from knowledge.ingest.blocks import TICKED, UNTICKED, Warn
from knowledge.ingest.widgets import LABEL

_CDATA = re.compile(r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.DOTALL)
_EMPTY_ELEMENT = re.compile(r"<((?:ac|ri):[\w-]++|time\b)([^<>]*)/>")
_SETTINGS = ["ac:parameter", "ac:placeholder", "ac:task-id", "ac:task-uuid", "ac:adf-attribute", "ac:adf-fallback"]
_AS_HTML = {
    "ac:plain-text-body": "pre",
    "ac:task-list": "ul",
    "ac:task": "li",
    **dict.fromkeys(["ac:task-body", "ac:inline-comment-marker", "ac:link-body", "ac:plain-text-link-body"], "span"),
}
_WORDLESS_MACROS = {"toc", "anchor", "children", "pagetree", "recently-updated", "attachments", "livesearch", "gallery"}


def as_html_source(page: str) -> str:
    """Rewrite the two parts of XML that an HTML parser misreads: CDATA, and elements that close themselves."""
    if "<ac:" not in page:
        return page
    return _EMPTY_ELEMENT.sub(r"<\1\2></\1>", _CDATA.sub(lambda found: escape(found[1]), page))


def replace_macros(page: BeautifulSoup, warn: Warn) -> None:
    if page.select_one("#main-content.wiki-content"):
        for furniture in page.select("#breadcrumb-section, .page-metadata, #footer, .pageSection, .toc-macro"):
            furniture.extract()
    for tag in page(re.compile("^(?:ac:|time$)")):
        match tag.name:
            case "ac:structured-macro" | "ac:macro":
                _replace_macro(tag, warn)
            case "ac:link":
                target = tag.find(re.compile("^ri:"))
                name = target and (target.get("ri:content-title") or target.get("ri:filename"))
                tag.replace_with(tag.get_text().strip() or str(name or ""))
            case "ac:task-status":
                tag.replace_with(f"{TICKED if tag.get_text().strip() == 'complete' else UNTICKED} ")
            case "ac:emoticon" | "ac:image":
                tag.name, tag["alt"], tag["src"] = "img", str(tag.get("ac:alt", "")), str(tag.get("ac:name", ""))
            case "time" if not tag.get_text():
                tag.string = str(tag.get("datetime", ""))
            case name:
                tag.name = _AS_HTML.get(name, name)
    for setting in page(_SETTINGS):
        setting.extract()


def _replace_macro(macro: Tag, warn: Warn) -> None:
    name = str(macro.get("ac:name"))
    settings = {each.get("ac:name"): each.get_text() for each in macro("ac:parameter", recursive=False)}
    has_a_body = macro.find(["ac:rich-text-body", "ac:plain-text-body"]) is not None
    if settings.get("hidden") == "true":
        macro["hidden"] = ""
    elif has_a_body:
        macro.name, macro[LABEL] = "div", settings.get("title", "")
    else:
        if not (settings.get("title") or name in _WORDLESS_MACROS):
            warn(f"the {name} macro is filled in by Confluence, and was left out. Export the page as HTML.")
        macro.replace_with(settings.get("title", ""))
