"""Finds a pinned model on this machine, or downloads it."""

from dataclasses import dataclass
from pathlib import Path

from rich.console import Console

from knowledge.errors import KnowledgeError

_FILES = ["*.json", "*.txt", "model*.safetensors"]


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
                    self.name, revision=self.revision, allow_patterns=_FILES, ignore_patterns=["onnx/*", "openvino/*"]
                )
            )
        except Exception as error:
            raise KnowledgeError(
                f"Cannot download {self.name} ({type(error).__name__}). Connect to huggingface.co once, "
                "or set HF_HOME to a folder that holds the model."
            ) from error
