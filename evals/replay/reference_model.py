"""Prepares the reference chat model, or its small sibling, and serves it under Ollama on loopback."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from atlas.settings import REFERENCE_MODEL
from knowledge.models.checkpoint import Checkpoint

WEIGHTS = {
    REFERENCE_MODEL: Checkpoint("HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"),
    "smollm2-360m-instruct-q8_0": Checkpoint(
        "HuggingFaceTB/SmolLM2-360M-Instruct", "a10cc1512eabd3dde888204e902eca88bddb4951"
    ),
}
ADDRESS = "127.0.0.1:11434"
URL = f"http://{ADDRESS}/v1"

_ENVIRONMENT = os.environ | {"OLLAMA_HOST": ADDRESS, "OLLAMA_NO_CLOUD": "1"}
_SECONDS_TO_START = 30
_MODELFILE = '''FROM {folder}
TEMPLATE """{{{{ range .Messages }}}}<|im_start|>{{{{ .Role }}}}
{{{{ .Content }}}}<|im_end|>
{{{{ end }}}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''


def main() -> None:
    model = os.environ.get("ATLAS_MODEL") or REFERENCE_MODEL
    if model not in WEIGHTS:
        sys.exit(f"`make model` cannot prepare {model}. Unset ATLAS_MODEL, or choose from: {', '.join(WEIGHTS)}.")
    if shutil.which("ollama") is None:
        sys.exit(
            "Ollama is not installed. Get it from https://ollama.com/download, or from conda-forge "
            "(`conda install -c conda-forge ollama`), then run `make model` again."
        )
    server = None if _ollama("list") else _start_server()
    try:
        if not _ollama("show", model):
            _create_model(model)
        print(f"{model} is ready. In another terminal:\n\n    export ATLAS_MODEL_URL={URL}\n", flush=True)
        if server:
            print("Press Ctrl-C to stop it.", flush=True)
            server.wait()
    except KeyboardInterrupt:
        pass
    finally:
        if server:
            server.terminate()


def _ollama(*arguments: str) -> bool:
    return subprocess.run(["ollama", *arguments], env=_ENVIRONMENT, capture_output=True, check=False).returncode == 0


def _start_server() -> subprocess.Popen[bytes]:
    quiet = subprocess.DEVNULL
    server = subprocess.Popen(["ollama", "serve"], env=_ENVIRONMENT, stdout=quiet, stderr=quiet)
    for _ in range(_SECONDS_TO_START):
        if _ollama("list"):
            return server
        time.sleep(1)
    server.terminate()
    sys.exit(f"Ollama did not start on {ADDRESS}. Run `ollama serve` to see why.")


def _create_model(model: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # Ollama does not follow the symbolic links in the download cache.
        folder = shutil.copytree(WEIGHTS[model].download(), Path(scratch) / "weights")
        modelfile = Path(scratch) / "Modelfile"
        modelfile.write_text(_MODELFILE.format(folder=folder), encoding="utf-8")
        print(f"Quantising {WEIGHTS[model].name}, which takes about a minute.", flush=True)
        if not _ollama("create", model, "-q", "q8_0", "-f", str(modelfile)):
            sys.exit("Ollama could not create the model. Check that 10 GB of disk are free, and try again.")


if __name__ == "__main__":
    main()
