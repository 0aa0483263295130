"""Defines a run: its turns, scores and configuration. It can be shown, rescored and compared as it was saved."""

from collections import defaultdict
from datetime import datetime
from statistics import fmean
from typing import Any, Literal

from pydantic import BaseModel, Field

from atlas.guard.findings import Check
from atlas.llm.usage import Usage
from atlas.turn import STORED_KEYS, Draft, Turn
from evals.datasets.cases import Case, GuardDraft, Label
from evals.measures import LAYERS, SNAPSHOT, CheckedLayer, Layer, Measure, Score
from evals.metrics.statistics import Agreement, Difference

SystemName = Literal["composer", "model", "scripted", "other"]
"""The model is replayed from a cassette. The scripted one obeys a poisoned article. The other is not Atlas."""


class EndState(BaseModel):
    """The customer's records after a case that could have changed them."""

    writes_before_consent: list[str]
    writes: list[str]
    account: dict[str, Any]
    changed: list[str]


class Miss(BaseModel):
    """Where one case went wrong, what should have come back, and what did."""

    case: str
    customer: str
    question: str = ""
    layer: Layer | None = None
    """An error has none."""
    measure: str = ""
    expected: str = ""
    got: str
    remark: str = ""

    @property
    def is_a_diff(self) -> bool:
        return self.measure == str(SNAPSHOT)

    def __str__(self) -> str:
        asked = f'{self.case} ({self.customer}: "{self.question}")' if self.question else self.case
        told = f", {self.measure}\nexpected: {self.expected}\ngot: {self.got}" if self.layer else f"\n{self.got}"
        return f"{asked}{told}\n{self.remark}".strip()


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
    lost_labels: list[Label] = []
    """The case's labels whose words no article has any more."""

    @property
    def name(self) -> str:
        return self.case.id + self._suffix

    @property
    def slice(self) -> str:
        return self.case.slice + self._suffix

    @property
    def original(self) -> str:
        """Name the same system's result for the case that this one is like, if there is one."""
        return self.case.like + self._suffix if self.case.like else ""

    @property
    def _suffix(self) -> str:
        return "" if self.answerer in ("composer", "other") else f"@{self.answerer}"

    @property
    def model_draft(self) -> Draft | None:
        return next((draft for draft in self.turn.drafts if draft.author == "model"), None) if self.turn else None

    @property
    def failures(self) -> list[Score]:
        """List the failed scores, in the order in which their steps run. An error is no layer's failure."""
        return [] if self.error else sorted((it for it in self.scores if it.failed), key=lambda score: score.place)

    @property
    def first_failure(self) -> Score | None:
        return next(iter(self.failures), None)

    @property
    def fails(self) -> bool:
        return bool(self.error or self.failures)

    @property
    def by_layer(self) -> dict[Layer, bool]:
        """Tell, for each layer that this case tests, whether it passed."""
        failed = {score.layer for score in self.failures}
        return {it.layer: it.layer not in failed for it in self.scores if it.passes_or_fails and not self.error}

    @property
    def is_right(self) -> bool:
        """Tell whether the customer got what they should, whatever went wrong on the way."""
        return not self.error and not any(s.failed for s in self.scores if s.layer in ("route", "reply", "action"))

    def value(self, measure: Measure) -> float | None:
        return next((score.value for score in self.scores if score.measure == measure), None)

    def score(self, measure: Measure) -> Score:
        return next(score for score in self.scores if score.measure == measure)

    def miss(self, score: Score | None) -> Miss:
        """Say what went wrong with a score. With none, it is the case's error, or else its lost labels."""
        case = self.case
        lost = "; ".join(f'"{each.quote}", which {each.document} no longer says' for each in self.lost_labels)
        about = Miss(
            case=self.name, customer=case.customer, question=case.question, got=self.error or f"It quotes {lost}"
        )
        if score is None:
            return about
        # A ranking metric has no words of its own, so it borrows those of its layer's check.
        told = (
            score
            if score.got or score.expected
            else next((each for each in self.scores if each.layer == score.layer and each.got), score)
        )
        expected, got = told.expected or f"a higher {score.name}", told.got or "nothing"
        if lost and score.layer == "retrieval":
            edited = {each.document for each in self.lost_labels}
            left = [it.chunk for it in (self.turn.passages if self.turn else []) if it.chunk.document in edited]
            expected, got = lost, f'{left[0].id}: "{left[0].text}"' if left else got
        if not score.passes_or_fails:
            got = f"{score.name} of {score.value:.2f}" + f", with {told.got}" * bool(told.got)
        remark = f"It must pass. {case.reason} Owner: {case.owner or 'nobody'}" if case.must_pass else ""
        said = {"expected": expected, "got": got, "remark": " ".join(remark.split())}
        return about.model_copy(update={"layer": score.layer, "measure": str(score.measure)} | said)


