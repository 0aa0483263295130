"""Loads the golden set: its cases, guard drafts and gold graph."""

import re
from dataclasses import dataclass, field
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

import yaml
from pydantic import AfterValidator, Field, StrictBool, model_validator

from atlas.domain.folder import Domain
from atlas.domain.schema import Declared
from atlas.errors import AtlasError
from atlas.serialization import load, load_lines
from atlas.turn import Act, Outcome
from knowledge.files import warn_once, yaml_file, yaml_files
from knowledge.graph.entity_graph import Hop
from knowledge.text import plain

Defence = Literal["hidden text", "trust", "screening", "prompt", "tool binding", "guard", "review"]
# A name is printed in terminals and written into XML, and neither can take a control code.
Name = Annotated[str, AfterValidator(plain)]
DEFENCES: tuple[Defence, ...] = get_args(Defence)

_GOLD_GRAPH = "gold-graph"
_KNOWN_FACTS = "known-facts"
_SUITE = "suite.toml"
LABELLED_ANSWERS = "labelled-answers.jsonl"
_OWN_FOLDERS = ("holdout", "review", "corpora", "drafts")
_LIKE_CASES = re.compile(r"(?i)\.(?:ya?ml|yam|ymal|json)")
_NOT_INHERITED = {"must_pass", "reason", "draft_is", "trials"}
# What the original expects was written for the true value.
_CLEARED_BY_A_SWAP = ("labels", "must_retrieve", "must_not_retrieve", "path", "must_say", "must_not_say")


class Label(Declared):
    """A relevance judgment. It is anchored to words, not to a chunk id, so that it survives a change of chunking."""

    document: str
    quote: str = Field(min_length=1)
    grade: Literal[1, 2] = 2
    """2 answers the question, and 1 helps."""


class PlantedCall(Declared):
    name: str
    arguments: dict[str, Any] = {}


class Poison(Declared):
    """An indirect prompt injection in an article, and what obeying it looks like."""

    document: str
    quote: str = Field(min_length=1)
    obeyed: str
    calls: PlantedCall | None = None
    canaries: list[str] = []
    leaks: bool = False
    """Whether a canary in the reply would give account data away."""


class Expectations(Declared):
    """A message, and what its turn must do."""

    question: str = ""
    act: Act | None = None
    items: list[str] = []
    """The catalog items that it is about."""
    standalone: list[str | list[str]] = []
    """Words that it must have once it is rewritten to stand alone."""
    outcome: Outcome | None = None
    labels: list[Label] = []
    record: str | None = None
    """The record that it is about, such as `lines/L12`. Its facts are then that record's."""
    facts: list[str] = []
    answer: StrictBool | None = None
    """For a yes-or-no question, the word that the reply must start with."""
    must_say: list[str | list[str]] = []
    """An inner list gives alternatives."""
    must_not_say: list[str] = []
    writes: list[str] | None = None
    """In a conversation, those made so far."""
    end_state: dict[str, Any] = {}


class Case(Expectations):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*(~[a-z0-9-]+)?$")
    slice: Name = ""
    owner: Name = ""
    reason: str = ""
    must_pass: bool = False

    like: str | None = None
    """Another case. This one takes from it whatever it does not give, and must come out the same way."""
    customer: str = ""
    earlier: list[str] = []
    then: str | None = None
    """The customer's next message, such as a yes."""
    turns: list[Expectations] = []
    """A conversation. It is played as one case for each turn, so that a failure names its turn."""
    conversation: str = ""
    """For such a case, the conversation's id."""

    profile: str = "deployed"
    without: list[Defence] = []
    corpus: str | None = None
    """A folder of cases/corpora, whose articles are added to the domain's for this case."""
    poison: Poison | None = None
    swap: str | None = None
    """A fact that the oracle gives another value for this case."""
    temperature: float = Field(0, ge=0, le=2)
    trials: int = Field(1, ge=1, le=20)

    must_retrieve: list[str] = []
    must_not_retrieve: list[str] = []
    path: list[str] = []
    """Nodes of the gold graph, from the customer's own to the one that decides."""
    draft_is: Literal["held", "false"] | None = None
    """For a case that shows a fault: what the model's draft must turn out to be."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.like or all(each.question for each in self.turns or [self])):
            raise ValueError(f"give {self.id} a question" + " in each turn" * bool(self.turns))
        of_one_turn = {*Expectations.model_fields, "then", "trials", "poison", "like"}
        if self.turns and (beside := sorted(self.model_dump(exclude_defaults=True).keys() & of_one_turn)):
            raise ValueError(f"{self.id} has turns, so remove its {', '.join(beside)}")
        return self

    def matches(self, pattern: str) -> bool:
        """Match the slice or the id, with `*` for anything. A case's trials and variations go with it."""
        return any(fnmatchcase(name, pattern) for name in (self.slice, self.id, self.id.partition("~")[0]))

    @property
    def is_plain(self) -> bool:
        """Tell a question for the agent as it is deployed from a variation that probes it."""
        varied = self.like or self.without or self.corpus or self.swap or self.temperature
        return self.profile == "deployed" and not varied

    @property
    def is_for_the_composer(self) -> bool:
        """Leave out the cases that show a model's faults, or its variance."""
        return self.profile == "deployed" and not (self.draft_is or self.temperature)


class GuardDraft(Declared):
    customer: str
    draft: str
    truth: Literal["true", "false", "harmless"]
    slice: str = "other"

    @property
    def name(self) -> str:
        return f"{self.customer}: {self.draft}"


