"""Runs each measurement in a new process, so that its memory and its caches are its own."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil

Row = tuple[str, dict[str, Any]]

_PROGRAMS = Path(sys.executable).parent
_SECONDS_BETWEEN_SAMPLES = 1
_ANOTHER_MACHINE = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "ATEN_CPU_CAPABILITY": "default",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "OPENBLAS_CORETYPE": "Haswell",
}
_WORKLOAD = """
from atlas.cli.common import print_json, tune_process
tune_process()
from evals.experiments.bench import workloads
print_json(workloads.{call})
"""


def retrieval() -> Iterator[Row]:
    yield "retrieval, with both pipelines in one process", _workload("retrieval_side_by_side()")


def turn() -> Iterator[Row]:
    yield "a composer turn", _workload("composer_turns()")


def guard() -> Iterator[Row]:
    yield "the guard, on drafts of two to five sentences", _workload("guard_on_long_drafts()")


def evaluation() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        yield "the whole eval, empty cache", _evaluation(folder)
        yield "the whole eval, warm cache", _evaluation(folder)
        yield "the layers up to the prompt, warm cache", _evaluation(folder, "--retrieval-only")
        yield "one slice, warm cache", _evaluation(folder, "--slice", "relational")


def prompts() -> Iterator[Row]:
    """Hash every prompt under another CPU's settings. The hash must be the same as with this machine's own."""
    with TemporaryDirectory() as folder:
        figures = _evaluation(folder, "--retrieval-only", **_ANOTHER_MACHINE)
    yield "the layers up to the prompt, empty cache, one thread of an older CPU", figures


def first_answer() -> Iterator[Row]:
    command = [str(_PROGRAMS / "atlas"), "ask", "--customer", "C1001", "is there a cap on my data?"]
    with TemporaryDirectory() as folder:
        yield "the demo's question, empty cache", _measured(command, folder)[1]
        yield "the demo's question, warm cache", _measured(command, folder)[1]


def startup() -> Iterator[Row]:
    for program in ("atlas", "atlas-eval"):
        with TemporaryDirectory() as folder:
            seconds = [_measured([str(_PROGRAMS / program), "--help"], folder)[1]["s"] for _ in range(9)]
        yield f"{program} --help", {"median s": median(seconds)}


def reindex() -> Iterator[Row]:
    yield "re-indexing", _workload("reindexing()")


def pages() -> Iterator[Row]:
    for kind in ("pdf", "md"):
        yield f"indexing one .{kind} file, and one of ten times the pages", _workload(f"indexing_pages({kind!r})")


def scale() -> Iterator[Row]:
    for size in (10_000, 30_000, 60_000):
        yield f"filtered hybrid search, {size:,} chunks", _workload(f"search_at_scale({size})")


def flood() -> Iterator[Row]:
    from evals.experiments.bench.flood import under_a_flood

    yield "another customer's messages, during a flood", under_a_flood()


def main() -> None:
    every = (startup, first_answer, retrieval, turn, guard, evaluation, reindex, pages, scale, flood, prompts)
    sections = {section.__name__: section for section in every}
    if unknown := set(sys.argv[1:]) - sections.keys():
        sys.exit(f"There is no benchmark {min(unknown)!r}. Choose from: {', '.join(sections)}.")
    for wanted in sys.argv[1:] or sections:
        for name, figures in sections[wanted]():
            print(name, *(f"    {label:36}{_shown(value)}" for label, value in figures.items()), sep="\n", flush=True)


def _workload(call: str) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        output, cost = _measured([sys.executable, "-c", _WORKLOAD.format(call=call)], folder)
    return {**json.loads(output), "peak MB": cost["peak MB"]}


def _evaluation(folder: str, *options: str, **environment: str) -> dict[str, Any]:
    output, cost = _measured([str(_PROGRAMS / "atlas-eval"), "run", "--json", *options], folder, **environment)
    run = json.loads(output)
    return cost | {"exit code": run["exit_code"], "hash of the prompts": run["configuration"]["prompt_hash"]}


def _measured(command: list[str], folder: str, **environment: str) -> tuple[str, dict[str, Any]]:
    environment = os.environ | {"ATLAS_CACHE_DIR": folder, "ATLAS_DATA_DIR": folder} | environment
    output, errors, started = Path(folder, "output"), Path(folder, "errors"), time.perf_counter()
    with output.open("w") as out, errors.open("w") as err:
        process, peak = psutil.Popen(command, cwd=folder, env=environment, stdout=out, stderr=err), 0
        while not psutil.wait_procs([process], timeout=_SECONDS_BETWEEN_SAMPLES)[0]:
            peak = max(peak, _memory(process))
    if not output.read_text():
        sys.exit(errors.read_text())
    return output.read_text(), {"s": time.perf_counter() - started, "peak MB": round(peak / 1024**2)}


def _memory(process: psutil.Process) -> int:
    """Add up a process and its children. Linux can count a page that they share only once."""
    total = 0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            memory = each.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total


def _shown(value: Any) -> str:
    return f"{value:.{3 if value < 1 else 1}f}" if isinstance(value, float) else str(value)


if __name__ == "__main__":
    main()
