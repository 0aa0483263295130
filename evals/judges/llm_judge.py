"""A chat model as the judge, through cassettes: one for each answer and dimension."""

import hashlib
from collections.abc import Callable
from functools import partial

from atlas.domain.folder import Domain
from atlas.llm.chat_model import connect
from atlas.settings import Settings
from evals.judges.deepeval_metrics import stock_score
from evals.judges.judge import Answer, Dimension, JudgeError
from evals.replay.cassette_store import CassetteStore
from evals.replay.playback import replaying
from evals.replay.recording import Recorder
from evals.replay.reference_model import URL

_MOST_TOKENS = 600


class RecordedJudge:
    dimensions: tuple[Dimension, ...] = ("faithfulness", "relevancy", "precision", "recall")

    def __init__(self, domain: Domain, name: str, tell: Callable[[str], None] | None = None) -> None:
        """With `tell`, what is missing or stale is first recorded, from the endpoint that the settings name."""
        self.name, self._cassettes, self._tell = name, CassetteStore(domain, name, "judge"), tell
        given = domain.settings()
        self._live = given.changed(model=name, model_url=given.model_url or URL, temperature=0, native_tools=False)

    def score(self, dimension: Dimension, answer: Answer) -> float:
        content = answer.model_dump_json(include={*Answer.model_fields})
        name = f"{dimension}-{hashlib.sha256(content.encode()).hexdigest()[:12]}"
        outcomes: list[float | JudgeError] = []
        play = partial(_play, dimension, answer, outcomes)
        if self._tell:
            recorder = Recorder(self._cassettes, {name: play}, self._live, self._tell)
            recorder.record(recorder.survey())
        cassette = self._cassettes.read(name)
        with replaying(cassette, self._cassettes.command):
            play(cassette.settings(self._live))
        if isinstance(outcomes[-1], JudgeError):
            raise outcomes[-1]
        return outcomes[-1]


def _play(dimension: Dimension, answer: Answer, outcomes: list[float | JudgeError], settings: Settings) -> None:
    """A failure is kept, not raised: a stale cassette must be found first, and a poor answer is recorded too."""
    try:
        if model := connect(settings, _MOST_TOKENS):
            outcomes.append(stock_score(model, dimension, answer))
    except JudgeError as error:
        outcomes.append(error)
