"""Gets each page's boxes from pdfplumber, which finds the words and the tables that have rules."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from knowledge.ingest.blocks import Warn
from knowledge.ingest.pdf.boxes import GUTTER, LARGER, LIST_MARKER, Box, Row, merged, rows_of

if TYPE_CHECKING:
    from pdfplumber.page import Page
    from pdfplumber.table import Table

_SPACE = 0.15
_INDENT_AFTER_A_MARKER = 3.5
_THICKEST_RULE = 2.5
_SNAP = 3
_WORDS_OF_A_CAPTION = 15
_UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)|\ufffd")
# Fonts map some glyphs to look-alikes of the letters that were typed: ligatures, radicals and Arabic's joined forms.
_LOOK_ALIKES = re.compile("[\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff\ufb1d-\ufefc]")


def boxes_on(page: "Page", warn: Warn) -> list[Box]:
    from pdfplumber.utils.text import extract_words

    level = page.filter(lambda each: _is_shown_level(each, page))
    if any(not _is_level(char) and char["text"].strip() for char in page.chars):
        warn("text that is set at an angle was left out. Turn the page, unless that is only a watermark.")
    # Bold is sometimes made by drawing a letter twice. pdfplumber's own `dedupe_chars` takes quadratic time.
    found = extract_words([*_once(level.chars)], x_tolerance_ratio=_SPACE, extra_attrs=["size", "fontname"])
    words = [
        Box(each["text"], each["x0"], each["x1"], each["top"], each["bottom"], each["size"], _is_bold(each))
        for each in found
        if each["size"] > 0
    ]
    for problem in _problems(page, words):
        warn(problem)
    tables = []
    for table in level.find_tables() if level.edges else []:
        if box := _ruled_table(table, words, level.horizontal_edges):
            tables.append(box)
            words = [word for word in words if not _is_in(word, table.bbox)]
    return [*tables, *(box for row in rows_of(words) for box in _runs(row) if box.text)]


def _once(chars: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    drawn: set[tuple[str, int, int]] = set()
    for char in chars:
        text, across, down = char["text"], round(char["x0"] * 2), round(char["top"])
        if drawn.isdisjoint((text, across + shift, down) for shift in (-1, 0, 1)):
            drawn.add((text, across, down))
            yield char


def _problems(page: "Page", words: list[Box]) -> Iterator[str]:
    pictured = sum(image["width"] * image["height"] for image in page.images)
    if pictured > page.width * page.height / 2 and len(words) < _WORDS_OF_A_CAPTION:
        yield "it is a picture, so any text in it was not read. If it is a scan, give the file a transcript."
    if any(_UNKNOWN_GLYPH.search(word.text) for word in words if len(_UNKNOWN_GLYPH.sub("?", word.text)) > 1):
        yield "a font does not say which letters it draws, so some are missing. Export the file again."
    if any(_RIGHT_TO_LEFT.search(word.text) for word in words):
        yield "right-to-left text may be out of order. Use the file that the PDF was made from."


def _is_shown_level(drawn: dict[str, Any], page: "Page") -> bool:
    if drawn["object_type"] == "char":
        left, top, right, bottom = page.bbox
        return _is_level(drawn) and left <= drawn["x1"] and drawn["x0"] <= right and top <= drawn["bottom"] <= bottom
    # The sides of a shaded area are no rules.
    return bool(drawn.get("stroke")) or min(drawn["width"], drawn["height"]) <= _THICKEST_RULE


def _is_level(char: dict[str, Any]) -> bool:
    along, up, *_ = char["matrix"]
    return bool(abs(up) <= abs(along) / 10)


def _is_bold(word: dict[str, Any]) -> bool:
    return "bold" in str(word["fontname"]).lower()


def _runs(words: Row) -> Iterator[Box]:
    """Join a line's words, up to each gap that could part two columns."""
    run = words[:1]
    for before, word in pairwise(words):
        is_a_marker = len(run) == 1 and (LIST_MARKER.fullmatch(before.text) or _UNKNOWN_GLYPH.fullmatch(before.text))
        if word.left - before.right < (_INDENT_AFTER_A_MARKER if is_a_marker else GUTTER) * min(word.size, before.size):
            run.append(word)
        else:
            yield _run(run)
            run = [word]
    yield _run(run)


def _run(words: Row) -> Box:
    text = words[0].text
    for before, word in pairwise(words):
        if word.text.isdecimal() and word.size * LARGER < before.size and word.bottom < before.bottom - before.size / 5:
            # "£25" with a footnote is not £251.
            is_a_power = word.text in ("2", "3") and re.search(r"(?:\b|\d)(?:[kcm]?m|ft)$", text)
            text += {"2": "²", "3": "³"}[word.text] if is_a_power else f"[{word.text}]"
        else:
            text += " " * (word.left - before.right > _SPACE * before.size) + word.text
    if len(_RIGHT_TO_LEFT.findall(text)) > len(text) / 2:
        # It is drawn from the left, and its figures and Latin words are the right way round already.
        text = re.sub(r"[0-9A-Za-z]+(?:[ .,:/-][0-9A-Za-z]+)*", lambda found: found[0][::-1], text[::-1])
    text = _UNKNOWN_GLYPH.sub("\ufffd", re.sub(r"^\(cid:\d+\) ", "• ", text))
    return merged(words, _LOOK_ALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text))


def _ruled_table(table: "Table", words: list[Box], rules: list[dict[str, Any]]) -> Box | None:
    """Read a grid, with a merged cell repeated wherever it reaches. A frame, or part of a table, gives None."""
    left, top, right, bottom = table.bbox
    inside = [word for word in words if _is_in(word, table.bbox)]
    beside = [rule for rule in rules if top < rule["top"] < bottom and rule["x0"] <= right and left <= rule["x1"]]
    has_open_sides = any(rule["x0"] < left - 3 * _SNAP or rule["x1"] > right + 3 * _SNAP for rule in beside)
    lefts, tops = (sorted({cell[side] for cell in table.cells}) for side in (0, 1))
    if not inside or has_open_sides or min(len(lefts), len(tops)) < 2:
        return None
    grid = [["" for _ in lefts] for _ in tops]
    for cell in table.cells:
        text = "\n".join(_run(row).text for row in rows_of(word for word in inside if _is_in(word, cell)))
        for row in (grid[n] for n, y in enumerate(tops) if cell[1] <= y < cell[3]):
            row[:] = [text if cell[0] <= x < cell[2] else old for x, old in zip(lefts, row, strict=True)]
    # With rules only between its columns and under its header, all of a table's rows are in one.
    if len(grid) == 2 and len(lines := {cell.count("\n") for cell in grid[1]}) == 1 and min(lines) > 1:
        return None
    if len(grid) > 2 and len({*grid[0]}) > 1 and any(a and a == b for a, b in pairwise(grid[0])):
        # "Fee" over "Monthly" and "Yearly".
        grid[:2] = [[" ".join(dict.fromkeys(pair)) for pair in zip(*grid[:2], strict=True)]]
    whole = merged(inside)
    return Box(whole.text, left, right, top, bottom, whole.size, merged(rows_of(inside)[0]).is_bold, grid)


def _is_in(word: Box, area: tuple[float, float, float, float]) -> bool:
    return area[0] <= (word.left + word.right) / 2 < area[2] and area[1] <= word.middle < area[3]
