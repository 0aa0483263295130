"""Builds the tables of `atlas-eval compare` between two models."""

from evals.experiments.model_change import CHANGES, ModelChange
from evals.reports.table import Table


def tables(change: ModelChange) -> list[Table]:
    changed = [[each.slice, *(str(each.changes.get(name) or "·") for name in CHANGES)] for each in change.slices]
    scores = [
        [
            each.slice,
            score.measure,
            f"{score.difference.before:.2f}",
            f"{score.difference.after:.2f}",
            "" if score.composer is None else f"{score.composer:.2f}",
            f"{score.difference.p:.3f}",
            score.difference.verdict,
        ]
        for each in change.slices
        for score in each.scores
    ]
    note = "Each case counts under its gravest change. `all` leaves out the variations of other cases."
    return [
        Table("What changed", ["slice", *CHANGES], changed, note),
        Table(
            "Scores (paired permutation test)",
            ["slice", "grade", change.before, change.after, "composer", "p", "the change"],
            scores,
            change.recommendation,
        ),
    ]