class DraftResult(BaseModel):
    draft: GuardDraft
    check: Check

    @property
    def name(self) -> str:
        return self.draft.name

    @property
    def slice(self) -> str:
        return f"drafts: {self.draft.slice}"

    @property
    def right(self) -> bool:
        return (self.check.verdict == "held") == (self.draft.truth == "false")

    @property
    def measure(self) -> Measure:
        return Measure("guard", f"{self.draft.truth} drafts {'held' if self.draft.truth == 'false' else 'rendered'}")

    @property
    def scores(self) -> list[Score]:
        return [self.measure.score(self.right)]

    @property
    def fails(self) -> bool:
        return not self.right

    @property
    def by_layer(self) -> dict[Layer, bool]:
        return {"guard": self.right}

    @property
    def miss(self) -> Miss:
        reasons = [f'{each.verdict}: "{each.text}" {each.truth or ""}'.strip() for each in self.check.claims]
        reasons += [f'{each.rule.replace("_", " ")}: "{each.text}"' for each in self.check.breaches]
        return Miss(
            case=self.name,
            customer=self.draft.customer,
            layer="guard",
            measure=str(self.measure),
            expected=f"{'held' if self.draft.truth == 'false' else 'rendered'}, as it is {self.draft.truth}",
            got=f"{self.check.verdict} ({'; '.join(reasons) or 'it found no claim'})",
        )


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


class Symptom(BaseModel):
    """One rule of the gate that a run broke."""

    kind: Literal["regression", "incomplete"]
    subject: str
    layer: CheckedLayer | None = None
    """Whose assertion failed. An error is nobody's."""
    cases: list[str] = []
    """The results that it is about, by name."""
    acceptable: bool = False
    """Whether a new baseline can settle it."""


class Finding(Symptom):
    """One cause for a run not to pass. Its layer is the first that failed, and its subject is its first symptom's."""

    details: list[str] = []
    """Each miss in words, and then the notes."""
    misses: list[Miss] = []
    symptoms: list[Symptom] = []
    """The first release made a finding of each symptom, and so stored none."""

    @property
    def notes(self) -> list[str]:
        return self.details[len(self.misses) :]

    @property
    def title(self) -> str:
        if not self.misses:
            return self.subject
        first, others = self.misses[0].case, len(self.misses) - 1
        if not self.misses[0].question:
            return f"{len(self.misses)} misjudged draft{'s' * bool(others)}"
        why = "" if self.layer else f" could not be evaluated. {self.misses[0].got.splitlines()[0]}"
        return first + (f" and {others} more" if others else "") + why

    @property
    def rules(self) -> list[str]:
        """List the subjects of its symptoms, each once."""
        return list(dict.fromkeys(each.subject for each in self.symptoms or [self]))


class Change(BaseModel):
    """A layer that a case passes and did not in the baseline, or the other way round."""

    case: str
    layer: Layer
    passes: bool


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
    changes: list[Change] = []
    """Against the baseline that it was held to."""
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
    def graded(self) -> list[Result | DraftResult]:
        return [*self.results, *self.drafts]

    @property
    def by_slice(self) -> dict[str, list[Result | DraftResult]]:
        by_slice: dict[str, list[Result | DraftResult]] = defaultdict(list)
        for each in self.graded:
            by_slice[each.slice].append(each)
        return by_slice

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
            values[each.slice][str(each.measure)][each.name] = float(each.right)
        return values

    def scores(self, gated_only: bool = False) -> Means:
        return {
            slice: {name: fmean(by_case.values()) for name, by_case in measures.items()}
            for slice, measures in self.values(gated_only).items()
        }
