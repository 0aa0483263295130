"""Fits the local judge's weights, and measures them on rows that the fit never saw. docs/judges.md has the command.

Labels are of whole answers, and an answer is faithful only if each of its sentences is. So this is multiple-instance
logistic regression: an answer's probability is the product of its sentences'.
"""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit

from atlas.cli.common import run
from atlas.errors import AtlasError
from atlas.serialization import save
from atlas.settings import Settings
from evals.judges.calibration import rows_for
from evals.judges.judge import PASS_MARK, Answer
from evals.judges.local import LocalJudge
from evals.judges.support import WEIGHTS, Features, Weights
from evals.metrics.statistics import Agreement
from evals.parallel import progress

_PENALTY = 0.0007
_ONE_HELD_OUT_IN = 3


class Example(NamedTuple):
    features: dict[str, Features]
    faithful: bool


def fit(sets: Sequence[Sequence[Example]]) -> Weights:
    """Weigh every data set alike, and within one, both labels alike. That is what puts the pass mark at a half."""
    weighted = [
        (example, 1 / len(sets) / sum(other.faithful == example.faithful for other in each))
        for each in sets
        for example in each
        if example.features
    ]
    sentences = np.array([(1, *row) for example, _ in weighted for row in example.features.values()])
    answer_of = [number for number, (example, _) in enumerate(weighted) for _ in example.features]
    labels, shares = [example.faithful for example, _ in weighted], np.array([share for _, share in weighted])

    def loss(weights: NDArray[np.float64]) -> float:
        all_supported = np.minimum(np.bincount(answer_of, log_expit(sentences @ weights)), -1e-9)
        likelihoods = np.where(labels, all_supported, np.log(-np.expm1(all_supported)))
        return float(_PENALTY * weights[1:] @ weights[1:] - shares @ likelihoods)

    intercept, *coefficients = minimize(loss, np.zeros(sentences.shape[1]), method="L-BFGS-B").x.round(2)
    return Weights(intercept=intercept, coefficients=dict(zip(Features._fields, coefficients, strict=True)))


def is_held_out(answer: Answer) -> bool:
    """Split by source, since answers to one question share their passages and many of their sentences."""
    return hashlib.sha256((answer.question or "".join(answer.context)).encode()).digest()[0] % _ONE_HELD_OUT_IN == 0


def _agreements(weights: Weights, sets: Mapping[str, Sequence[Example]]) -> dict[str, Agreement]:
    return {
        name: Agreement.of([weights.support(it.features).score for it in each], [it.faithful for it in each], PASS_MARK)
        for name, each in sets.items()
    }


def main(
    people: Annotated[list[str], typer.Option(metavar="NAME=FILE", help="People's labels. A third is held out.")],
    ours: Annotated[list[str] | None, typer.Option(metavar="NAME=FILE", help="Model-labelled rows.")] = None,
    to: Annotated[Path, typer.Option(help="The file to write.")] = WEIGHTS,
) -> None:
    """Fit the local judge's weights to labelled answers."""
    judge = LocalJudge(Settings.over({}).cache_dir)
    fitted_on: dict[str, list[Example]] = {}
    held_out: dict[str, list[Example]] = {}
    for given in (*people, *(ours or [])):
        name, _, file = given.partition("=")
        if not file or name in fitted_on:
            raise AtlasError(f"Write {given!r} as NAME=FILE, with a name of its own.")
        parts = [fitted_on.setdefault(name, []), *([held_out.setdefault(name, [])] if given in people else [])]
        for answer, label in progress(rows_for("faithfulness", Path(file)), f"Reading {name}"):
            part = parts[-1] if is_held_out(answer) else parts[0]
            part.append(Example(judge.features(answer.answer, answer.context), label))
        if any(len({each.faithful for each in part}) < 2 for part in parts):
            raise AtlasError(f"{file} has too few rows of each label to fit and to measure on. Add some.")
    weights = fit(list(fitted_on.values()))
    weights.fitted_on, weights.held_out = _agreements(weights, fitted_on), _agreements(weights, held_out)
    save(to, weights.model_dump_json(indent=1) + "\n")
    for role, agreements in (("fitted on", weights.fitted_on), ("held out", weights.held_out)):
        for name, it in agreements.items():
            typer.echo(f"{name}, {role}: balanced accuracy {it.balanced_accuracy:.3f}, AUC {it.auc:.3f}, {it.n} rows")


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.command()(main)
    run(app)
