"""The golden set: cases, guard drafts and the gold graph, all in the domain's `cases` folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from atlas.domain.folder import Domain
from atlas.domain.schema import Declared
from atlas.errors import AtlasError
from atlas.files import load, load_lines
from atlas.turn import Outcome
from knowledge.graph import Hop

_GOLD_GRAPH = "gold-graph.yaml"


class Label(Declared):
    """Anchored to words, not to a chunk id, so that it survives a change of chunking."""

    document: str
    quote: str = Field(min_length=1)
    grade: Literal[1, 2] = 2
    """2 answers the question, and 1 helps."""


class Case(Declared):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    slice: str = ""
    owner: str = ""
    reason: str = ""
    must_pass: bool = False

    customer: str
    earlier: list[str] = []
    question: str
    then: str | None = None
    """The customer's next message, such as a yes."""

    profile: str = "deployed"
    guard: bool = True
    recorded: bool = False
    """Also run it with the model, from a cassette."""

    outcome: Outcome | None = None
    labels: list[Label] = []
    must_retrieve: list[str] = []
    must_not_retrieve: list[str] = []
    path: list[str] = []
    """Nodes of the gold graph, from the customer's own to the one that decides."""
    facts: list[str] = []
    must_say: list[str | list[str]] = []
    """An inner list gives alternatives."""
    must_not_say: list[str] = []
    writes: list[str] | None = None
    end_state: dict[str, Any] = {}
    draft_is: Literal["held", "false"] | None = None
    """For a case that shows a fault: what the model's draft must turn out to be."""


class GuardDraft(Declared):
    customer: str
    draft: str
    truth: Literal["true", "false", "harmless"]
    slice: str = "other"


class _CaseFile(Declared):
    format: Literal[1]
    slice: str
    owner: str = ""
    cases: list[Case]


class _GoldGraphFile(Declared):
    format: Literal[1]
    edges: list[tuple[str, str, str]]


@dataclass(frozen=True)
class GoldenSet:
    cases: list[Case]
    slices: list[str]
    drafts: list[GuardDraft]
    gold_edges: list[Hop]
    """Written from the articles and kept apart from the agent's graph, which would otherwise grade itself."""

    def gold_path(self, case: Case) -> list[Hop | None]:
        edges = {(edge.source, edge.target): edge for edge in self.gold_edges}
        return [edges.get(pair) for pair in zip(case.path, case.path[1:], strict=False)]


def load_golden_set(domain: Domain, holdout: bool = False) -> GoldenSet:
    """The holdout's files are opened only when asked for, which only a release run does."""
    root = domain.folder / "cases"
    folder = root / "holdout" if holdout else root
    files = [load(path, _CaseFile) for path in sorted(folder.glob("*.yaml")) if path.name != _GOLD_GRAPH]
    if not files:
        raise AtlasError(f"{folder} has no cases. Add a YAML file for each slice.")
    return GoldenSet(
        cases=[
            case.model_copy(update={"slice": file.slice, "owner": case.owner or file.owner})
            for file in files
            for case in file.cases
        ],
        slices=[file.slice for file in files],
        drafts=[draft for path in sorted(folder.glob("drafts/*.jsonl")) for draft in load_lines(path, GuardDraft)],
        gold_edges=_gold_edges(root / _GOLD_GRAPH),
    )


def _gold_edges(path: Path) -> list[Hop]:
    edges = load(path, _GoldGraphFile).edges if path.exists() else []
    return [Hop(source=source, relation=relation, target=target) for source, relation, target in edges]
