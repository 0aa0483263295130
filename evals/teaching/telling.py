"""Prints the tour's headings, paragraphs and small tables."""

from collections.abc import Sequence

from rich import box
from rich.table import Table

from atlas.cli.display import console, safe


def heading(text: str) -> None:
    console.print()
    console.rule(safe(text, "bold"), align="left")


def subheading(text: str) -> None:
    console.print(safe(f"{text}\n", "bold cyan"))


def command(line: str) -> None:
    console.print(safe(f"    {line}\n", "bold"), soft_wrap=True)


def tabulate(header: Sequence[str], *rows: Sequence[object]) -> None:
    table = Table(*header, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows:
        table.add_row(*(safe(f"{cell:.2f}" if isinstance(cell, float) else str(cell)) for cell in row))
    console.print(table, "")


def say(*paragraphs: str) -> None:
    for paragraph in paragraphs:
        console.print(safe(f"{paragraph}\n"))
