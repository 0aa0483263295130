"""Reading a domain's files into typed values, with errors that name the file."""

import json
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from atlas.errors import AtlasError
from knowledge.errors import in_one_line
from knowledge.files import parse_yaml, read_text

T = TypeVar("T")


def load(path: Path, shape: type[T]) -> T:
    """A TOML, JSON or YAML file. Each stored format has a `format` number, which its shape checks."""
    data = _parse(path)
    try:
        return TypeAdapter(shape).validate_python(data)
    except ValidationError as error:
        if any(problem["loc"] == ("format",) and problem["type"] == "literal_error" for problem in error.errors()):
            raise AtlasError(f"{path} is in format {data['format']}, which is unknown here. Upgrade Atlas.") from error
        raise AtlasError(f"Mend {path}: {in_one_line(error)}") from error


def _parse(path: Path) -> Any:
    text = read_text(path)
    try:
        if path.suffix == ".toml":
            return tomllib.loads(text)
        return json.loads(text) if path.suffix == ".json" else parse_yaml(text, path)
    except ValueError as error:
        raise AtlasError(f"Mend {path}: {error}") from error
