"""Reads a Word file as blocks.

mammoth keeps hidden text, moves a row that starts late to the left, and starts a resumed list again at 1. It has no
option for any of these, so the file is rewritten in memory first.
"""

import io
import re
import zipfile
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from knowledge.errors import KnowledgeError
from knowledge.files import require_short
from knowledge.ingest.blocks import Block, Warn
from knowledge.ingest.markup import html_blocks
from knowledge.ingest.word.numbering import Numbering
from knowledge.ingest.word.styles import Styles, is_on, value

_REWRITTEN = re.compile(r"word/(document|footnotes|endnotes|styles|numbering)\d*\.xml")
_UNREAD = {
    "altChunk": "an embedded document",
    "OLEObject": "an embedded object",
    "oMath": "an equation",
    "chart": "a chart",
    "relIds": "a SmartArt diagram",
}


def word_blocks(path: Path, warn: Warn) -> list[Block]:
    import mammoth

    try:
        only_alt_text = mammoth.images.img_element(lambda _: {})
        html = mammoth.convert_to_html(
            _as_shown(path, warn), style_map="p.Title => h1:fresh", convert_image=only_alt_text
        )
    except (RecursionError, KnowledgeError):
        raise
    except Exception as error:
        raise KnowledgeError(f"{path} is not a readable Word file ({type(error).__name__}). Save it again.") from error
    return html_blocks(html.value, warn)


def _as_shown(path: Path, warn: Warn) -> io.BytesIO:
    rewritten, parser = io.BytesIO(), etree.XMLParser(resolve_entities=False, huge_tree=True)
    with zipfile.ZipFile(path) as archive, zipfile.ZipFile(rewritten, "w") as copy:
        names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
        parts = {name: etree.fromstring(archive.read(name), parser) for name in names if _REWRITTEN.fullmatch(name)}
        require_short(sum(len(each.text or "") for part in parts.values() for each in part.iter("{*}t")), path)
        by_kind = {etree.QName(part).localname: part for part in parts.values()}
        styles = Styles(by_kind.pop("styles", None))
        lists = by_kind.pop("numbering", None)
        for part in by_kind.values():
            _remove_unseen(part, styles)
            _write_markers(part, Numbering(lists, styles), styles)
            _fill_late_rows(part)
            for name, thing in _UNREAD.items():
                if part.find(f".//{{*}}{name}") is not None:
                    warn(f"{thing} was left out. Write what it says as text.")
        if lists is not None:
            # The markers are now text, so mammoth must not add its own.
            lists.clear()
        for name in names:
            copy.writestr(name, etree.tostring(parts[name]) if name in parts else archive.read(name))
    return rewritten


def _remove_unseen(part: Element, styles: Styles) -> None:
    for run in list(part.iter("{*}r")):
        if _is_hidden(run, styles):
            # The marks at a field's ends stay, since the field may go on in text that is shown.
            run[:] = [child for child in run if child.tag.endswith("}fldChar")]
    for control in list(part.iter("{*}sdt")):
        # As in "Click here to enter text".
        if is_on(value(control, "sdtPr/showingPlcHdr")):
            for text in control.iter("{*}t"):
                text.text = ""
    for row in part.iter("{*}tr"):
        if is_on(value(row, "trPr/hidden")):
            for text in row.iter("{*}t"):
                text.text = ""


def _is_hidden(run: Element, styles: Styles) -> bool:
    paragraph, table = (next(run.iterancestors(f"{{*}}{name}"), None) for name in ("p", "tbl"))
    applied = (value(run, "rPr/rStyle"), value(paragraph, "pPr/pStyle"), value(table, "tblPr/tblStyle"))
    # mammoth leaves out text with a single line through it, but not with a double one.
    return is_on(value(run, "rPr/dstrike")) or any(is_on(styles.value(run, each, "rPr/vanish")) for each in applied)


def _write_markers(part: Element, numbering: Numbering, styles: Styles) -> None:
    for paragraph in list(part.iter("{*}p")):
        has_text = any(text.text for text in paragraph.iter("{*}t"))
        style = value(paragraph, "pPr/pStyle")
        is_gone = any(is_on(value(paragraph, f"pPr/rPr/{mark}")) for mark in ("vanish", "del", "moveFrom"))
        is_gone |= is_on(styles.value(paragraph, style, "rPr/vanish"))
        # A text box is saved twice, the second time for older programs.
        if (is_gone and not has_text) or next(paragraph.iterancestors("{*}Fallback"), None) is not None:
            continue
        marker = numbering.marker(paragraph)
        # A heading's number stays out of its chunks' ids, so that adding a section leaves the others alone.
        is_a_heading = (styles.value(paragraph, style, "name") or "").lower().startswith("heading")
        if marker and has_text and not is_a_heading:
            run = _new(paragraph, "r")
            run.append(_new(paragraph, "t"))
            run[0].text = f"{marker} "
            paragraph.insert(1, run)


def _fill_late_rows(part: Element) -> None:
    """Give a row an empty cell for each column that it skips at its start or its end."""
    for row in part.iter("{*}tr"):
        before, after = (min(int(value(row, f"trPr/{side}") or 0), 63) for side in ("gridBefore", "gridAfter"))
        row[:] = [*(_new(row, "tc") for _ in range(before)), *row, *(_new(row, "tc") for _ in range(after))]


def _new(beside: Element, name: str) -> Element:
    return beside.makeelement(f"{{{etree.QName(beside).namespace}}}{name}")
