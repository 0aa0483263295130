"""Builds the matrix of which layer's checks caught which mutant."""

from collections.abc import Sequence

from evals.experiments.mutants.trial import Fate
from evals.measures import CHECKED_LAYERS
from evals.reports.table import Table


def matrix(fates: Sequence[Fate]) -> Table:
    layers = [
        layer for layer in CHECKED_LAYERS if any(layer == each.layer or layer in each.caught_by for each in fates)
    ]
    rows = [
        [
            each.mutant,
            *(
                f"[{each.caught_by.get(layer, 0)}]" if layer == each.layer else str(each.caught_by.get(layer, "·"))
                for layer in layers
            ),
            each.fate if each.fate == "killed" else each.fate.upper(),
        ]
        for each in fates
    ]
    killed = sum(each.fate == "killed" for each in fates)
    notes = [
        "Each number counts failed assertions. Only those of the layer in brackets kill the mutant.",
        *(
            f"{each.mutant}: {each.evidence or f'add a test to the {each.layer} layer.'}"
            for each in fates
            if each.fate != "killed"
        ),
    ]
    return Table(f"{killed} of {len(fates)} mutants killed", ["mutant", *layers, "fate"], rows, "\n".join(notes))
