"""Checks that no commit of a pull request moves the bar together with what the bar measures."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from knowledge.files import parse_yaml


def problems_in_commits(domain: Domain, commits: str) -> Iterator[str]:
    """Check a range of commits, such as origin/main..HEAD."""
    top = Path(_git(domain, "rev-parse", "--show-toplevel").strip()).resolve()
    baseline, cases, documents = (
        f"{folder.relative_to(top).as_posix()}/"
        for folder in (domain.suite.baseline, domain.suite.cases, domain.folder / "documents")
    )
    ordinary = ("--min-parents=1", "--max-parents=1")
    for commit in _git(domain, "rev-list", "--reverse", *ordinary, "--end-of-options", commits, "--").split():
        fields = _git(
            domain, "diff-tree", "-r", "-z", "--no-renames", "--name-status", f"{commit}^", commit, "--", ":/"
        ).split("\0")
        changes = dict(zip(fields[1::2], fields[::2], strict=False))
        measured = [path for path in changes if _is_measured(path, baseline, documents)]
        baselines = [path for path in changes if path.startswith(baseline) and path.endswith(".json")]
        if measured and any(changes[path] != "A" for path in baselines):
            yield f"{commit[:10]} changes the baseline together with {measured[0]}. Commit the baseline alone."
        case_files = [path for path in changes if re.fullmatch(rf"{re.escape(cases)}(?!review/).*\.(?i:ya?ml)", path)]
        before = _must_pass(domain, f"{commit}^", [path for path in case_files if changes[path] != "A"])
        after = _must_pass(domain, commit, [path for path in case_files if changes[path] != "D"])
        for id in sorted(before - after):
            yield f"{commit[:10]} deletes the must-pass case {id}, or its must_pass. Put it back."


def _is_measured(path: str, baseline: str, documents: str) -> bool:
    if path.startswith((baseline, "docs/", "tests/")):
        return False
    return PurePosixPath(path).suffix != ".md" or path.startswith(documents)


def _must_pass(domain: Domain, commit: str, paths: list[str]) -> set[str]:
    files = [parse_yaml(_git(domain, "show", f"{commit}:{path}"), Path(path)) or {} for path in paths]
    return {case["id"] for file in files for case in file.get("cases") or [] if case.get("must_pass")}


def _git(domain: Domain, *arguments: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=domain.folder, capture_output=True, encoding="utf-8", check=False
        )
    except OSError as error:
        raise AtlasError("Checking commits needs git. Install it.") from error
    if done.returncode:
        raise AtlasError(f"git says: {done.stderr.splitlines()[0]}. Give a range such as origin/main..HEAD.")
    return done.stdout
