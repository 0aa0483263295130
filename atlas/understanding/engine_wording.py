"""Loads the examples that every domain shares: dialogue acts, emergencies, and what only looks like one."""

from functools import cache
from pathlib import Path

from atlas.serialization import load

_FOLDER = Path(__file__).with_name("wording")


@cache
def labelled(*names: str) -> list[tuple[str, str]]:
    """List each line of these files, with its label."""
    files = [load(_FOLDER / f"{name}.yaml", dict[str, list[str]]) for name in names]
    return [(text, label) for file in files for label, texts in file.items() for text in texts]
