import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import expect, sync_playwright

from atlas.domain.folder import Domain
from atlas.domain.paths import SHIPPED
from atlas.local_models import local_models
from evals.harness.harness import open_harness
from tests.helpers import Agents, run
from tests.scripted_model import ScriptedModel, quotes
from tests.services import Postgres, QdrantStandIn, Receiver, program

hypothesis_settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

QDRANT_URL = os.environ.get("ATLAS_QDRANT_URL")

# Whatever the developer's shell points at, the tests use none of it but the cache of the local models' outputs.
for name in [name for name in os.environ if name.startswith("ATLAS_") and name != "ATLAS_CACHE_DIR"]:
    del os.environ[name]


@pytest.fixture(autouse=True)
def _scratch_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("ATLAS_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def broadband():
    return Domain()


@pytest.fixture(scope="session")
def carrier():
    return Domain(SHIPPED / "carrier")


@pytest.fixture(scope="session")
def carrier_harness(carrier):
    with open_harness(carrier) as opened:
        yield opened


@pytest.fixture(scope="session")
def models(broadband):
    return local_models(broadband.settings().cache_dir)


@pytest.fixture(scope="session")
def harness(broadband):
    """For tests that only read."""
    with open_harness(broadband) as opened:
        yield opened


@pytest.fixture
def agents(broadband):
    return Agents(broadband)


@pytest.fixture
def library(tmp_path):
    """A copy of the tiny domain, free to edit."""
    return Path(shutil.copytree(Path(__file__).parent / "library", tmp_path / "library"))


@pytest.fixture(scope="session")
def tiny():
    """The tiny domain, for tests that do not edit it."""
    return Domain(Path(__file__).parent / "library")


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server


@pytest.fixture
def endpoint():
    with ScriptedModel() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def qdrant_stand_in():
    with QdrantStandIn() as server:
        yield server


@pytest.fixture
def qdrant_server_url():
    return QDRANT_URL or pytest.skip("Set ATLAS_QDRANT_URL to run this on a real Qdrant server.")


@pytest.fixture
def page():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page, trouble = browser.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", trouble.append)
        page.on("dialog", trouble.append)
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1") or trouble.append(request.url))
        yield page
        browser.close()
    assert trouble == []


@pytest.fixture
def atlas_eval(library):
    return lambda *arguments: run("atlas-eval", *arguments, "--domain", library)


@pytest.fixture
def eval_with_model(atlas_eval, endpoint, monkeypatch):
    endpoint.script = [quotes]
    monkeypatch.setenv("ATLAS_MODEL_URL", endpoint.url)
    monkeypatch.setenv("ATLAS_API_KEY", "secret-key")
    return atlas_eval


@pytest.fixture
def recorded(eval_with_model, endpoint):
    assert eval_with_model("record").code == 0
    eval_with_model("run")
    assert eval_with_model("accept", "--reason", "The first baseline.", "--rebuilds", 0).code == 0
    endpoint.requests.clear()
    return eval_with_model
