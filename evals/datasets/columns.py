"""Reads tables of questions and answers under Atlas's column names, or under those of ragas and deepeval."""

import ast
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from atlas.domain.sheets.rows import SUFFIXES, read_sheet
from atlas.errors import AtlasError
from atlas.serialization import numbered_lines, parse_line
from knowledge.errors import in_one_line
from knowledge.files import read_text

M = TypeVar("M", bound=BaseModel)
Aliases = Mapping[str, Sequence[str]]
"""For each field, the columns that may hold it. The first that is filled in is taken."""

QUESTION = ("question", "user_input", "input")
ANSWER = ("answer", "response", "actual_output")
RETRIEVED = ("retrieved_contexts", "retrieval_context", "contexts")
REFERENCE = ("reference", "expected_output", "ground_truth")
_LISTS = (*RETRIEVED, "retrieved_context_ids", "reference_contexts", "tools_called", "expected_tools")


def renamed(row: Mapping[str, Any], aliases: Aliases) -> dict[str, Any]:
    """Give each field its own name. Both libraries write the columns that they do not use as null."""
    row = {name: listed(value) if name in _LISTS else value for name, value in row.items()}
    found = {field: [row[name] for name in names if row.get(name) is not None] for field, names in aliases.items()}
    return {name: value for name, value in row.items() if name not in aliases} | {
        field: values[0] for field, values in found.items() if values
    }


def listed(given: Any) -> Any:
    """Read a list that was saved as one text: ragas writes it as Python does, and deepeval joins it with bars."""
    if not isinstance(given, str):
        return given
    for read in (json.loads, ast.literal_eval) if given.startswith("[") else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if isinstance(entries := read(given), list):
                return entries
    return [entry for entry in given.split("|") if entry.strip()]


def json_rows(path: Path) -> list[tuple[str, dict[str, Any]]]:
    """Read JSON Lines or one JSON array. Each row comes after its place."""
    text = read_text(path)
    if not text.lstrip().startswith("["):
        return [(place, parse_line(line, dict[str, Any], place)) for place, line in numbered_lines(text, path)]
    return [(f"{path}, entry {n}", row) for n, row in enumerate(parse_line(text, list[dict[str, Any]], str(path)), 1)]


def load_rows(path: Path, shape: type[M], aliases: Aliases) -> list[tuple[str, M]]:
    """Read JSON or a spreadsheet, in which a blank cell is a value that was not given."""
    if path.suffix.lower() in SUFFIXES:
        sheet = read_sheet(path, [*shape.model_fields, *(name for names in aliases.values() for name in names)])
        rows = [(f"{path}, row {it.number}", {k: v for k, v in it.cells.items() if v != ""}) for it in sheet.rows]
    else:
        rows = json_rows(path)
    return [(place, _validated(renamed(row, aliases), shape, aliases, place)) for place, row in rows]


def _validated(row: dict[str, Any], shape: type[M], aliases: Aliases, place: str) -> M:
    for name, field in shape.model_fields.items():
        if field.is_required() and name not in row:
            raise lacking(place, name, aliases)
    try:
        return shape.model_validate(row)
    except ValidationError as error:
        raise AtlasError(f"Fix {place}: {in_one_line(error)}") from error


def lacking(place: str, field: str, aliases: Aliases) -> AtlasError:
    return AtlasError(f"Fix {place}: it has no {field}. Give it one of {', '.join(aliases.get(field, [field]))}.")
