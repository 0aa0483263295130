"""Uses a chat model as the judge, through one cassette for each answer and dimension."""

import hashlib
from functools import partial

from httpx2 import Client

from atlas.domain.folder import Domain
from atlas.llm.chat_model import connect
from atlas.settings import Settings
from evals.judges.deepeval_metrics import stock_score
from evals.judges.judge import Answer, Dimension, JudgeError
from evals.replay.on_demand import OnDemand, Tell


class RecordedJudge:
    dimensions: tuple[Dimension, ...] = ("faithfulness", "relevancy", "precision", "recall")

    def __init__(self, domain: Domain, name: str, tell: Tell | None = None) -> None:
        """Open the cassettes. With `tell`, what is missing or stale is first recorded from the settings' endpoint."""
        self.name, self._model = name, OnDemand.judging(domain, name, "judge", tell)

    def score(self, dimension: Dimension, answer: Answer) -> float:
        content = answer.model_dump_json(include={*Answer.model_fields})
        name = f"{dimension}-{hashlib.sha256(content.encode()).hexdigest()[:12]}"
        outcome = self._model(name, partial(_play, dimension, answer))
        if isinstance(outcome, JudgeError):
            raise outcome
        return outcome


def _play(dimension: Dimension, answer: Answer, settings: Settings, client: Client) -> float | JudgeError:
    """Return a failure, not raise it: a stale cassette must be found first, and a poor answer is recorded too."""
    try:
        return stock_score(connect(settings, client), dimension, answer)
    except JudgeError as error:
        return error
