"""Changes that halve a model's time and spare its memory. Its outputs for short texts stay as they were.

The arithmetic stays 32-bit floating point: anything coarser would rank differently from one CPU to the next, and
so stale the cassettes.
"""

import ctypes
import platform
from typing import Any

import torch


class _Linear(torch.nn.Module):
    def __init__(self, original: torch.nn.Linear) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(original.weight.detach())
        self._bias = None if original.bias is None else original.bias.detach()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = torch.ops.mkldnn._linear_pointwise(inputs, self._weight, self._bias, "none", [], "")
        return outputs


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


def return_freed_memory() -> None:
    """glibc keeps what loading a tokenizer or running a batch has freed, which comes to hundreds of megabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
