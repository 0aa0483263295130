"""Gives a model to whatever is not a case: a judge, a generator of cases, or a simulated customer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self, TypeVar

from httpx2 import Client

from atlas.domain.folder import Domain
from atlas.llm.endpoint import Endpoint
from atlas.settings import Settings
from evals.replay.cassette_store import CassetteStore, Part, Play
from evals.replay.recording import Recorder
from evals.replay.reference_model import URL

T = TypeVar("T")
Tell = Callable[[str], None]


@dataclass(frozen=True)
class OnDemand:
    cassettes: CassetteStore
    settings: Settings
    tell: Tell | None = None
    """With it, a cassette that is missing or stale is first recorded."""
    is_live: bool = False

    @classmethod
    def judging(cls, domain: Domain, model: str, part: Part, tell: Tell | None) -> Self:
        """Always replay, so that a score is the same on every run."""
        settings = domain.settings().changed(model=model, temperature=0, native_tools=False)
        return cls(CassetteStore(domain, model, part), settings, tell)

    @classmethod
    def configured(cls, domain: Domain, part: Part, tell: Tell | None) -> Self:
        """Call the configured endpoint. With none, replay what was recorded."""
        settings = domain.settings()
        return cls(CassetteStore(domain, settings.model, part), settings, tell, bool(settings.model_url and not tell))

    def __call__(self, name: str, play: Play[T]) -> T:
        """Play it. It must return a failure of the model and not raise it, or a stale cassette would go unseen."""
        if self.is_live:
            return play(self.settings, Client(transport=Endpoint(self.settings)))
        if self.tell:
            live = self.settings.changed(model_url=self.settings.model_url or URL)
            recorder = Recorder(self.cassettes, {name: play}, live, self.tell)
            recorder.record(recorder.survey())
        return self.cassettes.replay(self.cassettes.read(name), play, self.settings)
