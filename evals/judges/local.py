"""Judges with local models. They need no key, and are no chat model, so they wrote none of the answers."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax

from atlas.answering.assertions import MOST_SENTENCES, Assertion
from atlas.local_models import local_models
from evals.judges.judge import Answer, Dimension, JudgeError
from evals.judges.statements import pieces_in, statements_in
from evals.judges.support import Features, Support, fitted_weights
from knowledge.models.output_cache import Vector

_CONTRADICTION, _ENTAILMENT, _NEUTRAL = range(3)
_SURE = 1.0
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
        """Score how far the context supports the answer, which is not whether it is true."""
        return self.support(answer, context).score

    def support(self, answer: str, context: Sequence[str]) -> Support:
        if not pieces_in(context):
            return Support({sentence: 0.0 for sentence, _ in statements_in(answer, [])})
        return fitted_weights().support(self.features(answer, context))

    def features(self, answer: str, context: Sequence[str]) -> dict[str, Features]:
        pieces = pieces_in(context)
        statements = statements_in(answer, pieces) if pieces else []
        opinions = self._entailment.logits([(assertion.evidence, assertion.text) for _, assertion in statements])
        return {
            sentence: _features(assertion, self._reconsidered(assertion, opinion, pieces), len(statements))
            for (sentence, assertion), opinion in zip(statements, opinions, strict=True)
        }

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


def _features(assertion: Assertion, logits: Vector, sentences: int) -> Features:
    return Features(
        entailment=float(np.clip(_log_odds(logits), -8, 4)) / 4,
        contradiction=float(softmax(logits)[_CONTRADICTION]) * assertion.overlap,
        new_figure=assertion.new_figure,
        new_words=assertion.words * (1 - assertion.overlap) / 5,
        answer_length=math.log(sentences),
    )
