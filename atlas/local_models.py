"""Names the four small models that run on this machine, shared by everything in a process."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from atlas.fits import Fits
from atlas.settings import Settings
from knowledge.models.checkpoint import Checkpoint
from knowledge.models.encoders import CrossEncoder, Embedder, LocalModel, PairEncoder, Prefixes
from knowledge.models.output_cache import Vector
from knowledge.models.precomputed import Precomputed

M = TypeVar("M", Embedder, CrossEncoder)

PRECOMPUTED = Path(__file__).with_name("precomputed")
CHECKPOINTS = {
    "embedder": Checkpoint("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"),
    "multilingual": Checkpoint(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
    "reranker": Checkpoint("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"),
    "entailment": Checkpoint("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"),
}


@dataclass(frozen=True)
class LocalModels:
    embedder: Embedder
    multilingual: Embedder
    reranker: CrossEncoder
    entailment: PairEncoder
    inference: CrossEncoder
    """The same model as `entailment`, with its own verdict: contradiction, entailment or neither."""
    search_embedder: Embedder
    search_reranker: CrossEncoder
    """Search alone uses these two. The classifiers and the judge have weights that were fitted to the ones above."""
    fits: Fits
    """The weights of the classifiers that learn from these models' outputs."""

    def __iter__(self) -> Iterator[LocalModel]:
        return iter(dict.fromkeys(each for each in vars(self).values() if isinstance(each, LocalModel)))

    def meanings(self, texts: Sequence[str], activity: str) -> Vector:
        """Embed with both models. The multilingual one was trained on paraphrases, and reads idiom better."""
        # It also tells capitals apart, and a message in capitals is often the urgent one.
        lowered = [text.lower() for text in texts]
        both = [model.embed(lowered, activity) for model in (self.embedder, self.multilingual)]
        return np.hstack(both) / np.float32(np.sqrt(2))

    @property
    def seconds_saved(self) -> float:
        return sum(model.seconds_saved for model in self)


@cache
def local_models(cache_folder: Path, read: Callable[[Path], Precomputed] = Precomputed) -> LocalModels:
    def precomputed(name: str) -> Precomputed:
        return read(PRECOMPUTED / f"{name}-{CHECKPOINTS[name].revision[:8]}.npy")

    embedder = Embedder(CHECKPOINTS["embedder"], cache_folder, precomputed=precomputed("embedder"))
    reranker = CrossEncoder(CHECKPOINTS["reranker"], cache_folder)
    return LocalModels(
        embedder,
        Embedder(CHECKPOINTS["multilingual"], cache_folder, precomputed=precomputed("multilingual")),
        reranker,
        PairEncoder(CHECKPOINTS["entailment"], cache_folder, precomputed=precomputed("entailment")),
        CrossEncoder(CHECKPOINTS["entailment"], cache_folder),
        search_embedder=embedder,
        search_reranker=reranker,
        fits=Fits(PRECOMPUTED / "fits", cache_folder),
    )


def search_models(settings: Settings) -> LocalModels:
    """Give the local models, with the embedder and the reranker that the settings choose for search."""
    folder, models = settings.cache_dir, local_models(settings.cache_dir)
    of_embedder = Prefixes(settings.query_prefix, settings.passage_prefix)
    of_reranker = Prefixes(settings.reranker_query_prefix, settings.reranker_passage_prefix)
    return replace(
        models,
        search_embedder=_instead_of(models.embedder, settings.embedder, of_embedder, folder),
        search_reranker=_instead_of(models.reranker, settings.reranker, of_reranker, folder),
    )


def checkpoint_named(name: str) -> Checkpoint:
    """Find what a setting names, without the network. One of our own four keeps its pinned revision."""
    return next((each for each in CHECKPOINTS.values() if each.name == name), None) or Checkpoint.named(name)


@cache
def _instead_of(default: M, name: str, prefixes: Prefixes, cache_folder: Path) -> M:
    checkpoint = checkpoint_named(name).pinned() if name else default.checkpoint
    is_the_default = (checkpoint, prefixes) == (default.checkpoint, default.prefixes)
    return default if is_the_default else type(default)(checkpoint, cache_folder, prefixes)
