"""Assembled prompts, compared exactly with the committed ones."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from atlas.domain.folder import Domain
from atlas.serialization import save
from atlas.turn import Turn
from evals.datasets.cases import Case
from evals.results import Result, Run, Score
from knowledge.files import read_text


def prompt_text(turn: Turn) -> str:
    return "".join(f"=== {message.role}\n{message.content}\n" for message in turn.prompt)


def has_snapshot(result: Result) -> bool:
    """A variation of a case would only repeat its prompt."""
    case = result.case
    return not (case.like or case.corpus) if result.answerer == "composer" else case.draft_is is not None


def grade_prompt(domain: Domain, case: Case, turn: Turn) -> Iterator[Score]:
    path = _folder(domain) / f"{case.id}.txt"
    committed, assembled = read_text(path) if path.exists() else "", prompt_text(turn)
    if committed or assembled:
        yield Score(
            layer="prompt",
            name="snapshot",
            kind="invariant",
            value=committed == assembled,
            expected="the committed prompt (if the change is meant, run `atlas-eval accept`)",
            got=diff(committed, assembled) if committed else "a prompt that has no snapshot",
        )


def save_snapshots(domain: Domain, run: Run) -> None:
    prompts = {
        f"{r.case.id}.txt": prompt_text(r.turn) for r in run.results if r.turn and r.turn.prompt and has_snapshot(r)
    }
    for name, text in prompts.items():
        save(_folder(domain) / name, text)
    for path in _folder(domain).glob("*.txt"):
        if path.name not in prompts:
            path.unlink()


def diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=0)
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def _folder(domain: Domain) -> Path:
    return domain.suite.baseline / "prompts"
