"""Scores saved results. A domain adds a scorer by defining it, with the names below, in its `scorers.py`.

Which scores a case gets depends on the case alone. A turn that is missing, or that skipped a layer, scores 0 there
and stays in the mean.
"""

from evals.measures import Measure, Score
from evals.scorers.from_deepeval import deepeval_scorer
from evals.scorers.scorer import ScoringContext, scorer

__all__ = ["Measure", "Score", "ScoringContext", "deepeval_scorer", "scorer"]
