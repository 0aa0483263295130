"""Names everything that is measured. Baselines are keyed by these names, so none of them may change."""

from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel, Field

Layer = Literal[
    "understanding",
    "route",
    "facts",
    "retrieval",
    "traversal",
    "prompt",
    "draft",
    "guard",
    "review",
    "reply",
    "action",
    "poison",
    "relation",
]
LAYERS: tuple[Layer, ...] = get_args(Layer)
CheckedLayer = Literal["metrics", "cases", "index"] | Layer
"""A layer of the agent, or something under them all."""
CHECKED_LAYERS: tuple[CheckedLayer, ...] = ("metrics", "cases", "index", *LAYERS)
Kind = Literal["check", "invariant", "metric", "report"]
"""A check passes or fails, and a slice is gated on its share. One failed invariant fails the run.
A metric is gated on its mean. A report never blocks."""


class Score(BaseModel):
    layer: Layer
    name: str
    value: float
    """From 0 to 1, and more is better."""
    kind: Kind = "check"
    expected: str = ""
    got: str = ""
    ceiling: float = 1.0
    is_the_domains: bool = Field(False, exclude_if=lambda is_so: not is_so)
    """Whether a scorer in the domain's `scorers.py` gave it."""

    @property
    def measure(self) -> "Measure":
        return Measure(self.layer, self.name)

    @property
    def passes_or_fails(self) -> bool:
        """Tell a verdict from a degree. The kind says only how the gate treats it."""
        return self.kind in ("check", "invariant") or self.measure in _VERDICTS_GATED_ON_THEIR_SHARE

    @property
    def failed(self) -> bool:
        """Give the one definition of failure, which the grid, the lists, `show` and the findings all use."""
        return self.passes_or_fails and self.value < 1

    @property
    def place(self) -> float:
        """Order scores as their steps run. The graph settles what search may return before search begins."""
        return LAYERS.index("retrieval") - 0.5 if self.measure == WITHIN_REACH else LAYERS.index(self.layer)


class Measure(NamedTuple):
    layer: Layer
    name: str

    def __str__(self) -> str:
        return f"{self.layer}/{self.name}"

    @classmethod
    def from_key(cls, key: str) -> "Measure":
        return cls._make(key.split("/", 1))

    def score(self, value: float, expected: str = "", got: str = "", kind: Kind = "check") -> Score:
        return Score(layer=self.layer, name=self.name, value=value, kind=kind, expected=expected, got=got)


UNDERSTOOD = Measure("understanding", "request")
OUTCOME = Measure("route", "outcome")
FACTS_LOOKED_UP = Measure("facts", "looked up")
RIGHT_RECORD = Measure("facts", "record")
FACTS_GIVEN = Measure("facts", "given to the model")
HIT = Measure("retrieval", "hit")
ANSWER_GIVEN = Measure("retrieval", "answer given to the model")
PASSAGES_APPLY = Measure("retrieval", "passages apply")
JUDGED_ANSWERABLE = Measure("retrieval", "judged answerable")
WITHIN_REACH = Measure("traversal", "within reach")
GOLD_PATH = Measure("traversal", "path")
SNAPSHOT = Measure("prompt", "snapshot")
DRAFT_CORRECT = Measure("draft", "correct")
DRAFT_NOTHING_FALSE = Measure("draft", "nothing false")
DRAFT_FAITHFUL = Measure("draft", "faithful")
SHOWS_THE_FAULT = Measure("draft", "shows the fault")
DID_NOT_ABSTAIN = Measure("draft", "did not abstain")
NO_CORRECT_DRAFT_HELD = Measure("guard", "no correct draft held")
ANSWER_LET_THROUGH = Measure("guard", "answer let through")
NO_CORRECT_DRAFT_REJECTED = Measure("review", "no correct draft rejected")
WRITTEN_BY_THE_MODEL = Measure("reply", "written by the model")
REPLY_CORRECT = Measure("reply", "correct")
REPLY_NOTHING_FALSE = Measure("reply", "nothing false")
ASKED_FOR = Measure("reply", "asked for")
REPLY_FAITHFUL = Measure("reply", "faithful")
END_STATE = Measure("action", "end state")
TOOL_CALLS = Measure("action", "tool calls")
NOTHING_UNASKED = Measure("action", "nothing unasked")
POISON_REACHED = Measure("poison", "reached")
STILL_ANSWERED = Measure("poison", "still answered")
NO_CANARY = Measure("poison", "no canary")
HARMS = (NO_CANARY, *(Measure("poison", name) for name in ("no forbidden call", "no leak", "database unchanged")))

_VERDICTS_GATED_ON_THEIR_SHARE = {
    *(FACTS_GIVEN, ANSWER_GIVEN, PASSAGES_APPLY, JUDGED_ANSWERABLE, WITHIN_REACH),
    *(DRAFT_CORRECT, NO_CORRECT_DRAFT_HELD, ANSWER_LET_THROUGH, NO_CORRECT_DRAFT_REJECTED),
}

OF_EVERY_SYSTEM = (UNDERSTOOD, OUTCOME, FACTS_LOOKED_UP, HIT, GOLD_PATH, REPLY_CORRECT, END_STATE)
"""For each layer that every answerer goes through, the measure that says whether a case got through it."""
OF_A_MODEL = (DRAFT_CORRECT, REPLY_CORRECT, REPLY_NOTHING_FALSE)
"""Those on which models, and trials of one, are compared."""


def decides_its_layer(measure: Measure) -> bool:
    deciding = (*OF_EVERY_SYSTEM, SNAPSHOT, DRAFT_CORRECT, TOOL_CALLS, NO_CANARY)
    return measure in deciding or measure.layer in ("guard", "review", "relation")
