import subprocess
import sys

import pytest

THREADS_OF_EACH_JOB = """
from evals.parallel import run_all

def threads():
    import torch
    (torch.ones(500, 500) @ torch.ones(500, 500)).exp()
    return torch.get_num_threads()

print(run_all([threads, threads], "Before torch is loaded"))
threads()
print(run_all([threads, threads], "After it has started its threads"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
def test_a_forked_process_that_runs_a_model_keeps_to_one_core(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    command = [sys.executable, "-c", THREADS_OF_EACH_JOB]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300)
    assert done.stdout.splitlines() == ["[1, 1]", "[1, 1]"]
