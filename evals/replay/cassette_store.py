"""Keeps cassettes on disk, with one small JSON file a case and one folder a model."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from httpx2 import Client

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.llm.cassette import Body, Cassette
from atlas.llm.replay import Replay
from atlas.serialization import load, save
from atlas.settings import DEFAULT_MODEL, Settings
from knowledge.text import diff

T = TypeVar("T")
Play = Callable[[Settings, Client], T]
"""Whatever makes one cassette's calls, given the settings that name the model and the client to call it with."""
Part = Literal["", "holdout", "judge", "scorers", "generate", "simulate"]


class StaleCassetteError(AtlasError):
    def __init__(self, why: str, command: str, sent: list[Body], changes: str = "") -> None:
        super().__init__(f"The cassette {why}. Run `{command}`.\n{changes}".strip())
        self.why, self.sent = why, sent


@dataclass(frozen=True)
class CassetteStore:
    """Holds one model's cassettes, for the everyday cases or for another part."""

    domain: Domain
    model: str
    part: Part = ""

    @property
    def folder(self) -> Path:
        return self.domain.suite.cassettes_of(self.model) / self.part

    @property
    def is_in_use(self) -> bool:
        """Tell whether any model has been recorded for this part. If none has, the composer alone is graded."""
        return bool(self._recorded_models())

    @property
    def command(self) -> str:
        """Give the command that records these cassettes."""
        model = "" if self.model == self.domain.declared.settings.get("model", DEFAULT_MODEL) else self.model
        return {
            "": f"{model and f'ATLAS_MODEL={model} '}make record",
            "holdout": f"{model and f'ATLAS_MODEL={model} '}atlas-eval record --holdout",
            "judge": f"atlas-eval judge --judge {self.model} --record",
            "scorers": "atlas-eval run --record-scorers",
            "generate": "atlas-eval generate --record",
            "simulate": "atlas-eval simulate --record",
        }[self.part]

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def read(self, name: str) -> Cassette:
        """Read a cassette. One that is missing is empty, so that any call finds it stale."""
        return load(self.path(name), Cassette) if self.path(name).exists() else Cassette(model=self.model)

    def write(self, name: str, cassette: Cassette) -> None:
        save(self.path(name), json.dumps(cassette.model_dump(), indent=1, ensure_ascii=False) + "\n")

    def replay(self, cassette: Cassette, play: Play[T], settings: Settings) -> T:
        """Play against the cassette, and raise unless it made exactly the calls that were recorded."""
        replay = Replay(cassette.calls)
        outcome = play(cassette.settings(settings), replay.client)
        if replay.missed and not cassette.calls:
            raise StaleCassetteError(self._why_missing(), self.command, replay.sent)
        if replay.missed and not replay.unplayed:
            raise StaleCassetteError(
                "is stale, because it lacks a call that the agent makes", self.command, replay.sent
            )
        if replay.missed:
            changes = diff(_in_words(replay.unplayed[0].request), _in_words(replay.missed[0]))
            raise StaleCassetteError("is stale, because the request changed", self.command, replay.sent, changes)
        if replay.unplayed:
            raise StaleCassetteError(
                "is stale, because the agent no longer makes all its calls", self.command, replay.sent
            )
        return outcome

    def _recorded_models(self) -> set[str]:
        root = self.domain.suite.cassettes
        return {path.relative_to(root).parts[0] for path in root.glob(str(Path("*", self.part, "*.json")))}

    def _why_missing(self) -> str:
        models = self._recorded_models()
        if models and self.folder.relative_to(self.domain.suite.cassettes).parts[0] not in models:
            return f"is stale, because it is of {' or '.join(sorted(models))} and the model is now {self.model}"
        return "is missing"

    def orphans(self, names: Collection[str]) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*.json")) if path.stem not in names]


def _in_words(request: Body) -> str:
    parameters = [f"{name}: {json.dumps(value)}" for name, value in sorted(request.items()) if name != "messages"]
    return "\n".join([*parameters, *(str(message.get("content")) for message in request.get("messages", []))])
