"""All that a run's figures depend on, so that two runs can be told apart."""

import hashlib
import subprocess
from collections.abc import Iterable
from importlib.metadata import version

from atlas.domain.folder import Domain
from atlas.local_models import CHECKPOINTS
from evals.datasets.cases import GoldenSet
from evals.gate.snapshots import has_snapshot, prompt_text
from evals.harness.harness import Rig
from evals.replay.cassette_store import Shelf
from evals.results import Configuration, Result
from knowledge.index.vector_store import DISTANCE

_NOT_PART_OF_A_RESULT = {
    *("api_key", "model_url", "database_url", "qdrant_url"),
    *("token_secret", "rate_limit", "cache_dir", "data_dir"),
}


def configuration_of(rig: Rig, golden: GoldenSet, results: list[Result], shelf: Shelf) -> Configuration:
    cassettes = [shelf.read(result.case.id) for result in results if result.answerer == "model" and not result.error]
    return Configuration(
        domain=rig.domain.declared.name,
        version=version("atlas-support"),
        commit=_commit(rig.domain),
        settings=rig.settings.model_dump(mode="json", exclude=_NOT_PART_OF_A_RESULT),
        local_models={role: str(checkpoint) for role, checkpoint in CHECKPOINTS.items()},
        chat_models=sorted({"@".join(filter(None, (each.model, each.revision))) for each in cassettes}),
        distance=DISTANCE.value,
        prompt_hash=_hash(
            prompt_text(result.turn)
            for result in results
            if result.turn and has_snapshot(result) and result.answerer == "composer"
        ),
        corpus_hash=_hash(chunk.model_dump_json() for chunk in rig.parts.library.chunks),
        cases_hash=_hash(each.model_dump_json() for each in (*golden.cases, *golden.drafts)),
    )


def _commit(domain: Domain) -> str | None:
    command = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
    try:
        return subprocess.run(command, cwd=domain.folder, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def _hash(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
