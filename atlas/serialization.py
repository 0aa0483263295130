"""Reads files into typed values and writes them, with errors that name the file."""

import json
import os
import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from atlas.errors import AtlasError
from knowledge.errors import in_one_line
from knowledge.files import parse_yaml, read_text, too_deep

T = TypeVar("T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def load(path: Path, shape: type[T]) -> T:
    """Load a TOML, JSON or YAML file. Each stored format has a `format` number, which its shape checks."""
    data = _parse(path)
    if isinstance(data, dict) and isinstance(number := data.get("format"), str) and re.fullmatch("[0-9]{1,4}", number):
        data["format"] = int(number)
    try:
        return cast(T, _adapter(shape).validate_python(data))
    except ValidationError as error:
        if any(problem["loc"] == ("format",) and problem["type"] == "literal_error" for problem in error.errors()):
            raise AtlasError(f"{path} is in format {data['format']}, which is unknown here. Upgrade Atlas.") from error
        raise AtlasError(f"Fix {path}: {in_one_line(error)}") from error


def _parse(path: Path) -> Any:
    text = read_text(path)
    try:
        if path.suffix == ".toml":
            return tomllib.loads(text)
        return json.loads(text) if path.suffix == ".json" else parse_yaml(text, path)
    except ValueError as error:
        raise AtlasError(f"Fix {path}: {error}") from error
    except RecursionError:
        raise too_deep(path) from None


def load_lines(path: Path, shape: type[T]) -> list[T]:
    """Load a JSON Lines file."""
    return [parse_line(line, shape, place) for place, line in numbered_lines(read_text(path), path)]


def numbered_lines(text: str, origin: Path | str) -> list[tuple[str, str]]:
    """List each line that is not blank, after its place."""
    return [(f"{origin}, line {number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def parse_line(line: str, shape: type[T], place: str) -> T:
    try:
        return cast(T, _adapter(shape).validate_json(line))
    except ValidationError as error:
        raise AtlasError(f"Fix {place}: {in_one_line(error)}") from error


def save(path: Path, text: str) -> None:
    """Write a file, so that it is either as it was or whole, however the process ends."""
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(text, encoding="utf-8", newline="\n")
        unfinished.replace(path)
    except OSError as error:
        raise AtlasError(f"Cannot write {path}: {error.strerror}. Choose a folder that you can write to.") from error


def slug(text: str) -> str:
    """Make a name that is safe as a file's, in small ASCII letters, digits and dashes. It may be empty."""
    return "-".join(re.findall(r"[a-z0-9]+", text.casefold()))
