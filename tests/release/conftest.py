import shutil

import pytest

from tests.release.support import STORED


@pytest.fixture
def library(tmp_path):
    """A copy of the stored domain, with its runs and the commands' inputs in the working directory."""
    shutil.copytree(STORED / "saved-runs", tmp_path / "runs/library")
    shutil.copytree(STORED / "inputs", tmp_path / "inputs")
    return shutil.copytree(STORED / "library", tmp_path / "library")
