"""Estimates whether the passages answer a question, by logistic regression on what search has already computed.

An extractive reader trained on SQuAD 2.0 was measured as a further signal. It helped on one corpus of three, and
would double a turn's time.
"""

import math
from collections.abc import Mapping

# Fitted on the shipped suites and two real corpora, as docs/figures.md says. The last two are set by hand.
_INTERCEPT = -4.4
_WEIGHTS = {
    "relevance": 0.14,  # The reranker's best logit.
    "similarity": 4.5,  # The best cosine with a passage or one of its doc2query questions.
    "coverage": 3.5,  # The share of the question's words that one passage has, with rare words counting most.
    "follows_up": 1.0,  # A follow-up has few words of its own, so it scores low on the others.
    "small_corpus": 0.45,  # Few passages make a chance match rarer, so a weak match means more.
    "off_topic": -3.5,  # The router's probability that the message is out of scope.
}
# A question in another language is not reranked, and shares no words with the articles.
_WHEN_MISSING = {"coverage": 0.3}
_CHUNKS_IN_A_LARGE_CORPUS = 500


def smallness(chunks: int) -> float:
    return max(0.0, math.log(_CHUNKS_IN_A_LARGE_CORPUS / chunks))


def probability_of_an_answer(signals: Mapping[str, float]) -> float:
    known = _WHEN_MISSING | dict(signals)
    logit = _INTERCEPT + sum(weight * known.get(name, 0) for name, weight in _WEIGHTS.items())
    return round(1 / (1 + math.exp(-logit)), 3)
