"""Runs `--batch`, which reads JSON Lines and prints one JSON line for each, in order."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import typer
from pydantic import BaseModel, ConfigDict

from atlas.cli.common import COULD_NOT_RUN, complain, print_json
from atlas.errors import USER_ERRORS, AtlasError
from atlas.serialization import numbered_lines, parse_line
from knowledge.files import decode, read_text


class BatchLine(BaseModel):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    customer: str | None = None


class QuestionLine(BatchLine):
    question: str


class DraftLine(BatchLine):
    draft: str
    question: str | None = None
    receipts: list[str] | None = None
    tool_results: list[str] | None = None


L = TypeVar("L", bound=BatchLine)


def run_batch(path: Path, shape: type[L], handle: Callable[[L], BaseModel]) -> None:
    """Handle each line. A bad one gives `{"error": ...}` in its place, so the others stay lined up."""
    text = decode(sys.stdin.buffer.read()) if str(path) == "-" else read_text(path)
    failed = False
    for place, line in numbered_lines(text, path):
        try:
            print_json(handle(parse_line(line, shape, place)).model_dump(mode="json"))
        except USER_ERRORS as error:
            failure = error if place in str(error) else AtlasError(f"{place}: {error}")
            complain(failure)
            print_json({"error": str(failure)})
            failed = True
    if failed:
        raise typer.Exit(COULD_NOT_RUN)
