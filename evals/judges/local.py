"""The default judge. It runs on this machine and needs no key."""

from pathlib import Path

from evals.judges.judge import Dimension


class LocalJudge:
    name = "local"
    dimensions: tuple[Dimension, ...] = ("faithfulness", "relevancy", "refusal")

    def __init__(self, cache_folder: Path) -> None:
        pass

    def faithfulness(self, answer, context):
        return 0.5

    def score(self, dimension, answer):
        return 0.5
