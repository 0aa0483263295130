"""Puts into words what a page shows by layout or by pictures: a tab's label, a tick box, an icon in a table."""

import re
from collections.abc import Iterator
from html import escape

from bs4 import BeautifulSoup, Tag

from knowledge.ingest.blocks import TICKED, UNTICKED
from knowledge.text import plain

LABEL = "data-atlas-label"
"""The attribute that holds the name of a tab or a callout."""
ICON = "data-atlas-icon"
"""The attribute that holds what a cell's icon means. It is empty where nothing says."""

_ICON_NAMES = {
    "No": re.compile(r"(?<![a-z])(?:x|xmark|times|cross|close|cancel|clear|no|ban|unchecked)(?![a-z])"),
    "Yes": re.compile(r"(?<![a-z])(?:check|checkmark|tick|yes|done)(?![a-z])"),
}
_EMOJI_CODE = re.compile(r":[a-z][\w-]*:")
_TABS = "[role=tab], [data-toggle=tab], [data-bs-toggle=tab], .tabbed-labels > label, .tabbed-set > label"
_PANELS = "[role=tabpanel], .tab-pane, .tabbed-block, .tabbed-set:not(.tabbed-alternate) > .tabbed-content"


def labelled(label: str) -> str:
    return f'<div {LABEL}="{escape(label)}">'


def spell_out(page: BeautifulSoup) -> None:
    """Call it before what is unseen is removed, since icons and tabs' buttons go with that."""
    for box in page.select("input[type=checkbox], .checkbox-on, .checkbox-off"):
        # A box with a `for` label and no name is how a page folds a menu or an answer.
        if not (box.has_attr("hidden") or "toggle" in str(box.get("class"))):
            is_ticked = box.has_attr("checked") or "checkbox-on" in box.get_attribute_list("class")
            box.replace_with(f"{TICKED if is_ticked else UNTICKED} ")
    for title in page.select(".admonition > .admonition-title"):
        if callout := title.parent:
            callout[LABEL] = plain(title.extract().get_text())
    for tab, panel in list(_tabs_and_panels(page)):
        panel[LABEL], panel["role"] = plain(tab.extract().get_text()), "tabpanel"
    for cell in page(["td", "th"]):
        _name_icon(cell)


def _tabs_and_panels(page: BeautifulSoup) -> Iterator[tuple[Tag, Tag]]:
    """Pair them by the ids that link them, or else in order within the nearest element that holds both."""
    if not (panels := page.select(_PANELS)):
        return
    tabs = page.select(_TABS)
    linked = {
        str(tab.get(name)).lstrip("#"): tab for tab in tabs for name in ("href", "data-bs-target", "aria-controls")
    }
    by_id = {tab.get("id"): tab for tab in tabs if tab.get("id")}
    waiting: dict[int, list[Tag]] = {}
    for tab in tabs:
        for ancestor in tab.parents:
            waiting.setdefault(id(ancestor), []).append(tab)
    taken: set[int] = set()
    for panel in panels:
        nearby = next((waiting[id(ancestor)] for ancestor in panel.parents if id(ancestor) in waiting), [])
        in_order = next((tab for tab in nearby if id(tab) not in taken), None)
        if own := linked.get(str(panel.get("id", "?"))) or by_id.get(panel.get("aria-labelledby")) or in_order:
            taken.add(id(own))
            yield own, panel


def _name_icon(cell: Tag) -> None:
    if _EMOJI_CODE.fullmatch(text := cell.get_text().strip()):
        cell.string = _meaning_of(text) or text
    icons = [tag for tag in cell(True) if not tag.has_attr("hidden")]
    said = [str(tag.get(name, "")) for tag in (*icons, cell) for name in ("alt", "aria-label", "title")]
    said += [tag.get_text() for tag in icons if tag.name == "title"]
    files = [str(tag.get(name, "")).rpartition("/")[2] for tag in icons for name in ("src", "href", "xlink:href")]
    classes = [
        str(name) for tag in icons if tag.name in ("i", "span", "svg") for name in tag.get_attribute_list("class")
    ]
    ligatures = [tag.get_text() for tag in icons if "material-" in str(tag.get("class"))]
    meaning = next(filter(None, map(plain, said)), "") or _meaning_of(" ".join([*files, *classes, *ligatures]))
    if meaning or any(tag.name in ("img", "svg") or (tag.name == "i" and tag.get("class")) for tag in icons):
        cell[ICON] = meaning


def _meaning_of(icon_name: str) -> str:
    meanings = [word for word, names in _ICON_NAMES.items() if names.search(icon_name.lower())]
    return meanings[0] if len(meanings) == 1 else ""
