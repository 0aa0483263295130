import subprocess
import sys

import pytest

THREADS_OF_EACH_JOB = """
from evals.parallel import run_all

def threads():
    import torch
    return torch.get_num_threads()

print(run_all([threads, threads], "Counting"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
def test_a_forked_process_that_loads_a_model_keeps_to_one_core():
    """In a new process, since one that has imported torch does not fork."""
    done = subprocess.run([sys.executable, "-c", THREADS_OF_EACH_JOB], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[1, 1]"
