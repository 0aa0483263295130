"""Measures how far a judge agrees with labelled answers, without which its scores mean little."""

from collections.abc import Sequence
from pathlib import Path

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.datasets.cases import LABELLED_ANSWERS
from evals.datasets.columns import ANSWER, QUESTION, REFERENCE, RETRIEVED, lacking, load_rows
from evals.judges.judge import PASS_MARK, Answer, Dimension, Judge, JudgeError
from evals.metrics.statistics import Agreement
from evals.parallel import progress
from evals.replay.cassette_store import StaleCassetteError

LABELS: dict[Dimension, str] = {"faithfulness": "faithful", "relevancy": "relevant", "refusal": "refusal_right"}
# In deepeval's files `context` is what should have been retrieved, so it comes last.
_ALIASES = {
    "question": QUESTION,
    "answer": ANSWER,
    "context": (*RETRIEVED, "context"),
    "expected": ("expected", *REFERENCE),
}
_NEEDS = {"faithfulness": ["context"], "relevancy": ["question"], "refusal": ["question", "context"]}


class LabelledAnswer(Answer):
    faithful: bool | None = None
    relevant: bool | None = None
    refusal_right: bool | None = None


def labelled_answers(domain: Domain) -> Path:
    return domain.suite.cases / LABELLED_ANSWERS


def rows_for(dimension: Dimension, path: Path) -> list[tuple[Answer, bool]]:
    """Read the rows that are labelled on this dimension. One that lacks what the judge reads is an error."""
    rows: list[tuple[Answer, bool]] = []
    for place, row in load_rows(path, LabelledAnswer, _ALIASES):
        if (label := getattr(row, LABELS.get(dimension, ""), None)) is not None:
            if absent := next((name for name in _NEEDS[dimension] if name not in row.model_fields_set), None):
                raise lacking(place, absent, _ALIASES)
            rows.append((row, label))
    return rows


def agreement(judge: Judge, dimension: Dimension, rows: Sequence[tuple[Answer, bool]]) -> Agreement:
    labels = [label for _, label in rows]
    if len(set(labels)) < 2:
        raise AtlasError(
            f"Agreement needs rows where `{LABELS[dimension]}` is true and rows where it is false. Add some."
        )
    scores = [_score(judge, dimension, *row) for row in progress(rows, "Measuring the judge")]
    return Agreement.of(scores, labels, PASS_MARK)


def domain_agreement(domain: Domain, judge: Judge, dimension: Dimension) -> Agreement | None:
    rows = rows_for(dimension, labelled_answers(domain)) if labelled_answers(domain).exists() else []
    try:
        return agreement(judge, dimension, rows) if len({label for _, label in rows}) == 2 else None
    except StaleCassetteError:
        return None


def _score(judge: Judge, dimension: Dimension, answer: Answer, label: bool) -> float:
    """Score a row. One that the judge fails on counts as one that it got wrong."""
    try:
        return judge.score(dimension, answer)
    except JudgeError:
        return float(not label)
