"""Saves runs, and finds them again."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pydantic import AliasPath, BaseModel, Field

from atlas.errors import AtlasError
from atlas.serialization import load, save
from evals.results import Run, Symptom

RUNS = Path("runs")


class Summary(BaseModel):
    """The little of a saved run that its history needs."""

    id: str
    started: datetime
    commit: str | None = Field(None, validation_alias=AliasPath("configuration", "commit"))
    findings: list[Symptom] = []
    holdout: bool
    agent: str | None = None
    shares: dict[str, float] = {}
    selection: str = ""


def run_id(started: datetime) -> str:
    return f"{started:%Y%m%d-%H%M%S-%f}"


def summaries_up_to(run: Run, most: int) -> list[Summary]:
    """Summarise the saved runs of the same system on the same cases, oldest first, passing over damaged ones."""
    summaries = []
    for path in [path for path in run_paths(run.configuration.domain) if path.stem <= run.id][-most:]:
        with suppress(OSError, ValueError):
            summaries.append(Summary.model_validate_json(path.read_bytes()))
    alike = (run.agent, run.holdout, run.selection)
    return [each for each in summaries if (each.agent, each.holdout, each.selection) == alike]


def save_run(run: Run) -> Path:
    path = RUNS / run.configuration.domain / f"{run.id}.json"
    save(path, run.model_dump_json())
    return path


def run_paths(domain_name: str) -> list[Path]:
    """List the saved runs, oldest first."""
    paths = sorted((RUNS / domain_name).glob("*.json"))
    if not paths:
        raise AtlasError(f"There is no run of {domain_name} in ./{RUNS}. Run `atlas-eval run` first.")
    return paths


def find_run(domain_name: str, wanted: str | None = None) -> Run:
    """Find a run by its path, or by its id or the start of that. With neither, give the latest."""
    if wanted and Path(wanted).is_file():
        return load(Path(wanted), Run)
    matching = [path for path in run_paths(domain_name) if path.stem.startswith(wanted or "")]
    if not matching:
        raise AtlasError(f"There is no run {wanted!r}. `atlas-eval history` lists them.")
    return load(matching[-1], Run)
