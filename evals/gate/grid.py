"""Sums a run up: for each slice and layer, the scores that say whether its cases got through."""

from statistics import fmean

from evals.measures import LAYERS, Layer, Measure, decides_its_layer
from evals.results import Run, Values


def grid(values: Values) -> dict[str, dict[Layer, list[float]]]:
    rows: dict[str, dict[Layer, list[float]]] = {slice: {} for slice in values}
    for slice, measures in values.items():
        for key, cases in measures.items():
            if cases and decides_its_layer(measure := Measure.from_key(key)):
                rows[slice].setdefault(measure.layer, []).extend(cases.values())
    return rows


def shares(run: Run) -> dict[str, float]:
    scores = [
        s for result in run.results if result.case.is_plain for s in result.scores if decides_its_layer(s.measure)
    ]
    by_layer = {layer: [score.value for score in scores if score.layer == layer] for layer in LAYERS}
    return {layer: fmean(values) for layer, values in by_layer.items() if values}
