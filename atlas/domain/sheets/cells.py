"""Reads a cell as text, a flag or a list. What cannot be read is a `ValueError`."""

import re
import unicodedata

_NOTHING = {"", "-", "–", "—", "n/a", "none", "null"}
_FLAGS = dict.fromkeys(["yes", "y", "true", "t", "1", "x", "✓", "ja", "wahr", "oui", "vrai"], True) | dict.fromkeys(
    ["no", "n", "false", "f", "0", "nein", "falsch", "non", "faux"], False
)


def is_nothing(cell: object) -> bool:
    return isinstance(cell, str) and cell.casefold() in _NOTHING


def as_text(cell: object) -> str:
    """Read a cell as text, though Excel keeps 1001 as 1001.0."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def as_flag(cell: object) -> bool:
    if (flag := _FLAGS.get(as_text(cell).casefold())) is None:
        raise ValueError(f"{cell!r} is neither yes nor no. Write one of those.")
    return flag


def as_list(cell: object, separators: str = ",;|\n") -> list[str]:
    return [part.strip() for part in re.split(f"[{re.escape(separators)}]", as_text(cell)) if part.strip()]


def normalised(cell: object) -> str:
    """Make spaces and digits ordinary, and drop the apostrophe that tells Excel to keep a cell as text."""
    return " ".join(unicodedata.normalize("NFKC", str(cell)).casefold().removeprefix("'").split())
