"""Turns what the local models make of each sentence into the probability that the context supports it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import expit

from atlas.serialization import load
from evals.judges.judge import PASS_MARK
from evals.metrics.statistics import Agreement

WEIGHTS = Path(__file__).with_name("weights.json")


class Features(NamedTuple):
    """Of one sentence. Each is scaled to about 1, since one penalty is put on all the weights."""

    entailment: float
    contradiction: float
    """Times the share of its words that the context has, since unrelated texts often read as contradictions."""
    new_figure: float
    new_words: float
    answer_length: float
    """The log of the number of sentences. Without it, small doubts would add up to fail any long answer."""


@dataclass(frozen=True)
class Support:
    by_sentence: dict[str, float]

    @property
    def score(self) -> float:
        """Give the probability that every sentence is supported. No answer scores 0."""
        return round(float(np.prod([*self.by_sentence.values()])), 3) if self.by_sentence else 0.0

    @property
    def unsupported(self) -> list[str]:
        """List the sentences that fail. Where only the answer as a whole fails, give its weakest."""
        if self.score >= PASS_MARK:
            return []
        failing = [sentence for sentence, probability in self.by_sentence.items() if probability < PASS_MARK]
        return failing or sorted(self.by_sentence, key=self.by_sentence.__getitem__)[:1]


class Weights(BaseModel):
    """What `python -m evals.judges.fitting` writes."""

    format: Literal[1] = 1
    intercept: float
    coefficients: dict[str, float]
    fitted_on: dict[str, Agreement] = {}
    held_out: dict[str, Agreement] = {}
    """On the answers that people labelled and the fit never saw, by data set."""

    def support(self, features: dict[str, Features]) -> Support:
        coefficients: NDArray[np.float64] = np.array([self.coefficients[name] for name in Features._fields])
        return Support({text: float(expit(self.intercept + coefficients @ each)) for text, each in features.items()})


@cache
def fitted_weights() -> Weights:
    return load(WEIGHTS, Weights)


def on_peoples_labels() -> str:
    """Say how the local judge does on others' answers. A domain's own rows are few, and may flatter it."""
    figures = "; ".join(f"{name} {agreement}" for name, agreement in fitted_weights().held_out.items())
    return f"On answers that people labelled and that it was not fitted on: {figures}."
