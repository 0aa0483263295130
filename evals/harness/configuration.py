"""Records all that a run's figures depend on, so that two runs can be told apart."""

import hashlib
import subprocess
from collections.abc import Iterable
from importlib.metadata import version

from atlas.domain.folder import Domain
from atlas.local_models import CHECKPOINTS
from evals.datasets.cases import GoldenSet
from evals.harness.harness import Harness
from evals.replay.cassette_store import CassetteStore
from evals.results import Configuration, Result
from evals.scorers.snapshot import has_snapshot, prompt_text
from knowledge.index.vector_store import DISTANCE

_NOT_PART_OF_A_RESULT = {
    *("api_key", "model_url", "database_url", "qdrant_url"),
    *("token_secret", "rate_limit", "cache_dir", "data_dir"),
    *("qdrant_api_key", "jwks_url", "jwks_issuer", "jwks_audience", "turns_at_once", "turns_per_customer"),
    *("webhook_url", "webhook_secret", "retention_days", "metrics", "otlp_url", "trace_text"),
}


def configuration_of(
    harness: Harness, golden: GoldenSet, results: list[Result], cassettes: CassetteStore, of_atlas: bool
) -> Configuration:
    replayed = [cassettes.read(result.case.id) for result in results if result.answerer == "model" and not result.error]
    configuration = Configuration(
        domain=harness.domain.declared.name,
        version=version("atlas-support"),
        commit=_commit(harness.domain),
        settings=harness.settings.model_dump(mode="json", exclude=_NOT_PART_OF_A_RESULT),
        local_models=_local_models(harness),
        chat_models=sorted({"@".join(filter(None, (each.model, each.revision))) for each in replayed}),
        distance=DISTANCE.value,
        prompt_hash=_hash(
            prompt_text(result.turn)
            for result in results
            if result.turn and has_snapshot(result) and result.answerer == "composer"
        ),
        corpus_hash=_hash(chunk.model_dump_json() for chunk in harness.components.knowledge_base.chunks),
        cases_hash=_hash(each.model_dump_json() for each in (*golden.cases, *golden.drafts)),
    )
    # Of Atlas's own settings, only the cut-off bears on another agent's figures.
    of_another = {"settings": {"k": harness.settings.k}, "local_models": {}, "distance": ""}
    return configuration if of_atlas else configuration.model_copy(update=of_another)


def _local_models(harness: Harness) -> dict[str, str]:
    models = harness.components.knowledge_base.models
    of_search = {"search embedder": models.search_embedder, "search reranker": models.search_reranker}
    chosen = {role: each.checkpoint for role, each in of_search.items() if each.checkpoint not in CHECKPOINTS.values()}
    return {role: str(checkpoint) for role, checkpoint in (CHECKPOINTS | chosen).items()}


def _commit(domain: Domain) -> str | None:
    command = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
    try:
        return subprocess.run(command, cwd=domain.folder, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def _hash(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
