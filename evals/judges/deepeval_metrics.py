"""Wraps the judges as deepeval metrics, and runs deepeval's own. No other module imports deepeval."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from langchain_core.messages import HumanMessage
from pydantic import BaseModel, ValidationError

from atlas.errors import AtlasError
from atlas.llm.chat_model import ChatModel, ModelError
from evals.judges.judge import PASS_MARK, Answer, Dimension, Judge, JudgeError
from knowledge.text import sentences

# As it is imported, deepeval would otherwise phone home, read .env files and write to the working folder.
os.environ.update(DEEPEVAL_TELEMETRY_OPT_OUT="1", DEEPEVAL_DISABLE_DOTENV="1", DEEPEVAL_FILE_SYSTEM="READ_ONLY")
try:
    # It prints notices too, and standard output is for `--json`.
    with redirect_stdout(sys.stderr):
        from deepeval import metrics
        from deepeval.models import DeepEvalBaseLLM
        from deepeval.test_case import LLMTestCase
except ImportError as error:
    raise AtlasError("This needs deepeval. In Atlas's folder, run: pip install '.[judge]'") from error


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
    }[dimension](model=_Model(model, judged), include_reason=False, async_mode=False, eval_mode="llm")
    if not (answer.answer.strip() and (answer.context or dimension == "relevancy")):
        raise JudgeError("There is no answer, or no context, to judge.")
    metric.measure(as_test_case(answer), _show_indicator=False)
    if not (items := len(judged())) or len(metric.verdicts) != items:
        raise JudgeError(f"The judge gave {len(metric.verdicts)} verdicts on {items} items. Try a stronger one.")
    if dimension == "precision":
        return float(metric.score)
    return sum(each.verdict == "yes" for each in metric.verdicts) / items


class _Model(DeepEvalBaseLLM):
    def __init__(self, model: ChatModel, judged: Callable[[], list[str]]) -> None:
        self._chat, self._judged = model, judged
        super().__init__("the configured judge")

    def load_model(self) -> "_Model":
        return self

    def get_model_name(self) -> str:
        return str(self.name)

    def generate_with_schema(self, prompt: str, schema: type[BaseModel]) -> BaseModel:  # type: ignore[override]
        """Ask for JSON. deepeval's own method would swallow a TypeError, and ask again without the schema."""
        shape = schema.model_json_schema()
        if "verdicts" in shape["properties"]:
            # A small model copies the number of verdicts from the prompt's example, unless the schema forbids it.
            shape["properties"]["verdicts"] |= dict.fromkeys(["minItems", "maxItems"], len(self._judged()))
        try:
            return schema.model_validate_json(self._chat.in_json([HumanMessage(prompt)], schema.__name__, shape))
        except ModelError as error:
            raise JudgeError(f"The judge failed: {error}.") from error
        except ValidationError as error:
            raise JudgeError("The judge's answer did not fit its schema. Try a stronger one.") from error

    def generate(self, *args: Any, **kwargs: Any) -> str:
        raise JudgeError("The judge is asked only for JSON with a schema.")

    async def a_generate(self, *args: Any, **kwargs: Any) -> str:
        return self.generate()
