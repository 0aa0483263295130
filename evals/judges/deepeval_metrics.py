"""Wraps the judges as deepeval metrics, and runs deepeval's own. No other module imports deepeval."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import copy
from inspect import signature
from typing import Any, NamedTuple

from langchain_core.messages import HumanMessage
from pydantic import BaseModel, ValidationError

from atlas.errors import AtlasError
from atlas.llm.chat_model import ChatModel, ModelError
from evals.judges.judge import PASS_MARK, Answer, Dimension, Judge, JudgeError, keep_deepeval_quiet
from knowledge.text import sentences

keep_deepeval_quiet()
try:
    # It prints notices too, and standard output is for `--json`.
    with redirect_stdout(sys.stderr):
        from deepeval import metrics
        from deepeval.errors import MissingTestCaseParamsError
        from deepeval.models import DeepEvalBaseLLM
        from deepeval.test_case import ConversationalTestCase, LLMTestCase, ToolCall, Turn
except ImportError as error:
    raise AtlasError("This needs deepeval. In Atlas's folder, run: pip install '.[judge]'") from error

__all__ = ["ConversationalTestCase", "LLMTestCase", "MissingTestCaseParamsError", "ToolCall", "Turn"]


class JudgedMetric(metrics.BaseMetric):
    """Scores one dimension of one judge. It also works in deepeval's own `evaluate` and `assert_test`."""

    def __init__(self, judge: Judge, dimension: Dimension) -> None:
        self.judge, self.dimension = judge, dimension
        self.threshold, self.evaluation_model, self.async_mode = PASS_MARK, judge.name, False

    def measure(self, test_case: LLMTestCase, *args: Any, **kwargs: Any) -> float:
        answer = Answer(
            question=test_case.input,
            context=[str(passage) for passage in test_case.retrieval_context or []],
            answer=test_case.actual_output or "",
            expected=test_case.expected_output,
        )
        self.score, self.success, self.error = None, False, None
        try:
            self.score = self.judge.score(self.dimension, answer)
        except AtlasError as error:
            self.error = str(error)
            raise
        self.success = self.score >= PASS_MARK
        return self.score

    async def a_measure(self, test_case: LLMTestCase, *args: Any, **kwargs: Any) -> float:
        return self.measure(test_case)

    def is_successful(self) -> bool:
        return bool(self.success)

    @property
    def __name__(self) -> str:
        return self.dimension


def as_test_case(answer: Answer) -> LLMTestCase:
    return LLMTestCase(
        input=answer.question or "",
        actual_output=answer.answer,
        retrieval_context=[*answer.context],
        expected_output=answer.expected,
    )


def stock_score(model: ChatModel, dimension: Dimension, answer: Answer) -> float:
    """Run deepeval's own metric. It gives 1.0 for no claims, or missing or doubtful verdicts, and this does not."""

    def judged() -> list[str]:
        """Give the claims or the statements that the metric's first calls found."""
        return {
            "faithfulness": getattr(metric, "claims", []),
            "relevancy": getattr(metric, "statements", []),
            "precision": answer.context,
            "recall": sentences(answer.expected or ""),
        }[dimension]

    metric: Any = {
        "faithfulness": metrics.FaithfulnessMetric,
        "relevancy": metrics.AnswerRelevancyMetric,
        "precision": metrics.ContextualPrecisionMetric,
        "recall": metrics.ContextualRecallMetric,
    }[dimension](model=JudgeModel(model, judged), include_reason=False, async_mode=False, eval_mode="llm")
    if not (answer.answer.strip() and (answer.context or dimension == "relevancy")):
        raise JudgeError("There is no answer, or no context, to judge.")
    metric.measure(as_test_case(answer), _show_indicator=False)
    if not (items := len(judged())) or len(metric.verdicts) != items:
        raise JudgeError(f"The judge gave {len(metric.verdicts)} verdicts on {items} items. Try a stronger one.")
    if dimension == "precision":
        return float(metric.score)
    return sum(each.verdict == "yes" for each in metric.verdicts) / items


class Verdict(NamedTuple):
    score: float
    passed: bool
    expected: str
    got: str


def verdict_of(metric: Any, single: LLMTestCase, conversation: ConversationalTestCase) -> Verdict | JudgeError:
    """Run any metric on the kind of test case that it takes. A judge's failure is returned, so that it is recorded."""
    # A metric keeps its last score and error.
    metric = copy(metric)
    metric.async_mode = False
    quietly = {"_show_indicator": False} if "_show_indicator" in signature(metric.measure).parameters else {}
    try:
        with redirect_stdout(sys.stderr):
            metric.measure(conversation if isinstance(metric, metrics.BaseConversationalMetric) else single, **quietly)
    except JudgeError as error:
        return error
    if metric.score is None:
        return JudgeError(f"The metric gave none: {metric.error}")
    got = f"{metric.score:.2f}. {metric.reason or ''}".strip()
    return Verdict(metric.score, bool(metric.is_successful()), f"a pass at the threshold of {metric.threshold}", got)


class JudgeModel(DeepEvalBaseLLM):
    """Lets a deepeval metric call our chat model. `judged` gives the items that each need a verdict."""

    def __init__(self, model: ChatModel, judged: Callable[[], list[str]] | None = None) -> None:
        self._chat, self._judged = model, judged
        super().__init__("the configured judge")

    def load_model(self) -> "JudgeModel":
        return self

    def get_model_name(self) -> str:
        return str(self.name)

    def generate_with_schema(self, prompt: str, schema: type[BaseModel]) -> BaseModel:  # type: ignore[override]
        """Ask for JSON. deepeval's own method would swallow a TypeError, and ask again without the schema."""
        shape = schema.model_json_schema()
        if self._judged and "verdicts" in shape["properties"]:
            # A small model copies the number of verdicts from the prompt's example, unless the schema forbids it.
            shape["properties"]["verdicts"] |= dict.fromkeys(["minItems", "maxItems"], len(self._judged()))
        try:
            return schema.model_validate_json(self._chat.in_json([HumanMessage(prompt)], schema.__name__, shape))
        except ModelError as error:
            raise JudgeError(f"The judge failed: {error}.") from error
        except ValidationError as error:
            raise JudgeError("The judge's answer did not fit its schema. Try a stronger one.") from error

    async def a_generate_with_schema(self, prompt: str, schema: type[BaseModel]) -> BaseModel:  # type: ignore[override]
        return self.generate_with_schema(prompt, schema)

    def generate(self, prompt: str, schema: type[BaseModel] | None = None) -> Any:
        try:
            return (
                self.generate_with_schema(prompt, schema) if schema else self._chat.reply([HumanMessage(prompt)]).text
            )
        except ModelError as error:
            raise JudgeError(f"The judge failed: {error}.") from error

    async def a_generate(self, prompt: str, schema: type[BaseModel] | None = None) -> Any:
        return self.generate(prompt, schema)