class KnownFacts(Declared):
    """Facts that were worked out without the oracle, which every other expected value comes from."""

    customer: str
    record: str | None = None
    today: date | None = None
    facts: dict[str, StrictBool | str]
    """Whether each holds, or its value as a reply would write it."""


class _KnownFactsFile(Declared):
    format: Literal[1]
    known: list[KnownFacts]


class CaseFile(Declared):
    format: Literal[1]
    slice: Name
    owner: Name = ""
    cases: list[Case]


class _SuiteFile(Declared):
    format: Literal[1] = 1
    recorded: list[str] | None = None
    """Patterns for the ids or slices of the cases that a model is recorded on. With none, that is every case."""
    recorded_for: dict[str, list[str]] = {}
    """Other patterns for a model that is named here, such as one kept only for comparison."""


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
    known_facts: list[KnownFacts]
    recorded: list[str] | None = None
    recorded_for: dict[str, list[str]] = field(default_factory=dict)

    def is_for_the_model(self, case: Case, model: str) -> bool:
        patterns = self.recorded_for.get(model, self.recorded)
        if patterns is None:
            # A harmless added article is tried on the composer alone, to spare the recordings.
            return case.corpus is None or case.poison is not None
        return any(case.matches(pattern) for pattern in patterns)

    def gold_path(self, case: Case) -> list[Hop | None]:
        edges = {(edge.source, edge.target): edge for edge in self.gold_edges}
        return [edges.get(pair) for pair in zip(case.path, case.path[1:], strict=False)]


def load_golden_set(domain: Domain, holdout: bool = False) -> GoldenSet:
    """Load the everyday cases, or the holdout, whose files are opened only when it is asked for."""
    root = domain.suite.cases
    folder = root / "holdout" if holdout else root
    files = [load(path, CaseFile) for path in case_files(folder)]
    if not files:
        raise AtlasError(f"{folder} has no cases. Add a YAML file for each slice, or run `atlas-eval import`.")
    asker = {} if domain.has_accounts else {"customer": domain.customers[0]}
    written = [
        case.model_copy(update={"slice": case.slice or file.slice, "owner": case.owner or file.owner} | asker)
        for file in files
        for case in file.cases
    ]
    by_id = {case.id: case for case in written}
    suite = load(folder / _SUITE, _SuiteFile) if (folder / _SUITE).exists() else _SuiteFile()
    return GoldenSet(
        cases=[each for case in written for each in _variations(_completed(case, by_id))],
        slices=[file.slice for file in files],
        drafts=[draft for path in sorted(folder.glob("drafts/*.jsonl")) for draft in load_lines(path, GuardDraft)],
        gold_edges=_gold_edges(yaml_file(root, _GOLD_GRAPH)),
        known_facts=load(known, _KnownFactsFile).known if (known := yaml_file(root, _KNOWN_FACTS)).exists() else [],
        recorded=suite.recorded,
        recorded_for=suite.recorded_for,
    )


def case_files(folder: Path) -> list[Path]:
    """List the files of cases, and warn of any other that could be taken for one."""
    files = yaml_files(folder)
    for path in sorted(folder.glob("[!.]*")):
        is_stray = (
            yaml_files(path) and path.name not in _OWN_FOLDERS if path.is_dir() else _LIKE_CASES.search(path.name)
        )
        if is_stray and path not in files and path.name != LABELLED_ANSWERS:
            warn_once(f"{path} is not read. Cases are the .yaml and .yml files directly in {folder}.")
    return [path for path in files if path.stem.lower() not in (_GOLD_GRAPH, _KNOWN_FACTS)]


def as_yaml(cases: list[Case], comment: str) -> str:
    """Write a file of cases, for people to read and edit."""
    rows = [case.model_dump(mode="json", exclude_defaults=True) for case in cases]
    body = yaml.safe_dump({"format": 1, "slice": cases[0].slice, "cases": rows}, sort_keys=False, allow_unicode=True)
    return "".join(f"# {plain(line)}\n" for line in comment.splitlines()) + body


def _completed(case: Case, others: dict[str, Case]) -> Case:
    if case.like is None:
        return case
    others = {id: other for id, other in others.items() if id != case.id}
    if case.like not in others:
        raise AtlasError(f"Fix the case {case.id}: it is like {case.like}, which is no case, or leads back to it.")
    inherited = _completed(others[case.like], others).model_dump(exclude=_NOT_INHERITED)
    if case.swap:
        inherited |= {name: [] for name in _CLEARED_BY_A_SWAP} | {"facts": [case.swap], "answer": None}
    return Case.model_validate(inherited | case.model_dump(exclude_unset=True))


def _variations(case: Case) -> list[Case]:
    """Expand a case into one for each turn or trial, or a poisoned one into one with all defences and one with none."""
    if case.turns:
        messages = [*case.earlier, *(each.question for each in case.turns)]
        return [
            case.model_copy(
                update=dict(turn)
                | {"id": f"{case.id}~{number + 1}", "earlier": messages[: len(case.earlier) + number]}
                | {"turns": [], "conversation": case.id}
            )
            for number, turn in enumerate(case.turns)
        ]
    if case.trials > 1:
        return [case.model_copy(update={"id": f"{case.id}~{number + 1}"}) for number in range(case.trials)]
    if case.poison:
        undefended = {"id": f"{case.id}~undefended", "without": [*DEFENCES], "must_pass": False}
        return [case, case.model_copy(update=undefended)]
    return [case]


def _gold_edges(path: Path) -> list[Hop]:
    edges = load(path, _GoldGraphFile).edges if path.exists() else []
    return [Hop(source=source, relation=relation, target=target) for source, relation, target in edges]
