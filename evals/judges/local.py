"""Judges with local models. They need no key, and are no chat model, so they wrote none of the answers."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.special import expit, softmax

from atlas.answering.assertions import MOST_SENTENCES, Assertion, assertions_in, pieces_of
from atlas.local_models import local_models
from evals.judges.judge import Answer, Dimension, JudgeError
from knowledge.models.output_cache import Vector

_CONTRADICTION, _ENTAILMENT, _NEUTRAL = range(3)
_SURE = 1.0
# A mean alone would let true sentences carry a false one, so the worst fifth of them counts again.
_SHARE_OF_THE_WORST = 0.5
# The reranker's logits at which a reply addresses a question, and a passage answers one. A short reply repeats
# little of its question, so it need only rise above the -11 of unrelated text.
_ADDRESSES, _ANSWERS = -10.0, -2.0


class LocalJudge:
    name = "local"
    dimensions: tuple[Dimension, ...] = ("faithfulness", "relevancy", "refusal")

    def __init__(self, cache_folder: Path) -> None:
        models = local_models(cache_folder)
        self._entailment, self._embedder, self._reranker = models.inference, models.embedder, models.reranker

    def score(self, dimension: Dimension, answer: Answer) -> float:
        if dimension == "faithfulness":
            return self.faithfulness(answer.answer, answer.context)
        if not answer.question:
            raise JudgeError(f"Judging {dimension} needs the question. Add it.")
        if dimension == "relevancy":
            return self._probability_of_an_answer(answer.question, [answer.answer], _ADDRESSES)
        return 1 - self._probability_of_an_answer(answer.question, answer.context, _ANSWERS)

    def faithfulness(self, answer: str, context: Sequence[str]) -> float:
        """Score how far the context supports the answer, which is not whether it is true. No answer scores 0."""
        pieces = pieces_of(context)
        assertions = [assertion for assertion in assertions_in(answer, pieces) if assertion.evidence]
        if not assertions:
            return 0.0
        opinions = self._entailment.logits([(assertion.evidence, assertion.text) for assertion in assertions])
        probabilities = [
            _probability_of_support(assertion, self._reconsidered(assertion, opinion, pieces))
            for assertion, opinion in zip(assertions, opinions, strict=True)
        ]
        overall = fmean(probabilities, [assertion.words or 1 for assertion in assertions])
        worst = fmean(sorted(probabilities)[: math.ceil(len(probabilities) / 5)])
        return round((1 - _SHARE_OF_THE_WORST) * overall + _SHARE_OF_THE_WORST * worst, 3)

    def _reconsidered(self, assertion: Assertion, opinion: Vector, pieces: Sequence[str]) -> Vector:
        """Read a doubted assertion again beside what is like it, since a paraphrase shares few words."""
        if _log_odds(opinion) >= _SURE:
            return opinion
        likeness = (self._embedder.embed(pieces) @ self._embedder.embed([assertion.text])[0]).round(5)
        nearest = sorted(np.argsort(-likeness, kind="stable")[:MOST_SENTENCES])
        second: Vector = self._entailment.logits([(" ".join(pieces[n] for n in nearest), assertion.text)])[0]
        return max(opinion, second, key=_log_odds)

    def _probability_of_an_answer(self, question: str, texts: Sequence[str], even_at: float) -> float:
        logits = self._reranker.logits([(question, text) for text in texts])
        return round(float(expit((logits.max() - even_at) / 2)), 3) if texts else 0.0


def _log_odds(logits: Vector) -> float:
    """Give the log-odds of entailment."""
    return float(logits[_ENTAILMENT] - np.logaddexp(logits[_CONTRADICTION], logits[_NEUTRAL]))


def _probability_of_support(assertion: Assertion, logits: Vector) -> float:
    """Apply a logistic regression. docs/figures.md says what it was fitted on."""
    entailed = np.clip(_log_odds(logits), -8, 4)
    contradicted = softmax(logits)[_CONTRADICTION]
    return float(
        expit(0.7 + 0.225 * entailed - 2.1 * contradicted + 0.8 * assertion.overlap - 1.7 * assertion.new_figure)
    )
