"""Defines the shape that every kind of file is read into before it is chunked."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    level: int
    text: str


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, or a list item with its marker."""

    text: str


@dataclass(frozen=True)
class Table:
    """Rows written as `| cell | cell |`."""

    header: str
    rows: tuple[str, ...]


Block = Heading | Paragraph | Table
