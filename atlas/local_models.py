"""Names the four small models that run on this machine, shared by everything in a process."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from knowledge.models.checkpoint import Checkpoint
from knowledge.models.encoders import CrossEncoder, Embedder, PairEncoder
from knowledge.models.output_cache import Vector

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

    def meanings(self, texts: Sequence[str], activity: str) -> Vector:
        """Embed with both models. The multilingual one was trained on paraphrases, and reads idiom better."""
        # It also tells capitals apart, and a message in capitals is often the urgent one.
        lowered = [text.lower() for text in texts]
        both = [model.embed(lowered, activity) for model in (self.embedder, self.multilingual)]
        return np.hstack(both) / np.float32(np.sqrt(2))

    @property
    def seconds_saved(self) -> float:
        return sum(model.seconds_saved for model in (self.embedder, self.multilingual, self.reranker, self.entailment))


@cache
def local_models(cache_folder: Path) -> LocalModels:
    return LocalModels(
        Embedder(CHECKPOINTS["embedder"], cache_folder),
        Embedder(CHECKPOINTS["multilingual"], cache_folder),
        CrossEncoder(CHECKPOINTS["reranker"], cache_folder),
        PairEncoder(CHECKPOINTS["entailment"], cache_folder),
        CrossEncoder(CHECKPOINTS["entailment"], cache_folder),
    )
