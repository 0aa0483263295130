"""Prints the tour's headings and paragraphs."""

from atlas.cli.display import console, safe


def heading(text: str) -> None:
    console.print()
    console.rule(safe(text, "bold"), align="left")


def say(*paragraphs: str) -> None:
    for paragraph in paragraphs:
        console.print(safe(f"{paragraph}\n"))
