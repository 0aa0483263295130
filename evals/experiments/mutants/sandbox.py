"""Copies Atlas and a domain to a temporary folder. It has no cassettes, so nothing can go stale."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.serialization import save
from evals.experiments.mutants.catalogue import Mutant
from evals.gate.baseline import baseline_path, load_baseline

_PACKAGES = ("atlas", "evals", "knowledge", "oracle")
_NOT_COPIED = shutil.ignore_patterns("cassettes", "holdout", "runs", ".*")
_REAL_SERVICES = ("ATLAS_DATABASE_URL", "ATLAS_QDRANT_URL", "ATLAS_MODEL_URL", "ATLAS_TOKEN_SECRET")


class OutdatedPatchError(AtlasError):
    pass


@dataclass(frozen=True)
class Sandbox:
    root: Path
    domain: Path

    def plant(self, mutant: Mutant) -> None:
        path = self.root / mutant.file
        mutated = mutant.applied_to(path.read_text(encoding="utf-8")) if path.exists() else None
        if mutated is None:
            raise OutdatedPatchError(f"{mutant.name} no longer applies to {mutant.file}. Fix it in the catalogue.")
        path.write_text(mutated, encoding="utf-8")

    def run(
        self, module: str, arguments: Sequence[str], one_core: bool = False, **options: Any
    ) -> subprocess.CompletedProcess[str]:
        """Run the copy's own `main`, from inside its domain, and with none of the user's real services."""
        environment = {name: value for name, value in os.environ.items() if name not in _REAL_SERVICES}
        environment |= {"PYTHONPATH": str(self.root), "ATLAS_DATA_DIR": str(self.root / "data")}
        environment |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"} if one_core else {}
        command = [sys.executable, "-P", "-c", f"from {module} import main; main()", *arguments]
        return subprocess.run(command, cwd=self.domain, env=environment, encoding="utf-8", check=False, **options)


@contextmanager
def sandbox(domain: Domain) -> Iterator[Sandbox]:
    with TemporaryDirectory(prefix="atlas-", ignore_cleanup_errors=True) as scratch:
        root = Path(scratch)
        for package in _PACKAGES:
            shutil.copytree(str(files(package)), root / package, ignore=_without_domains)
        copy = Sandbox(root, root / "atlas" / "domains" / domain.declared.name)
        shutil.copytree(domain.folder, copy.domain, ignore=_NOT_COPIED)
        for part in (domain.suite.cases, domain.suite.baseline):
            if part.is_dir():
                shutil.copytree(part, copy.domain / part.name, ignore=_NOT_COPIED, dirs_exist_ok=True)
        if baseline := load_baseline(domain):
            of_the_composer = baseline.of_cases(lambda name: not name.endswith("@model"))
            save(baseline_path(Domain(copy.domain)), of_the_composer.model_dump_json())
        yield copy


def _without_domains(folder: str, names: list[str]) -> list[str]:
    return names if Path(folder).name in ("domains", "suites", "cassettes") else []
