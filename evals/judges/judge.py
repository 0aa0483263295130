"""Defines what a judge is given, and what it gives back."""

import os
from typing import Annotated, Literal, Protocol

from pydantic import BaseModel, BeforeValidator, ConfigDict

from atlas.errors import AtlasError
from atlas.turn import Turn

Dimension = Literal["faithfulness", "relevancy", "refusal", "precision", "recall"]

PASS_MARK = 0.5
"""The one threshold, for every judge, dimension and data set."""


class JudgeError(AtlasError):
    """A judge that could not score. That is never a 1.0, a 0.0 or a NaN."""


class Answer(BaseModel):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    question: str | None = None
    context: Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = []
    answer: str
    expected: str | None = None
    """What the labels quote. Only contextual precision and recall need it."""


class Judge(Protocol):
    name: str
    dimensions: tuple[Dimension, ...]

    def score(self, dimension: Dimension, answer: Answer) -> float:
        """Score an answer from 0 to 1, where more is better."""


def keep_deepeval_quiet() -> None:
    """Call it before deepeval is imported, which would phone home, read .env files and write to the working folder."""
    os.environ.update(DEEPEVAL_TELEMETRY_OPT_OUT="1", DEEPEVAL_DISABLE_DOTENV="1", DEEPEVAL_FILE_SYSTEM="READ_ONLY")


def context_of(turn: Turn) -> list[str]:
    return [*(passage.chunk.titled_text for passage in turn.passages), *turn.statements]
