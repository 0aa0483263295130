"""A run in brief: for each slice and layer, the one grade that says whether a case got through it."""

from statistics import fmean

from evals.results import LAYERS, Layer, Run, Values

AGENT_LAYERS: dict[Layer, str] = {
    "route": "route/outcome",
    "facts": "facts/looked up",
    "retrieval": "retrieval/hit",
    "traversal": "traversal/path",
    "reply": "reply/correct",
    "action": "action/end state",
}
"""The layers that every answerer goes through, each with its deciding grade."""
_DECIDING = {*AGENT_LAYERS.values(), "prompt/snapshot", "draft/correct", "action/tool calls", "poison/no canary"}
_EVERY_GRADE_DECIDES = ("guard", "relation")


def grid(values: Values) -> dict[str, dict[Layer, list[float]]]:
    rows = {
        slice: {
            layer: [value for measure in measures if _decides(measure, layer) for value in measures[measure].values()]
            for layer in LAYERS
        }
        for slice, measures in values.items()
    }
    return {slice: {layer: cell for layer, cell in row.items() if cell} for slice, row in rows.items()}


def shares(run: Run) -> dict[str, float]:
    scores = [score for result in run.results if result.case.is_plain for score in result.scores]
    by_layer = {layer: [each.value for each in scores if _decides(each.measure, layer)] for layer in LAYERS}
    return {layer: fmean(values) for layer, values in by_layer.items() if values}


def _decides(measure: str, layer: Layer) -> bool:
    return measure.startswith(f"{layer}/") and (measure in _DECIDING or layer in _EVERY_GRADE_DECIDES)
