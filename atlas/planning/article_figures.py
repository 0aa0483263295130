"""Reads the figures in a passage, each with the words that say what it is for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import pairwise

from atlas.parsing.values import BARE_NUMBER, Span, ValueReader
from atlas.understanding.mentions import UNIT_OF_TIME, unit_of_time
from knowledge.text import sentences
from oracle.calculations import Figure
from oracle.facts import Amount

_A_UNIT = rf"\b(?:an?|per|each|every) (?:extra |full )?{UNIT_OF_TIME}"
_RATE = re.compile(rf"(?i){_A_UNIT}")
_RATE_RIGHT_AFTER = re.compile(rf"(?i) (?:(?:of \w+|off|for|extra|more|down) )?{_A_UNIT}")
_AN_EXAMPLE = re.compile(r"(?i)\bfor (?:example|instance)\b")
_BETWEEN_FIGURES = re.compile(r",? (?:and|or|but) |[,;] ")
_SECTIONS_KEPT = 2000


@dataclass(frozen=True)
class ArticleFigure:
    figure: Figure
    text: str
    """The article's title, with the figure's clause, or with its row's name and its column's heading."""
    row: str
    before: str


@lru_cache(_SECTIONS_KEPT)
def figures_in(section: tuple[tuple[str, str, str], ...], reader: ValueReader, today: date) -> list[ArticleFigure]:
    """Read one section's chunks, each an id, a title and a text. "Prices are per minute" holds for a whole table."""
    prose = (each for _, _, text in section for each in sentences(text) if not re.search(r"[\d|]", each))
    caption, found = " ".join([section[0][1], *prose]), []
    for id, title, text in section:
        for line, row, column, label in _lines(text):
            spans = [] if _AN_EXAMPLE.search(line) else reader.read(line, today)
            for span in spans:
                if isinstance(span.value, Amount) and span.type != BARE_NUMBER:
                    rate = _RATE_RIGHT_AFTER.match(line, span.end) or _RATE.search(row and f"{column} {caption}")
                    per, words = unit_of_time(rate["unit"]) if rate else None, label or title.partition(" > ")[0]
                    figure = Figure(amount=span.value, source=id, words=f'"{words}"', per=per)
                    about = f"{title}: {label} {_clause(line, span, spans)}"
                    found.append(ArticleFigure(figure, about, row, line[: span.start]))
    return found


def _clause(line: str, span: Span, spans: list[Span]) -> str:
    """Give an amount's own part of a sentence that has several of one quantity."""
    alike = pairwise(each for each in spans if each.type == span.type)
    joints = [it.end() for one, other in alike for it in [*_BETWEEN_FIGURES.finditer(line, one.end, other.start)][-1:]]
    start = max((place for place in joints if place <= span.start), default=0)
    return line[start : min((place for place in joints if place > span.start), default=len(line))]


def _lines(text: str) -> Iterator[tuple[str, str, str, str]]:
    """Give each sentence and each cell. A cell comes with its row's name, its column's heading, and its label."""
    headings: list[str] = []
    for line in text.splitlines():
        if not line.startswith("|"):
            headings = []
            yield from ((sentence, "", "", "") for sentence in sentences(line))
            continue
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        names = [each for each in cells[:-1] if not each.isupper() and not re.match(r"\W?\d+\b", each)]
        has_several_figures = sum(bool(re.search(r"\d", each)) for each in cells[1:]) > 1
        for heading, cell in list(zip(headings, cells, strict=False))[1:]:
            row = next((each for each in names if each != cell), cells[0])
            yield cell, row, heading, f"{row}, {heading}" if has_several_figures else row
        headings = headings or cells
