"""Gets another system's output for each case, from a file or from a Python function."""

import importlib
import inspect
import runpy
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from atlas.errors import AtlasError
from atlas.turn import Outcome
from evals.datasets.cases import Case
from evals.datasets.columns import ANSWER, QUESTION, RETRIEVED, listed, load_rows, renamed
from evals.datasets.labels import normalised
from evals.measures import Layer
from knowledge.errors import in_one_line

QUESTION_FIELDS = {"id", "customer", "question", "earlier", "then"}
FIELD_OF_LAYER: dict[Layer, str] = {
    "route": "outcome",
    "retrieval": "retrieved",
    "reply": "answer",
    "action": "tool_calls",
}
_ALIASES = {
    "question": QUESTION,
    "answer": ("answer", "reply", "content", *ANSWER[1:]),
    "retrieved": ("retrieved", "retrieved_ids", "retrieved_texts", *RETRIEVED, "retrieved_context_ids"),
    "tool_calls": ("tool_calls", "tools_called"),
}


def _field(*keys: str) -> BeforeValidator:
    """Accept an entry bare, or under one of these names in a mapping or an object, at any depth."""

    def within(given: Any) -> Any:
        found = (given.get(key) if isinstance(given, dict) else getattr(given, key, None) for key in keys)
        return next((within(each) for each in found if each is not None), given)

    return BeforeValidator(within)


_Retrieved = Annotated[str, _field("text", "page_content", "id", "context")]
_Called = Annotated[str, _field("name", "function")]


class Output(BaseModel):
    """What another system gave for a case. A field that is None was not given."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    answer: str | None = None
    retrieved: Annotated[list[_Retrieved] | None, BeforeValidator(listed)] = None
    tool_calls: Annotated[list[_Called] | None, BeforeValidator(listed)] = None
    outcome: Outcome | None = None

    @model_validator(mode="before")
    @classmethod
    def _under_any_name(cls, given: Any) -> Any:
        """Read a mapping, or an object such as a LangChain message or a deepeval test case."""
        names = [*cls.model_fields, *(name for each in _ALIASES.values() for name in each)]
        if isinstance(given, Mapping):
            return renamed(given, _ALIASES)
        attributes = {name: getattr(given, name) for name in names if hasattr(given, name)}
        return renamed(attributes, _ALIASES) if attributes else given


class _Line(Output):
    id: str | None = None
    customer: str | None = None
    question: str


def from_file(path: Path) -> Callable[[Case], Output]:
    """Match each case to the line with its id, or else its question and customer, or else its question."""
    lines = [line for _, line in reversed(load_rows(path, _Line, _ALIASES))]
    by_id = {line.id: line for line in lines}
    by_question = {(normalised(line.question), line.customer): line for line in lines}

    def output(case: Case) -> Output:
        question = normalised(case.question)
        line = by_id.get(case.id) or by_question.get((question, case.customer)) or by_question.get((question, None))
        if line is None or normalised(line.question) != question:
            raise AtlasError(f"{path} has no line for {case.question!r}. `atlas-eval questions` lists what to ask.")
        return line

    return output


def from_function(name: str) -> Callable[[Case], Output]:
    """Call `module:function` or `file.py:function` with the question, and the case's other fields that it names."""
    function = _imported(name)
    wanted = (QUESTION_FIELDS - {"question"}) & set(list(inspect.signature(function).parameters)[1:])

    def output(case: Case) -> Output:
        with redirect_stdout(sys.stderr):
            given = function(case.question, **case.model_dump(include=wanted))
        try:
            return (
                Output(answer=given) if isinstance(given, str) else Output.model_validate(given, from_attributes=True)
            )
        except ValidationError as error:
            raise AtlasError(f"Fix what {name} gives: {in_one_line(error)}") from error

    return output


def _imported(name: str) -> Callable[..., Any]:
    place, _, attribute = name.rpartition(":")
    if not place:
        raise AtlasError(f"{name!r} names no function. Write it as module:function or file.py:function.")
    sys.path.insert(0, str(Path(place).parent.resolve() if place.endswith(".py") else Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            names = runpy.run_path(place) if place.endswith(".py") else vars(importlib.import_module(place))
    except Exception as error:
        raise AtlasError(f"Cannot load {place} ({type(error).__name__}: {error}). Check --agent.") from error
    function: Callable[..., Any] | None = names.get(attribute)
    if not callable(function):
        raise AtlasError(f"{place} has no function {attribute}. Check --agent.")
    return function
