"""Reads text files as people really save them."""

import re
import zipfile
from pathlib import Path
from typing import Any

import yaml
from bs4.dammit import UnicodeDammit

from knowledge.errors import KnowledgeError

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_NESTING = 100


def decode(data: bytes, declared: str | None = None) -> str:
    """Turn bytes into text with Unix line ends. `declared` is the encoding that a web page says it is in."""
    encodings = ["utf-8", declared or "windows-1252", "windows-1252"]
    # As in a browser, a page that says it is Latin-1 or UTF-16 is not taken at its word.
    text = UnicodeDammit(data, user_encodings=encodings, exclude_encodings=["iso-8859-1", "latin1", "utf-16"])
    return re.sub(r"\r\n?", "\n", text.unicode_markup or "")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error


def require_small(path: Path) -> None:
    """Refuse a file past the limit. Word and Excel files are archives, so a small one can unpack to any size."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise KnowledgeError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB. Split it.")
        if path.suffix.lower() in (".docx", ".xlsx", ".xlsm"):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise KnowledgeError(
                        f"{path} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB. Split it."
                    )
    except zipfile.BadZipFile as error:
        raise KnowledgeError(f"{path} is damaged, or locked with a password. Save it again, without one.") from error
    except OSError as error:
        raise _unreadable(path, error) from error


def parse_yaml(text: str, origin: Path) -> Any:
    try:
        return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        raise KnowledgeError(f"{origin} is not valid YAML: {' '.join(str(error).split())}") from error


def too_deep(origin: Path) -> KnowledgeError:
    return KnowledgeError(f"{origin} is nested too deeply: the limit is {MAX_NESTING} levels. Flatten it.")


def _unreadable(path: Path, error: OSError) -> KnowledgeError:
    return KnowledgeError(f"Cannot read {path}: {error.strerror}. Check the path.")
