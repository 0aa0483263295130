"""Scores a question and its candidates with two log-linear models, whose weights `make planner` fits."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pydantic import BaseModel
from scipy.special import expit, softmax

from atlas.planning.features import features_of
from atlas.planning.terms import Features, Support

WEIGHTS = Path(__file__).with_name("weights.json")


class Weights(BaseModel):
    is_a_sum: Features
    """For the words of a question, whether it calls for a calculation at all."""
    features: Features
    by_word: dict[str, Features]
    """For each of a question's words, what it adds to a candidate with each tag."""

    def of_a_sum(self, words: Features) -> float:
        return float(expit(_dot(self.is_a_sum, words)))

    def of_each(self, words: Features, kinds: dict[int, str], readings: Sequence[Support]) -> list[float]:
        of_tags: Counter[str] = Counter()
        for word, value in words.items():
            of_tags.update({tag: weight * value for tag, weight in self.by_word.get(word, {}).items()})
        scores = [_dot(self.features, features_of(it, kinds)) + sum(of_tags[tag] for tag in it.tags) for it in readings]
        return [float(each) for each in softmax(scores)] if scores else []


@cache
def shipped_weights() -> Weights:
    return Weights.model_validate_json(WEIGHTS.read_bytes())


def _dot(weights: Features, features: Features) -> float:
    return sum(weights.get(name, 0) * value for name, value in features.items())
