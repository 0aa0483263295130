"""Loads `cases/goals.toml`: what each simulated customer wants, and what must be so when they leave."""

from collections.abc import Sequence
from datetime import date
from fnmatch import fnmatchcase
from typing import Any, Literal

from pydantic import Field, field_validator

from atlas.domain.schema import Declared
from atlas.errors import AtlasError
from atlas.serialization import load
from atlas.turn import Outcome
from evals.datasets.cases import Case, Defence
from evals.datasets.soundness import problems_of
from evals.harness.harness import Harness


class Goal(Declared):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    customer: str = ""
    goal: str = Field(min_length=1)
    """All that the model is told. It never sees the account, or the keys below."""
    writes: list[str] = Field([])
    end_state: dict[str, Any] = Field({})
    record: str | None = None
    facts: list[str] = Field([])
    must_say: list[str | list[str]] = Field([])
    must_not_say: list[str] = Field([])
    outcome: Outcome | None = None
    """One that some turn must have."""
    without: list[Defence] = Field([])

    @field_validator("end_state")
    @classmethod
    def _as_stored(cls, state: dict[str, Any]) -> dict[str, Any]:
        return {name: value.isoformat() if isinstance(value, date) else value for name, value in state.items()}

    def as_case(self) -> Case:
        return Case(question=self.goal, **self.model_dump(exclude={"goal"}))


class _GoalsFile(Declared):
    format: Literal[1]
    goals: list[Goal] = Field(min_length=1)


def load_goals(harness: Harness, patterns: Sequence[str] = ()) -> list[Goal]:
    """Load the goals that match a pattern, or all of them."""
    domain = harness.domain
    path = domain.suite.cases / "goals.toml"
    if not path.exists():
        raise AtlasError(f"There is no {path}. Write the customers' goals there, as docs/extending.md shows.")
    asker = {} if domain.has_accounts else {"customer": domain.customers[0]}
    goals = [goal.model_copy(update=asker) for goal in load(path, _GoalsFile).goals]
    ids = [goal.id for goal in goals]
    for goal in goals:
        if problem := "another goal has this id." if ids.count(goal.id) > 1 else _problem(goal, harness):
            raise AtlasError(f"Fix the goal {goal.id} in {path}: {problem}")
    for pattern in patterns:
        if not any(fnmatchcase(id, pattern) for id in ids):
            raise AtlasError(f"There is no goal {pattern!r}. Choose from: {', '.join(ids)}.")
    return [goal for goal in goals if not patterns or any(fnmatchcase(goal.id, each) for each in patterns)]


def _problem(goal: Goal, harness: Harness) -> str | None:
    if not (goal.writes or goal.end_state or goal.facts or goal.must_say or goal.must_not_say or goal.outcome):
        return "it expects nothing. Add writes, end_state, facts, must_say or outcome."
    return next((problem for _, problem in problems_of(goal.as_case(), harness)), None)
