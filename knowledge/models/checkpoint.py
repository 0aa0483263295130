"""Finds a pinned model on this machine, or downloads it."""

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from rich.console import Console

from knowledge.errors import KnowledgeError

_FILES = ["*.json", "*.txt", "model*.safetensors", "*_Dense/model.safetensors"]


@dataclass(frozen=True)
class Checkpoint:
    """A model on the Hugging Face Hub or in a folder, pinned: other weights would stale caches and cassettes."""

    name: str
    revision: str

    def __str__(self) -> str:
        return f"{self.name}@{self.revision}"

    @classmethod
    def named(cls, text: str) -> Self:
        """Read a folder's path, `name` or `name@revision`. A folder's revision changes whenever a file in it does."""
        if not (folder := Path(text).expanduser()).is_dir():
            name, _, revision = text.partition("@")
            return cls(name, revision or "main")
        files = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(folder.rglob("*.*"))]
        return cls(str(folder.resolve()), hashlib.sha1(repr(files).encode(), usedforsecurity=False).hexdigest())

    def pinned(self) -> Self:
        """Replace a branch or a tag by the commit that this machine has of it, after which the Hub names its folder."""
        return self if re.fullmatch("[0-9a-f]{40}", self.revision) else replace(self, revision=self.download().name)

    def local_folder(self) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        if Path(self.name).is_absolute() and Path(self.name).is_dir():
            return Path(self.name)
        if not re.fullmatch(r"(?:\w(?:[\w.-]*\w)?/)?\w(?:[\w.-]*\w)?", self.name) or re.search(r"--|\.\.", self.name):
            raise KnowledgeError(
                f"{self.name!r} is no folder, and no model's name. Write it like intfloat/e5-small-v2."
            )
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
                    self.name, revision=self.revision, allow_patterns=_FILES, ignore_patterns=["onnx/*", "openvino/*"]
                )
            )
        except Exception as error:
            raise KnowledgeError(
                f"Cannot download {self.name} ({type(error).__name__}). Check its name, and connect to "
                "huggingface.co once or set HF_HOME to a folder that holds the model."
            ) from error
