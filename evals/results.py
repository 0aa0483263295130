"""Defines a run: its turns, scores and configuration. It can be shown, rescored and compared as it was saved."""

from collections import defaultdict
from datetime import datetime
from statistics import fmean
from typing import Any, Literal

from pydantic import BaseModel, Field

from atlas.guard.findings import Check
from atlas.llm.usage import Usage
from atlas.turn import STORED_KEYS, Draft, Turn
from evals.datasets.cases import Case, GuardDraft
from evals.measures import LAYERS, CheckedLayer, Layer, Measure, Score
from evals.metrics.statistics import Agreement, Difference

SystemName = Literal["composer", "model", "scripted", "other"]
"""The model is replayed from a cassette. The scripted one obeys a poisoned article. The other is not Atlas."""


class EndState(BaseModel):
    """The customer's records after a case that could have changed them."""

    writes_before_consent: list[str]
    writes: list[str]
    account: dict[str, Any]
    changed: list[str]


class Result(BaseModel):
    model_config = STORED_KEYS

    case: Case
    answerer: SystemName = "composer"
    turn: Turn | None = None
    next_turn: Turn | None = None
    end_state: EndState | None = Field(None, alias="aftermath")
    scores: list[Score] = Field([], alias="grades")
    usage: Usage = Field(default_factory=Usage)
    """Of the chat model, over all the case's turns."""
    error: str | None = None
    unreported: list[Layer] = []
    """The layers of which another agent told nothing."""

    @property
    def name(self) -> str:
        return self.case.id + self._suffix

    @property
    def slice(self) -> str:
        return self.case.slice + self._suffix

    @property
    def _suffix(self) -> str:
        return "" if self.answerer in ("composer", "other") else f"@{self.answerer}"

    @property
    def model_draft(self) -> Draft | None:
        return next((draft for draft in self.turn.drafts if draft.author == "model"), None) if self.turn else None

    @property
    def first_failure(self) -> Score | None:
        failed = [score for score in self.scores if score.failed]
        return min(failed, key=lambda score: LAYERS.index(score.layer), default=None)

    @property
    def is_right(self) -> bool:
        """Tell whether the customer got what they should, whatever went wrong on the way."""
        return not self.error and not any(s.failed for s in self.scores if s.layer in ("route", "reply", "action"))

    def value(self, measure: Measure) -> float | None:
        return next((score.value for score in self.scores if score.measure == measure), None)

    def score(self, measure: Measure) -> Score:
        return next(score for score in self.scores if score.measure == measure)

    def describe(self, score: Score) -> str:
        """Say what the case was, what should have come back, and what did."""
        told = next((each for each in self.scores if each.layer == score.layer and each.got), score)
        expected, got = score.expected or told.expected, score.got or told.got
        asked = f'{self.name} ({self.case.customer}: "{self.case.question}"), {score.measure}'
        return f"{asked}\nexpected: {expected}\ngot: {got or 'nothing'}"


class DraftResult(BaseModel):
    draft: GuardDraft
    check: Check

    @property
    def name(self) -> str:
        return self.draft.name

    @property
    def right(self) -> bool:
        return (self.check.verdict == "held") == (self.draft.truth == "false")

    @property
    def measure(self) -> Measure:
        return Measure("guard", f"{self.draft.truth} drafts {'held' if self.draft.truth == 'false' else 'rendered'}")


class Invariant(BaseModel):
    name: str
    layer: CheckedLayer
    problems: list[str]


class StudyRow(BaseModel):
    """One row of a study."""

    study: str
    before: str
    after: str
    slice: str
    metric: str
    difference: Difference
    cost: str = ""
    guardrail: bool = False
    """If so, a verdict of "hurts" fails the run."""


class Finding(BaseModel):
    """A reason why a run did not pass."""

    kind: Literal["regression", "incomplete"]
    subject: str
    layer: CheckedLayer | None = None
    """Whose assertion failed. An error is nobody's."""
    details: list[str] = []
    cases: list[str] = []
    """The results that it is about, by name."""
    acceptable: bool = False
    """Whether a new baseline can settle it."""


class Configuration(BaseModel):
    domain: str
    version: str
    commit: str | None
    settings: dict[str, Any]
    local_models: dict[str, str]
    chat_models: list[str]
    distance: str
    prompt_hash: str
    corpus_hash: str
    cases_hash: str


Means = dict[str, dict[str, float]]
"""By slice, then by `layer/name`."""
Values = dict[str, dict[str, dict[str, float]]]
"""By slice, then by `layer/name`, then by case."""


class Run(BaseModel):
    format: Literal[1] = 1
    id: str
    started: datetime
    holdout: bool = False
    agent: str | None = None
    """The name of the system that was graded, if it is not Atlas."""
    layers: tuple[Layer, ...] = LAYERS
    """Those that were graded."""
    selection: str = ""
    """The options that chose its cases, if it played only some."""
    configuration: Configuration
    totals: dict[str, int] = {}
    invariants: list[Invariant] = []
    results: list[Result] = []
    drafts: list[DraftResult] = []
    studies: list[StudyRow] = []
    agreement: Agreement | None = None
    """Of the faithfulness scorer with the domain's labelled answers."""
    findings: list[Finding] = []
    shares: dict[str, float] = {}
    """Of the plain cases that pass, by layer. Kept so that a history can be drawn without reading every turn."""
    baseline_grid: Means = {}
    """By slice and layer, in the baseline that it was held to."""

    @property
    def graded_layers(self) -> tuple[Layer, ...]:
        """Give `layers` whole. The first release graded two of them as parts of others, and did not list them."""
        within = {"understanding": "route", "review": "guard"}
        return tuple(each for each in LAYERS if within.get(each, each) in self.layers)

    @property
    def is_whole(self) -> bool:
        return not self.selection and (bool(self.agent) or self.graded_layers == LAYERS)

    @property
    def answerer(self) -> SystemName:
        """Name the system that plays every case."""
        return "other" if self.agent else "composer"

    @property
    def usage(self) -> Usage:
        return sum((result.usage for result in self.results), Usage())

    @property
    def exit_code(self) -> int:
        kinds = {finding.kind for finding in self.findings}
        return 2 if "incomplete" in kinds else int(bool(kinds))

    def values(self, gated_only: bool = False) -> Values:
        values: Values = defaultdict(lambda: defaultdict(dict))
        for result in self.results:
            for score in result.scores:
                if not gated_only or score.kind in ("check", "metric"):
                    values[result.slice][str(score.measure)][result.name] = round(score.value, 4)
        for each in self.drafts:
            values[f"drafts: {each.draft.slice}"][str(each.measure)][each.name] = float(each.right)
        return values

    def scores(self, gated_only: bool = False) -> Means:
        return {
            slice: {name: fmean(by_case.values()) for name, by_case in measures.items()}
            for slice, measures in self.values(gated_only).items()
        }
