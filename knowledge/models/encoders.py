"""Runs the small local models. Each loads on its first cache miss, since importing torch takes seconds."""

import json
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import track
from tokenizers import Tokenizer

from knowledge.errors import KnowledgeError
from knowledge.models.checkpoint import Checkpoint
from knowledge.models.output_cache import OutputCache, Vector
from knowledge.models.precomputed import Precomputed

_TOKENS_IN_A_BATCH = 512
_TOKENS_IN_A_LONG_PAIR = 256
_BATCHES_WORTH_A_PROGRESS_BAR = 12
_COUNTS_KEPT = 20_000

# Neither loading nor a fast tokenizer is safe between threads.
_locks: dict[Checkpoint, threading.Lock] = {}


class Prefixes(NamedTuple):
    """What a retrieval model was trained to find before each kind of text."""

    query: str = ""
    passage: str = ""


NO_PREFIXES = Prefixes()


class LocalModel(ABC):
    """Maps each input text to one vector, which it takes from the precomputed ones or the disk cache if it can."""

    def __init__(
        self,
        checkpoint: Checkpoint,
        cache_folder: Path,
        prefixes: Prefixes = NO_PREFIXES,
        precomputed: Precomputed | None = None,
    ) -> None:
        self.checkpoint, self.prefixes, self.precomputed = checkpoint, prefixes, precomputed
        self.computed = 0
        """How many inputs this process has really run through the model."""
        self.seconds_saved = 0.0
        """What the cache has spared, so that a study can report a latency without the cache's flattery."""
        runtime = [version(package) for package in ("torch", "transformers", "sentence-transformers")]
        self._cache = OutputCache(cache_folder, f"{type(self).__name__} {checkpoint} {runtime}")
        self._lock = _locks.setdefault(checkpoint, threading.Lock())

    def load(self) -> None:
        """Load the model now, and not on the first cache miss."""
        with self._lock:
            _ = self._model

    @abstractmethod
    def _load(self, folder: str) -> Any:
        """Load the model, as something that has a `tokenizer`."""

    @abstractmethod
    def _compute(self, model: Any, inputs: list[str]) -> Vector: ...

    @cached_property
    def _model(self) -> Any:
        from transformers.utils import logging

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        folder = self.checkpoint.download()
        try:
            return self._load(str(folder))
        except (OSError, ValueError) as error:
            raise self._unusable(str(error).partition("\n")[0]) from error

    def _unusable(self, why: str) -> KnowledgeError:
        return KnowledgeError(f"Cannot use {self.checkpoint.name}: {why.rstrip('.')}. Choose another model.")

    def _batches(self, inputs: set[str]) -> list[list[str]]:
        """Batch inputs of like length, so little time goes on padding, and long ones take little memory."""
        with self._lock:
            lengths = {text: len(self._model.tokenizer.tokenize(text)) for text in inputs}
        batches: list[list[str]] = []
        for text in sorted(inputs, key=lambda text: (lengths[text], text)):
            if not batches or (len(batches[-1]) + 1) * lengths[text] > _TOKENS_IN_A_BATCH:
                batches.append([])
            batches[-1].append(text)
        return batches

    def outputs(self, inputs: Sequence[str], activity: str) -> Vector:
        found = {} if self.precomputed is None else self.precomputed.get(inputs)
        cached = self._cache.get([text for text in inputs if text not in found])
        found |= {text: output for text, (output, _) in cached.items()}
        self.seconds_saved += sum(seconds for _, seconds in cached.values())
        missing = set(inputs) - found.keys()
        batches = self._batches(missing) if missing else []
        long_job = len(batches) >= _BATCHES_WORTH_A_PROGRESS_BAR
        for batch in track(batches, activity, console=Console(stderr=True)) if long_job else batches:
            with self._lock:
                model, started = self._model, time.perf_counter()
                fresh = dict(zip(batch, np.asarray(self._compute(model, batch), dtype=np.float32), strict=True))
            self._cache.put(fresh, (time.perf_counter() - started) / len(batch))
            self.computed += len(batch)
            found |= fresh
        return np.stack([found[text] for text in inputs]) if inputs else np.empty((0, 0), dtype=np.float32)


