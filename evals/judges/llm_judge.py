"""Uses a chat model as the judge, through one cassette for each answer and dimension."""

import hashlib
from collections.abc import Callable
from functools import partial

from httpx2 import Client

from atlas.domain.folder import Domain
from atlas.llm.chat_model import connect
from atlas.settings import Settings
from evals.judges.deepeval_metrics import stock_score
from evals.judges.judge import Answer, Dimension, JudgeError
from evals.replay.cassette_store import CassetteStore
from evals.replay.recording import Recorder
from evals.replay.reference_model import URL


class RecordedJudge:
    dimensions: tuple[Dimension, ...] = ("faithfulness", "relevancy", "precision", "recall")

    def __init__(self, domain: Domain, name: str, tell: Callable[[str], None] | None = None) -> None:
        """Open the cassettes. With `tell`, what is missing or stale is first recorded from the settings' endpoint."""
        self.name, self._cassettes, self._tell = name, CassetteStore(domain, name, "judge"), tell
        given = domain.settings()
        self._live = given.changed(model=name, model_url=given.model_url or URL, temperature=0, native_tools=False)

    def score(self, dimension: Dimension, answer: Answer) -> float:
        content = answer.model_dump_json(include={*Answer.model_fields})
        name = f"{dimension}-{hashlib.sha256(content.encode()).hexdigest()[:12]}"
        play = partial(_play, dimension, answer)
        if self._tell:
            recorder = Recorder(self._cassettes, {name: play}, self._live, self._tell)
            recorder.record(recorder.survey())
        outcome = self._cassettes.replay(self._cassettes.read(name), play, self._live)
        if isinstance(outcome, JudgeError):
            raise outcome
        return outcome


def _play(dimension: Dimension, answer: Answer, settings: Settings, client: Client) -> float | JudgeError:
    """Return a failure, not raise it: a stale cassette must be found first, and a poor answer is recorded too."""
    try:
        return stock_score(connect(settings, client), dimension, answer)
    except JudgeError as error:
        return error
