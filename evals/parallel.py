"""Shares jobs between two processes, since the work is Python's and threads would take turns."""

import ctypes
import gc
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from operator import length_hint
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track
from threadpoolctl import threadpool_limits

T = TypeVar("T")

_PROCESSES = 2
_BATCHES = 40
_TOO_FEW_FOR_A_BAR = 2

_inherited: list[Callable[[], Any]] = []


def run_all(jobs: Sequence[Callable[[], T]], activity: str) -> list[T]:
    """Run the jobs and give their results in order. A forked process starts with all that is already built."""
    one_core = os.environ.get("OMP_NUM_THREADS") == "1"
    if len(jobs) < _PROCESSES or sys.platform != "linux" or one_core:
        return [job() for job in progress(jobs, activity)]
    # The collector would otherwise touch, and so copy, every object that the processes share.
    gc.freeze()
    # Loading a tokenizer leaves much memory free, which each process would otherwise copy as it used it again.
    ctypes.CDLL(None).malloc_trim(0)
    fork = multiprocessing.get_context("fork")
    with threadpool_limits(1), ProcessPoolExecutor(_PROCESSES, fork, _start_worker, (jobs,)) as pool:
        results = pool.map(_run, range(len(jobs)), chunksize=1 + len(jobs) // _BATCHES)
        return list(progress(results, activity, len(jobs)))


def progress(items: Iterable[T], activity: str, total: int = 0) -> Iterable[T]:
    total = total or length_hint(items)
    return track(items, activity, total, console=Console(stderr=True)) if total > _TOO_FEW_FOR_A_BAR else items


def _start_worker(jobs: Sequence[Callable[[], Any]]) -> None:
    # If each process took every core, their threads would wait on one another. Nor do threads survive a fork.
    os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)
    _inherited.extend(jobs)


def _run(number: int) -> Any:
    return _inherited[number]()
