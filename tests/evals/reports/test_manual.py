"""The docs are true: what is generated is fresh, links lead somewhere, and the commands run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from evals.reports.manual import pages, up_to_date

# A block that follows a "not run" comment says there why it is not.
BLOCK = re.compile(r"(<!-- not run: .*? -->\n)?```(\w+)(?: title=\"(\S+)\")?\n(.*?)```", re.DOTALL)

each_page = pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)


@each_page
def test_what_is_generated_is_fresh(page):
    assert page.read_text(encoding="utf-8") == up_to_date(page), "Run `make docs`."


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.slow
@each_page
def test_the_commands_run(page, tmp_path):
    """In order, from an empty folder. A block with a title is the file of that name."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for why_not, language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(text, encoding="utf-8")
        elif language in ("sh", "python") and not why_not:
            command = ["bash", "-euc", text] if language == "sh" else [sys.executable, "-c", text]
            done = subprocess.run(command, env=environment, input="", capture_output=True, text=True, check=False)
            assert done.returncode == 0, f"{text}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
