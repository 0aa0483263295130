"""Changes that halve a model's time and spare its memory. Its outputs for short texts stay as they were.

The arithmetic stays 32-bit floating point: anything coarser would rank differently from one CPU to the next, and
so stale the cassettes.
"""

import ctypes
import json
import platform
from pathlib import Path
from typing import Any

import torch


class _Linear(torch.nn.Module):
    def __init__(self, original: torch.nn.Linear) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(original.weight.detach())
        self._bias = None if original.bias is None else original.bias.detach().clone()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = torch.ops.mkldnn._linear_pointwise(inputs, self._weight, self._bias, "none", [], "")
        return outputs


class _VocabularyOnDisk(torch.nn.Module):
    def __init__(self, weights: Path, start: int, width: int) -> None:
        super().__init__()
        self._file, self._start, self._row_bytes = weights.open("rb", buffering=0), start, width * 4

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        wanted, places = tokens.unique(return_inverse=True)
        rows = bytearray()
        for token in wanted.tolist():
            self._file.seek(self._start + token * self._row_bytes)
            rows += self._file.read(self._row_bytes)
        return torch.frombuffer(rows, dtype=torch.float32).view(len(wanted), -1)[places]


def leave_vocabulary_on_disk(model: torch.nn.Module, weights: Path) -> None:
    """Most of a small model is its table of tokens, of which a text needs a few rows."""
    with weights.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        table = next(entry for name, entry in header.items() if name.endswith("word_embeddings.weight"))
        start = file.tell() + table["data_offsets"][0]
    if table["dtype"] != "F32":
        return
    owner = next(module for module in model.modules() if hasattr(module, "word_embeddings"))
    owner.word_embeddings = _VocabularyOnDisk(weights, start, table["shape"][1])
    # While any weight still points into the file, every page of it that was ever read stays in memory.
    for parameter in model.parameters():
        parameter.data = parameter.data.clone()


def use_onednn(model: torch.nn.Module) -> None:
    """By default torch multiplies matrices with MKL, which runs at half speed on AMD's processors."""
    if not (torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")):
        return
    for parent in list(model.modules()):
        for name, child in parent.named_children():
            if type(child) is torch.nn.Linear:
                setattr(parent, name, _Linear(child))


def keep_near_positions(deberta: Any, reach: int) -> None:
    """DeBERTa scores each token against 512 relative positions, however short the text is.

    This keeps those within `reach`. In a longer text, tokens further apart than that count as that far apart.
    """
    encoder = deberta.encoder
    middle = len(encoder.rel_embeddings.weight) // 2
    near = encoder.rel_embeddings.weight[middle - reach : middle + reach]
    encoder.rel_embeddings = torch.nn.Embedding.from_pretrained(near.detach())
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = reach


def finish_first_token_only(model: Any) -> None:
    """A pair's verdict is read from its first token, so the others stop after the last layer's attention."""
    after_attention = model.base_model.encoder.layer[-1].attention.output
    after_attention.register_forward_pre_hook(lambda _, inputs: tuple(each[:, :1] for each in inputs))


def return_freed_memory() -> None:
    """glibc keeps what loading a tokenizer or running a batch has freed, which comes to hundreds of megabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
