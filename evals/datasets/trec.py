"""Reads TREC's files of judgments and results."""

import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from atlas.errors import AtlasError
from knowledge.files import read_text


def read_qrels(path: Path) -> dict[str, dict[str, int]]:
    judgments: dict[str, dict[str, int]] = defaultdict(dict)
    for query, document, grade in _rows(path, "query iteration document grade", value_column=3):
        judgments[query][document] = int(grade)
    if not judgments:
        raise AtlasError(f"{path} holds no judgments. Give a TREC qrels file first, then the run.")
    return dict(judgments)


def read_run(path: Path) -> dict[str, list[str]]:
    """Read a run as trec_eval does, ignoring the rank column: by score, and ties by id, descending."""
    scores: dict[str, dict[str, float]] = defaultdict(dict)
    for query, document, score in _rows(path, "query Q0 document rank score", value_column=4):
        scores[query][document] = score
    return {query: sorted(found, key=lambda id: (found[id], id), reverse=True) for query, found in scores.items()}


def _rows(path: Path, form: str, value_column: int) -> Iterator[tuple[str, str, float]]:
    seen = set()
    for number, line in enumerate(read_text(path).split("\n"), 1):
        columns = line.split()
        if not columns or line.lstrip().startswith("#"):
            continue
        try:
            value = float(columns[value_column])
        except (IndexError, ValueError):
            value = math.nan
        is_grade = form.endswith("grade")
        if math.isnan(value) or (is_grade and (len(columns) > len(form.split()) or not value.is_integer())):
            raise AtlasError(f"{path}, line {number}: cannot read {line[:60]!r}. Write it as `{form}`.")
        if (columns[0], columns[2]) in seen:
            raise AtlasError(f"{path}, line {number}: {columns[2]} is listed twice for {columns[0]}. Remove one.")
        seen.add((columns[0], columns[2]))
        yield columns[0], columns[2], value
