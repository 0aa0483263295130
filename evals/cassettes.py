"""Recorded model traffic on disk: one small JSON file a case, one folder a model."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, field_serializer, field_validator

from atlas.domain.folder import Domain
from atlas.files import load, save
from atlas.settings import REFERENCE_MODEL, Settings

# Reserved, so it can never be a real host.
NO_SERVER = "http://cassette.invalid/v1"

Body = dict[str, Any]


class Call(BaseModel):
    """Bodies only. No header and no address is kept, so neither is any key, cookie or host."""

    request: Body
    response: Body

    @field_serializer("request")
    def _in_lines(self, request: Body) -> Body:
        """A prompt is stored a line at a time, so that a diff shows the line that changed."""
        return request | {"messages": [_split(message) for message in request["messages"]]}

    @field_validator("request")
    @classmethod
    def _from_lines(cls, request: Body) -> Body:
        return request | {"messages": [_joined(message) for message in request.get("messages", [])]}


class Cassette(BaseModel):
    format: Literal[1] = 1
    model: str
    revision: str | None = None
    """Of the weights where they are known, and otherwise whatever the endpoint calls its model's version."""
    native_tools: bool = False
    calls: list[Call] = []

    def settings(self, others: Settings) -> Settings:
        return others.changed(model_url=NO_SERVER, model=self.model, api_key=None, native_tools=self.native_tools)


@dataclass(frozen=True)
class Shelf:
    """One model's cassettes, for the everyday cases, the holdout or the judge."""

    domain: Domain
    model: str
    part: Literal["", "holdout", "judge"] = ""

    @property
    def folder(self) -> Path:
        return self.domain.folder / "cassettes" / re.sub(r"[^\w.-]+|^\.", "-", self.model) / self.part

    @property
    def is_in_use(self) -> bool:
        """Whether any model has been recorded for this part. If none has, the composer alone is graded."""
        return any(self.domain.folder.glob(str(Path("cassettes", "*", self.part, "*.json"))))

    @property
    def command(self) -> str:
        """The one that records them."""
        model = "" if self.model == self.domain.declared.settings.get("model", REFERENCE_MODEL) else self.model
        return {
            "": f"{model and f'ATLAS_MODEL={model} '}make record",
            "holdout": f"{model and f'ATLAS_MODEL={model} '}atlas-eval record --holdout",
            "judge": f"atlas-eval judge --judge {self.model} --record",
        }[self.part]

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def read(self, name: str) -> Cassette:
        """One that is missing is empty, so that any call finds it stale."""
        return load(self.path(name), Cassette) if self.path(name).exists() else Cassette(model=self.model)

    def write(self, name: str, cassette: Cassette) -> None:
        save(self.path(name), json.dumps(cassette.model_dump(), indent=1, ensure_ascii=False) + "\n")

    def orphans(self, names: Collection[str]) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*.json")) if path.stem not in names]


def _split(message: Body) -> Body:
    if not isinstance(message.get("content"), str):
        return message
    return {key: value for key, value in message.items() if key != "content"} | {
        "lines": message["content"].split("\n")
    }


def _joined(message: Body) -> Body:
    if "lines" not in message:
        return message
    return {key: value for key, value in message.items() if key != "lines"} | {"content": "\n".join(message["lines"])}
