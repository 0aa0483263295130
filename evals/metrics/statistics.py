"""Tests whether a difference is real. Both settings answer the same cases, so every test here is paired."""

import math
from collections.abc import Sequence
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel

_ALPHA = 0.05
_POWER = 0.8
_TRUSTED = 0.7
_RESAMPLES = 9999
# Five cases that all agree still give p = 0.0625.
_FEWEST_FOR_A_VERDICT = 6


class Rate(BaseModel):
    """A share, with its 95% Wilson interval."""

    count: int
    total: int
    low: float
    high: float

    @classmethod
    def of(cls, count: int, total: int) -> Self:
        from scipy import stats

        interval = stats.binomtest(count, total).proportion_ci(1 - _ALPHA, method="wilson")
        return cls(count=count, total=total, low=interval.low, high=interval.high)

    def __str__(self) -> str:
        return f"{self.count / self.total:.1%} ({self.count} of {self.total}; {self.low:.1%} to {self.high:.1%})"


class Agreement(BaseModel):
    """How well a judge's scores agree with labels, at one threshold."""

    balanced_accuracy: float
    auc: float
    kappa: float
    n: int

    @classmethod
    def of(cls, scores: Sequence[float], labels: Sequence[bool], threshold: float) -> Self:
        """Measure agreement. It needs labels of both kinds."""
        from sklearn.metrics import balanced_accuracy_score, cohen_kappa_score, roc_auc_score

        passed = [score >= threshold for score in scores]
        accuracy, kappa = balanced_accuracy_score(labels, passed), cohen_kappa_score(labels, passed)
        return cls(balanced_accuracy=accuracy, auc=roc_auc_score(labels, scores), kappa=kappa, n=len(labels))

    def __str__(self) -> str:
        return f"{self.balanced_accuracy:.0%} of {self.n}" + (
            ", UNTRUSTED" if self.balanced_accuracy < _TRUSTED else ""
        )


def pass_hat_k(passed: int, trials: int, k: int) -> float:
    """Estimate, without bias, the probability that k trials of a case all pass."""
    return math.comb(passed, k) / math.comb(trials, k)


class Difference(BaseModel):
    cases: int
    before: float
    after: float
    low: float
    high: float
    """A 95% bootstrap interval on the mean of after minus before."""
    p: float
    verdict: str

    @property
    def effect(self) -> Literal["helps", "hurts"] | None:
        return None if self.p >= _ALPHA else "helps" if self.after > self.before else "hurts"


def paired_difference(before: Sequence[float], after: Sequence[float]) -> Difference:
    from scipy import stats

    gains = np.array([b - a for a, b in zip(before, after, strict=True)])
    p, low, high = 1.0, gains.mean(), gains.mean()
    # A case that did not change weighs nothing in a sign-flip test, and leaving it out often makes the test exact.
    changed = gains[gains != 0]
    if len(changed) > 1:
        rng = np.random.default_rng(0)
        p = stats.permutation_test(
            (changed,), np.mean, permutation_type="samples", n_resamples=_RESAMPLES, rng=rng
        ).pvalue
    if np.ptp(gains) > 0:
        rng = np.random.default_rng(0)
        low, high = stats.bootstrap(
            (gains,), np.mean, method="percentile", n_resamples=_RESAMPLES, rng=rng
        ).confidence_interval
    if p < _ALPHA:
        verdict = "helps" if gains.mean() > 0 else "hurts"
    elif math.isclose(gains.mean(), 0, abs_tol=1e-12):
        verdict = "no difference on these cases"
    else:
        z = stats.norm.ppf(1 - _ALPHA / 2) + stats.norm.ppf(_POWER)
        needed = max(math.ceil((z * gains.std() / gains.mean()) ** 2), len(gains) + 1, _FEWEST_FOR_A_VERDICT)
        verdict = f"cannot tell at this size; about {needed:,} cases would"
    return Difference(
        cases=len(gains), before=np.mean(before), after=np.mean(after), low=low, high=high, p=p, verdict=verdict
    )
