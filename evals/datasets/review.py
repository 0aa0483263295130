"""Keeps the cases that wait in `cases/review/`, where no run reads them."""

import hashlib
from pathlib import Path

from atlas.domain.folder import Domain
from atlas.serialization import load, save
from evals.datasets.cases import Case, CaseFile, as_yaml, case_files

_TO_ADOPT = "Then move this file up into cases/. Until then, no run reads it."


def waiting_cases(domain: Domain) -> list[Case]:
    return [case for path in case_files(domain.suite.cases / "review") for case in load(path, CaseFile).cases]


def save_for_review(domain: Domain, cases: list[Case], what_to_check: str) -> Path:
    """Name the file from its cases. One that is there already may have been edited, so it is left as it is."""
    name = cases[0].id if len(cases) == 1 else f"{cases[0].slice}-{short_hash(*(case.id for case in cases))}"
    path = domain.suite.cases / "review" / f"{name}.yaml"
    if not path.exists():
        save(path, as_yaml(cases, f"{what_to_check}\n{_TO_ADOPT}"))
    return path


def short_hash(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="surrogatepass")).hexdigest()[:8]
