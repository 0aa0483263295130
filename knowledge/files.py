"""Reads text files as people really save them."""

import logging
import re
import zipfile
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from bs4.dammit import UnicodeDammit

from knowledge.errors import KnowledgeError

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_CHARACTERS = 5_000_000
MAX_NESTING = 100
YAML_SUFFIXES = (".yaml", ".yml")

# As in "locker #12". A comment that is meant as one has a space after its mark.
_CUT_SHORT = re.compile(r"[ \t]+#(?:[^\s#]| \d).*")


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


def require_short(characters: int, path: Path) -> None:
    if characters > MAX_CHARACTERS:
        raise KnowledgeError(f"{path} is over the limit of {MAX_CHARACTERS:,} characters. Split it.")


def yaml_files(folder: Path) -> list[Path]:
    """List a folder's YAML files, whichever way their extension is spelt."""
    return [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in YAML_SUFFIXES]


def yaml_file(folder: Path, stem: str) -> Path:
    """Find the YAML file of this name. If there is none, give the path that it would have."""
    found = [path for path in yaml_files(folder) if path.stem.lower() == stem]
    if len(found) > 1:
        raise KnowledgeError(f"{folder} has both {found[0].name} and {found[1].name}. Remove one.")
    return found[0] if found else folder / f"{stem}.yaml"


class _Loader(SafeLoader):
    """Refuses a repeated key, of which PyYAML would keep only the last value."""

    def construct_document(self, node: yaml.Node) -> Any:
        waiting, visited = [node], set()
        while waiting:
            if (each := waiting.pop()) in visited or isinstance(each, yaml.ScalarNode):
                continue
            visited.add(each)
            if isinstance(each, yaml.SequenceNode):
                waiting += each.value
                continue
            keys: set[Hashable] = set()
            for key, value in each.value:
                if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                    if key.value in keys:
                        raise ValueError(f"line {key.start_mark.line + 1} repeats the key {key.value!r}. Remove one.")
                    keys.add(key.value)
                waiting.append(value)
        return super().construct_document(node)


def parse_yaml(text: str, origin: Path) -> Any:
    try:
        data = yaml.load(text, Loader=_Loader)
    except (yaml.YAMLError, ValueError) as error:
        raise KnowledgeError(f"{origin} is not valid YAML: {' '.join(str(error).split())}") from error
    if _CUT_SHORT.search(text):
        _warn_of_values_cut_short(text, origin)
    return data


@cache
def warn_once(problem: str) -> None:
    """Warn on standard error, however many times a command reads the file."""
    logging.getLogger(__name__).warning("Warning: %s", "".join(filter(str.isprintable, problem)))


def _warn_of_values_cut_short(text: str, origin: Path) -> None:
    lines = text.split("\n")
    tokens = yaml.scan(text, Loader=_Loader)
    for token in (each for each in tokens if isinstance(each, yaml.ScalarToken) and each.plain):
        end = token.end_mark
        if end.line < len(lines) and (lost := _CUT_SHORT.match(lines[end.line], end.column)):
            warn_once(
                f"{origin}, line {end.line + 1}: YAML takes {lost[0].strip()!r} for a comment, and reads only "
                f"{token.value!r}. Put the whole value in quotes."
            )


def too_deep(origin: Path) -> KnowledgeError:
    return KnowledgeError(f"{origin} is nested too deeply: the limit is {MAX_NESTING} levels. Flatten it.")


def _unreadable(path: Path, error: OSError) -> KnowledgeError:
    return KnowledgeError(f"Cannot read {path}: {error.strerror}. Check the path.")
