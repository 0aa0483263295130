"""Cassettes on disk: one small JSON file a case, one folder a model."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from atlas.domain.folder import Domain
from atlas.llm.cassette import Cassette
from atlas.serialization import load, save
from atlas.settings import REFERENCE_MODEL


@dataclass(frozen=True)
class CassetteStore:
    """One model's cassettes, for the everyday cases, the holdout or the judge."""

    domain: Domain
    model: str
    part: Literal["", "holdout", "judge"] = ""

    @property
    def folder(self) -> Path:
        return self.domain.suite.cassettes_of(self.model) / self.part

    @property
    def is_in_use(self) -> bool:
        """Whether any model has been recorded for this part. If none has, the composer alone is graded."""
        return any(self.domain.suite.cassettes.glob(str(Path("*", self.part, "*.json"))))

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
