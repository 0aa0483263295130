"""Text files as people really save them."""

import codecs
from pathlib import Path
from typing import Any

import yaml

from knowledge.errors import KnowledgeError


def decode(data: bytes) -> str:
    """The same text whatever the byte-order mark, Windows encoding or line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise KnowledgeError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def parse_yaml(text: str, origin: Path) -> Any:
    try:
        return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        raise KnowledgeError(f"{origin} is not valid YAML: {' '.join(str(error).split())}") from error
