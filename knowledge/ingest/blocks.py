"""Defines the shape that every kind of file is read into before it is chunked."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from knowledge.text import plain

Warn = Callable[[str], None]
"""Is told of each part of a file that was left out or may be misread, and what to do about it."""

TICKED, UNTICKED = "☒", "☐"


@dataclass(frozen=True)
class Heading:
    level: int
    text: str


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, or a list item with its marker."""

    text: str
    label: str = ""
    """The name of the tab or callout that it stands in."""

    @property
    def is_a_list_item(self) -> bool:
        return bool(re.match(r"(?:-|\d+\.) ", self.text))


@dataclass(frozen=True)
class Table:
    """Rows written as `| cell | cell |`."""

    header: str
    rows: tuple[str, ...]
    label: str = ""


Block = Heading | Paragraph | Table


@dataclass(frozen=True)
class Article:
    blocks: list[Block]
    fields: Mapping[Any, Any] = field(default_factory=dict)
    """Its front matter."""
    name: str = ""
    """What tells it from the file's other articles."""


def unheard(problem: str) -> None:
    """Stand in for a `Warn` where nobody is listening."""


def within(place: str, warn: Warn) -> Warn:
    return lambda problem: warn(f"{place}: {problem}")


def table_blocks(cells: Iterable[Sequence[str]]) -> list[Block]:
    """Make a table of rows of cells, of which the first is the header."""
    texts = ([plain(cell).replace("|", "/") for cell in row] for row in cells)
    rows = [f"| {' | '.join(row)} |" for row in texts if any(row)]
    return [Table(rows[0], tuple(rows[1:]))] if len(rows) > 1 else [Paragraph(row) for row in rows]
