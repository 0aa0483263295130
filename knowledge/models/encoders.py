"""The small local models. Each loads on its first cache miss, since importing torch takes seconds."""

import json
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from rich.console import Console
from rich.progress import track
from tokenizers import Tokenizer

from knowledge.errors import KnowledgeError
from knowledge.models.output_cache import OutputCache, Vector

_TOKENS_IN_A_BATCH = 512
_TOKENS_IN_A_SHORT_PAIR = 48
_TOKENS_IN_A_LONG_PAIR = 256
_BATCHES_WORTH_A_PROGRESS_BAR = 12
_COUNTS_KEPT = 20_000
_FILES = ["*.json", "*.txt", "model.safetensors"]


@dataclass(frozen=True)
class Checkpoint:
    """A model on the Hugging Face Hub, pinned: other weights would rank differently and stale the cassettes."""

    name: str
    revision: str

    def __str__(self) -> str:
        return f"{self.name}@{self.revision}"

    def local_folder(self) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        paths = [
            try_to_load_from_cache(self.name, file, revision=self.revision)
            for file in ("model.safetensors", "config.json", "tokenizer.json", "tokenizer_config.json")
        ]
        return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None

    def download(self) -> Path:
        from huggingface_hub import snapshot_download

        if folder := self.local_folder():
            return folder
        Console(stderr=True).print(f"Downloading {self.name} (once).")
        try:
            return Path(
                snapshot_download(
                    self.name,
                    revision=self.revision,
                    allow_patterns=_FILES,
                    ignore_patterns=["onnx/*", "openvino/*"],
                )
            )
        except Exception as error:
            raise KnowledgeError(
                f"Cannot download {self.name} ({type(error).__name__}). Connect to huggingface.co once, "
                "or set HF_HOME to a folder that holds the model."
            ) from error


# Neither loading nor a fast tokenizer is safe between threads.
_locks: dict[Checkpoint, threading.Lock] = {}


class LocalModel(ABC):
    """Maps each input text to one vector, through the disk cache."""

    def __init__(self, checkpoint: Checkpoint, cache_folder: Path) -> None:
        self.checkpoint = checkpoint
        self.computed = 0
        """How many inputs this process has really run through the model."""
        self.seconds_saved = 0.0
        """What the cache has spared, so that a study can report a latency without the cache's flattery."""
        runtime = [version(package) for package in ("torch", "transformers", "sentence-transformers")]
        self._cache = OutputCache(cache_folder, f"{type(self).__name__} {checkpoint} {runtime}")
        self._lock = _locks.setdefault(checkpoint, threading.Lock())

    @abstractmethod
    def _load(self, folder: str) -> Any:
        """A torch module that has its `tokenizer`."""

    @abstractmethod
    def _compute(self, model: Any, inputs: list[str]) -> Vector: ...

    @cached_property
    def _model(self) -> Any:
        from transformers.utils import logging

        from knowledge.models.speed_ups import leave_vocabulary_on_disk, return_freed_memory, use_onednn

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        folder = self.checkpoint.download()
        model = self._load(str(folder))
        use_onednn(model)
        leave_vocabulary_on_disk(model, folder / "model.safetensors")
        return_freed_memory()
        return model

    def _batches(self, inputs: set[str]) -> list[list[str]]:
        """Inputs of like length go together, so little time goes on padding, and long ones take little memory."""
        with self._lock:
            lengths = {text: len(self._model.tokenizer.tokenize(text)) for text in inputs}
        batches: list[list[str]] = []
        for text in sorted(inputs, key=lambda text: (lengths[text], text)):
            if not batches or (len(batches[-1]) + 1) * lengths[text] > _TOKENS_IN_A_BATCH:
                batches.append([])
            batches[-1].append(text)
        return batches

    def _outputs(self, inputs: Sequence[str], activity: str) -> Vector:
        cached = self._cache.get(inputs)
        found = {text: output for text, (output, _) in cached.items()}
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
        if long_job:
            from knowledge.models.speed_ups import return_freed_memory

            return_freed_memory()
        return np.stack([found[text] for text in inputs]) if inputs else np.empty((0, 0), dtype=np.float32)


class Embedder(LocalModel):
    def embed(self, texts: Sequence[str], activity: str = "Embedding") -> Vector:
        """Unit vectors, so that a dot product is their cosine."""
        return self._outputs(texts, activity)

    @cached_property
    def count_tokens(self) -> Callable[[str], int]:
        """An eval cuts the same articles for several indexes, so the counts are remembered."""
        tokenizer = Tokenizer.from_file(str(self.checkpoint.download() / "tokenizer.json"))
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return lru_cache(_COUNTS_KEPT)(lambda text: len(tokenizer.encode(text, add_special_tokens=False)))

    @cached_property
    def max_tokens(self) -> int:
        """The model silently drops whatever comes after this many tokens."""
        config = self.checkpoint.download() / "sentence_bert_config.json"
        return int(json.loads(config.read_text(encoding="utf-8"))["max_seq_length"])

    def _load(self, folder: str) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(folder, device="cpu")

    def _compute(self, model: Any, inputs: list[str]) -> Vector:
        vectors = model.encode(inputs, batch_size=len(inputs), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors)


class CrossEncoder(LocalModel):
    """Reads two texts together: slower than comparing two embeddings, and more exact."""

    def logits(self, pairs: Sequence[tuple[str, str]], activity: str = "Scoring") -> Vector:
        return self._outputs([json.dumps(pair) for pair in pairs], activity)

    def _load(self, folder: str) -> Any:
        from transformers import AutoModelForSequenceClassification

        from knowledge.models.speed_ups import finish_first_token_only

        model = AutoModelForSequenceClassification.from_pretrained(folder)
        model.tokenizer = _shared_tokenizer(folder)
        finish_first_token_only(model)
        return model

    def _compute(self, model: Any, inputs: list[str]) -> Vector:
        return np.asarray(_read_pairs(model, inputs, model.tokenizer.model_max_length).logits)


class PairEncoder(LocalModel):
    """An entailment model's view of a premise and a hypothesis, taken just before its own verdict."""

    def encode(self, pairs: Sequence[tuple[str, str]], activity: str = "Reading") -> Vector:
        return self._outputs([json.dumps(pair) for pair in pairs], activity)

    def _load(self, folder: str) -> Any:
        from transformers import AutoModel

        from knowledge.models.speed_ups import finish_first_token_only, keep_near_positions

        model = AutoModel.from_pretrained(folder)
        model.tokenizer = _shared_tokenizer(folder)
        keep_near_positions(model, _TOKENS_IN_A_SHORT_PAIR)
        finish_first_token_only(model)
        return model

    def _compute(self, model: Any, inputs: list[str]) -> Vector:
        return np.asarray(_read_pairs(model, inputs, _TOKENS_IN_A_LONG_PAIR).last_hidden_state[:, 0])


@cache
def _shared_tokenizer(folder: str) -> Any:
    """The guard and the judge use one checkpoint in two ways, and its tokenizer is larger than its layers."""
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(folder)


def _read_pairs(model: Any, inputs: list[str], most_tokens: int) -> Any:
    import torch

    pairs = [tuple(json.loads(pair)) for pair in inputs]
    with torch.inference_mode():
        return model(
            **model.tokenizer(pairs, padding=True, truncation=True, max_length=most_tokens, return_tensors="pt")
        )
