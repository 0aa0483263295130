"""Compares each assembled prompt exactly with the committed one."""

from collections.abc import Iterator
from pathlib import Path

from atlas.domain.folder import Domain
from atlas.serialization import save
from atlas.turn import Turn
from evals import measures
from evals.measures import Score
from evals.results import Result, Run
from evals.scorers.scorer import ScoringContext, scorer
from knowledge.files import read_text
from knowledge.text import diff


def prompt_text(turn: Turn) -> str:
    return "".join(f"=== {message.role}\n{message.content}\n" for message in turn.prompt)


def has_snapshot(result: Result) -> bool:
    """Tell whether a result's prompt is pinned. A variation of a case would only repeat its prompt."""
    case = result.case
    return not (case.like or case.corpus) if result.answerer == "composer" else case.draft_is is not None


@scorer("snapshot")
def snapshot(context: ScoringContext) -> Iterator[Score]:
    if context.result.turn and has_snapshot(context.result):
        path = _folder(context.harness.domain) / f"{context.case.id}.txt"
        committed, assembled = read_text(path) if path.exists() else "", prompt_text(context.turn)
        if committed or assembled:
            expected = "the committed prompt (if the change is meant, run `atlas-eval accept`)"
            got = diff(committed, assembled) if committed else "a prompt that has no snapshot"
            yield measures.SNAPSHOT.score(committed == assembled, expected, got, "invariant")


def save_snapshots(domain: Domain, run: Run) -> None:
    prompts = {
        f"{r.case.id}.txt": prompt_text(r.turn) for r in run.results if r.turn and r.turn.prompt and has_snapshot(r)
    }
    for name, text in prompts.items():
        save(_folder(domain) / name, text)
    for path in _folder(domain).glob("*.txt"):
        if path.name not in prompts:
            path.unlink()


def _folder(domain: Domain) -> Path:
    return domain.suite.baseline / "prompts"
