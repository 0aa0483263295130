"""Sums a run up by slice and layer. A case passes a layer unless `Result.failures` has a score of that layer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass

from evals.measures import LAYERS, Layer, Measure, decides_its_layer
from evals.results import Change, DraftResult, Result, Run, Values

_STRENGTHS = {"perfect": 1, "strong": 0.9, "middling": 0.7, "weak": 0}


@dataclass(frozen=True)
class Cell:
    passed: int
    cases: int
    lost: int = 0
    """How many of them passed in the baseline, and fail now."""
    won: int = 0

    @classmethod
    def of(cls, passes: Sequence[bool], changes: Iterable[Change] = ()) -> "Cell":
        now = {each.case: each.passes for each in changes}
        return cls(sum(passes), len(passes), len(now) - sum(now.values()), sum(now.values()))

    @classmethod
    def total(cls, cells: Sequence["Cell"]) -> "Cell":
        return cls(*map(sum, zip(*map(astuple, cells), strict=True)))

    @property
    def share(self) -> float:
        return self.passed / self.cases

    @property
    def strength(self) -> str:
        return next(name for name, least in _STRENGTHS.items() if self.share >= least)

    def __str__(self) -> str:
        return f"{self.passed}/{self.cases}"


@dataclass(frozen=True)
class Row:
    slice: str
    whole: Cell
    """The cases that pass every layer."""
    layers: dict[Layer, Cell]


def row_of(slice: str, graded: Sequence[Result | DraftResult], changes: Iterable[Change] = ()) -> Row:
    passes: dict[Layer, list[bool]] = defaultdict(list)
    for each in graded:
        for layer, passed in each.by_layer.items():
            passes[layer].append(passed)
    names = {each.name for each in graded}
    own = [each for each in changes if each.case in names]
    cells = {it: Cell.of(passes[it], (each for each in own if each.layer == it)) for it in LAYERS if it in passes}
    return Row(slice, Cell.of([not each.fails for each in graded if each.by_layer or each.fails]), cells)


def rows(run: Run) -> list[Row]:
    """Give a row for each slice in which anything was graded, the weakest first."""
    every = [row_of(slice, graded, run.changes) for slice, graded in run.by_slice.items()]
    return sorted(
        (row for row in every if row.whole.cases), key=lambda row: (row.whole.share, -row.whole.cases, row.slice)
    )


def shares(run: Run) -> dict[str, float]:
    plain = row_of("", [result for result in run.results if result.case.is_plain])
    return {layer: cell.share for layer, cell in plain.layers.items()}


def grid(values: Values) -> dict[str, dict[Layer, list[float]]]:
    """Sum a baseline up. It keeps values and not their kinds, so one measure stands for each layer."""
    by_slice: dict[str, dict[Layer, list[float]]] = {slice: {} for slice in values}
    for slice, measures in values.items():
        for key, cases in measures.items():
            if cases and decides_its_layer(measure := Measure.from_key(key)):
                by_slice[slice].setdefault(measure.layer, []).extend(cases.values())
    return by_slice