class Embedder(LocalModel):
    def embed(self, texts: Sequence[str], activity: str = "Embedding") -> Vector:
        """Give unit vectors, so that a dot product is their cosine."""
        return self.outputs(texts, activity)

    def embed_queries(self, queries: Sequence[str], activity: str = "Embedding") -> Vector:
        return self.embed([self.prefixes.query + query for query in queries], activity)

    @cached_property
    def count_tokens(self) -> Callable[[str], int]:
        """Give a token counter that remembers, since an eval cuts the same articles for several indexes."""
        if not (path := self.checkpoint.download() / "tokenizer.json").exists():
            raise self._unusable("it has no tokenizer.json")
        tokenizer = Tokenizer.from_file(str(path))
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return lru_cache(_COUNTS_KEPT)(lambda text: len(tokenizer.encode(text, add_special_tokens=False)))

    @cached_property
    def max_tokens(self) -> int:
        """Give the number of tokens after which the model silently drops a passage."""
        path = self.checkpoint.download() / "sentence_bert_config.json"
        # Where the file says it, torch need not be imported.
        stated = json.loads(path.read_text(encoding="utf-8")).get("max_seq_length") if path.exists() else None
        prefix = self.count_tokens(self.prefixes.passage) if self.prefixes.passage else 0
        return int(stated or self._model.max_seq_length) - prefix

    def _load(self, folder: str) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(folder, device="cpu")

    def _compute(self, model: Any, inputs: list[str]) -> Vector:
        vectors = model.encode(inputs, batch_size=len(inputs), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors)


class CrossEncoder(LocalModel):
    """Reads two texts together, which is slower than comparing two embeddings, and more exact."""

    def logits(self, pairs: Sequence[tuple[str, str]], activity: str = "Scoring") -> Vector:
        return self.outputs([json.dumps(pair) for pair in pairs], activity)

    def relevances(self, query: str, passages: Sequence[str]) -> list[float]:
        pairs = [(self.prefixes.query + query, self.prefixes.passage + passage) for passage in passages]
        logits = self.logits(pairs, "Reranking")
        if logits.shape[1] > 1:
            raise self._unusable(f"it gives a pair {logits.shape[1]} scores, and a reranker gives one")
        return [float(logit) for logit in logits.ravel()]

    def _load(self, folder: str) -> Any:
        return _pair_classifier(folder)

    def _compute(self, model: Any, inputs: list[str]) -> Vector:
        return np.asarray(_read_pairs(model.network, model.tokenizer, inputs, model.tokenizer.model_max_length).logits)


class PairEncoder(LocalModel):
    """Gives an entailment model's view of a premise and a hypothesis, taken just before its own verdict."""

    def encode(self, pairs: Sequence[tuple[str, str]], activity: str = "Reading") -> Vector:
        return self.outputs([json.dumps(pair) for pair in pairs], activity)

    def _load(self, folder: str) -> Any:
        return _pair_classifier(folder)

    def _compute(self, model: Any, inputs: list[str]) -> Vector:
        states = _read_pairs(model.network.base_model, model.tokenizer, inputs, _TOKENS_IN_A_LONG_PAIR)
        return np.asarray(states.last_hidden_state[:, 0])


@cache
def _pair_classifier(folder: str) -> Any:
    """Load a checkpoint once, though the guard and the judge use it in two ways."""
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    network = AutoModelForSequenceClassification.from_pretrained(folder)
    return SimpleNamespace(network=network, tokenizer=AutoTokenizer.from_pretrained(folder))


def _read_pairs(network: Any, tokenizer: Any, inputs: list[str], most_tokens: int) -> Any:
    import torch

    pairs = [tuple(json.loads(pair)) for pair in inputs]
    with torch.inference_mode():
        return network(**tokenizer(pairs, padding=True, truncation=True, max_length=most_tokens, return_tensors="pt"))
