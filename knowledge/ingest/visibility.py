"""Removes what a reader of a page's article would not see, or would not take for part of it."""

import re

from bs4 import BeautifulSoup, Tag

from knowledge.ingest.style_sheets import StyleSheets

_NOT_CONTENT = {"head", "title", "script", "style", "noscript", "template", "nav", "svg", "s", "del", "strike"}
_NOT_CONTENT_ROLES = {"navigation", "banner", "contentinfo", "dialog", "search"}
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6", "dt"]
_HIDDEN = re.compile(
    r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|opacity\s*:\s*0(?:\.0+)?%?\s*(?:[;!]|$)"
    r"|(?:left|text-indent)\s*:\s*-(?:999|\d{4,}|\d{3}r?em)"
)
_NO_SIZE = re.compile(r"(?i)font-size\s*:\s*0(?:\.0+)?[a-z%]*\s*(?:[;!]|$)")
_A_SIZE_OF_ITS_OWN = re.compile(r"(?i)font-size\s*:\s*[\d.]+(?:px|pt|rem)")


def remove_unseen(page: BeautifulSoup) -> None:
    """Remove hidden text and furniture. Text that is only folded away stays, since a reader can open it."""
    sheets = StyleSheets(page)
    panels = {id for control in page.select("[aria-controls]") for id in str(control["aria-controls"]).split()}
    for tag in page.find_all(True):
        if tag.decomposed:
            continue
        unfolds = tag.get("id") in panels or tag.get("role") == "tabpanel" or tag.get("hidden") == "until-found"
        if _is_furniture(tag) or (_is_hidden(tag, sheets) and not unfolds):
            tag.decompose()
        elif sheets.give(tag, _NO_SIZE):
            _remove_text_with_no_size(tag, sheets)


def _is_hidden(tag: Tag, sheets: StyleSheets) -> bool:
    return tag.has_attr("hidden") or tag.get("aria-hidden") == "true" or sheets.give(tag, _HIDDEN, for_good=True)


def _remove_text_with_no_size(tag: Tag, sheets: StyleSheets) -> None:
    """Remove text of no size, but keep children with their own, as the columns of a row often have."""
    for child in list(tag.children):
        if not isinstance(child, Tag):
            child.replace_with(" ")
        elif not sheets.give(child, _A_SIZE_OF_ITS_OWN):
            _remove_text_with_no_size(child, sheets)


def _is_furniture(tag: Tag) -> bool:
    match tag.name:
        case "button":
            return not (tag.find_parent(_HEADINGS) or tag.get_text().strip().endswith("?") or _is_in_a_sentence(tag))
        case "footer":
            return tag.find_parent(["article", "blockquote"]) is None
        case "a" if str(tag.get("href")).startswith("#") and tag.get_text().strip() in ("¶", "#", "§"):
            return True
    return tag.name in _NOT_CONTENT or tag.get("role") in _NOT_CONTENT_ROLES


def _is_in_a_sentence(tag: Tag) -> bool:
    return isinstance(before := tag.previous_sibling, str) and before.rstrip()[-1:].isalpha()
