"""Defines a table as plain rows, which each format draws in its own way."""

from collections.abc import Iterable
from dataclasses import dataclass

from evals.measures import Measure
from evals.results import Result


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""


def values(results: Iterable[Result], measure: Measure) -> list[float]:
    return [value for result in results if (value := result.value(measure)) is not None]


def passed(results: Iterable[Result], measure: Measure) -> str:
    graded = values(results, measure)
    return f"{sum(graded):.0f}/{len(graded)}" if graded else ""
