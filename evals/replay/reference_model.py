"""Prepares the reference chat model, or one to compare it with, and serves it under Ollama on loopback."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO, NamedTuple

from atlas.domain.folder import Domain
from knowledge.errors import KnowledgeError
from knowledge.models.checkpoint import Checkpoint


class Recipe(NamedTuple):
    weights: Checkpoint
    pre_tokenizer: str
    template: str
    """A file of templates/. Ollama serves native tool calls only if it has a place for them."""


RECIPES = {
    "granite-3.3-2b-instruct-q8_0": Recipe(
        Checkpoint("ibm-granite/granite-3.3-2b-instruct", "707f574c62054322f6b5b04b6d075f0a8f05e0f0"),
        "refact",
        "granite.gotmpl",
    ),
    "smollm3-3b-q8_0": Recipe(
        Checkpoint("HuggingFaceTB/SmolLM3-3B", "fcdab600285a1a9288ed2b08a38e2499bb9cca79"),
        "smaug-bpe",
        "smollm3.gotmpl",
    ),
    "smollm2-1.7b-instruct-q8_0": Recipe(
        Checkpoint("HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"),
        "smollm",
        "smollm2.gotmpl",
    ),
}
ADDRESS = "127.0.0.1:11434"
URL = f"http://{ADDRESS}/v1"

_SECONDS_TO_START = 30
# Ollama silently cuts a prompt that is longer than this.
_CONTEXT_TOKENS = 6144
_LINES_OF_AN_ERROR = 5


def main() -> None:
    model = Domain().settings().model
    if model not in RECIPES:
        sys.exit(f"`make model` cannot prepare {model}. Unset ATLAS_MODEL, or choose from: {', '.join(RECIPES)}.")
    if shutil.which("ollama") is None:
        sys.exit(
            "Ollama is not installed. Get it from https://ollama.com/download, or from conda-forge "
            "(`conda install -c conda-forge ollama`), then run `make model` again."
        )
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        server = _start_server(log) if _ollama("list").returncode else None
        try:
            if _ollama("show", model).returncode:
                _create_model(model)
            variables = f"ATLAS_MODEL_URL={URL} ATLAS_MODEL={model}"
            print(f"It is ready. In another terminal:\n\n    export {variables}\n", flush=True)
            if server:
                print("Press Ctrl-C to stop it.", flush=True)
                server.wait()
        except KeyboardInterrupt:
            pass
        finally:
            if server:
                server.terminate()


def _environment() -> dict[str, str]:
    # On a CPU, flash attention reads a prompt more slowly.
    return (
        {"OLLAMA_KEEP_ALIVE": "1h", "OLLAMA_FLASH_ATTENTION": "0"}
        | os.environ
        | {"OLLAMA_HOST": ADDRESS, "OLLAMA_NO_CLOUD": "1"}
    )


def _ollama(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["ollama", *arguments], env=_environment(), capture_output=True, text=True, check=False)


def _start_server(log: IO[str]) -> subprocess.Popen[bytes]:
    server = subprocess.Popen(["ollama", "serve"], env=_environment(), stdout=log, stderr=log)
    for _ in range(_SECONDS_TO_START):
        if not _ollama("list").returncode:
            return server
        if server.poll() is not None:
            break
        time.sleep(1)
    server.terminate()
    log.seek(0)
    sys.exit(f"Ollama did not start on {ADDRESS}. It said:\n{_last_words(log.read())}")


def _create_model(model: str) -> None:
    from evals.replay.gguf_file import write_gguf

    recipe = RECIPES[model]
    template = (Path(__file__).with_name("templates") / recipe.template).read_text(encoding="utf-8").removesuffix("\n")
    with tempfile.TemporaryDirectory() as scratch:
        modelfile, converted = Path(scratch) / "Modelfile", Path(scratch) / "model.gguf"
        try:
            weights = recipe.weights.download()
            print(f"Quantising {recipe.weights.name}, which takes a minute or two.", flush=True)
            write_gguf(weights, recipe.pre_tokenizer, converted)
        except (KnowledgeError, OSError) as error:
            sys.exit(f"Cannot prepare {model}, which takes 12 GB of disk. {error}")
        lines = [f"FROM ./{converted.name}", f'TEMPLATE """{template}"""', f"PARAMETER num_ctx {_CONTEXT_TOKENS}"]
        modelfile.write_text("\n".join(lines), encoding="utf-8")
        if (created := _ollama("create", model, "-f", str(modelfile))).returncode:
            sys.exit(f"Ollama could not create the model. It said:\n{_last_words(created.stderr)}")


def _last_words(output: str) -> str:
    return "\n".join(output.strip().splitlines()[-_LINES_OF_AN_ERROR:])


if __name__ == "__main__":
    main()
