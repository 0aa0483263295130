"""A wheel, and an install from a git URL, from an empty folder. Run these with `make test MARKED=slow`."""

import subprocess
import sys
import sysconfig

import pytest

from evals.reports.manual import PROJECT
from tests.helpers import edit

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    folder, pip = tmp_path_factory.mktemp("installed"), [sys.executable, "-m", "pip", "--quiet"]
    source = f"git+file://{PROJECT}"
    if request.param == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, PROJECT], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    subprocess.run([*pip, "--python", folder / "bin/python", "install", "--no-deps", source], check=True)
    # The libraries are borrowed, to save installing torch again. The link to the checkout is not.
    (next(folder.glob("lib/*/site-packages")) / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    def command(program, *arguments):
        return subprocess.run([folder / "bin" / program, *arguments], capture_output=True, text=True, check=False)

    assert str(folder) in command("atlas", "doctor").stdout
    return command


def test_the_demo_domain_answers_and_passes_its_gate(installed):
    assert "500 GB" in installed("atlas", "ask", "--customer", "C1001", "is there a cap on my data?").stdout
    finished = installed("atlas-eval", "run", "--slice", "naive", "--slice", "relational")
    assert finished.returncode == 0, finished.stdout + finished.stderr


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_the_carrier_passes_its_gate(installed):
    assert installed("atlas", "init", "carrier", "--example", "carrier").returncode == 0
    finished = installed("atlas-eval", "run", "--domain", "carrier")
    assert finished.returncode == 0, finished.stdout + finished.stderr


def test_the_second_domain_passes_its_gate_until_an_article_breaks(installed, tmp_path):
    assert installed("atlas", "init", "gym", "--example", "gym").returncode == 0
    finished = installed("atlas-eval", "run", "--domain", "gym")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    edit(tmp_path / "gym/documents/membership/tiers.md", "£35", "£39")
    broken = installed("atlas-eval", "run", "--domain", "gym")
    assert broken.returncode == 1
    assert 'membership/tiers#anytime: "Anytime costs £39 a month" is not the monthly_fee' in broken.stdout
