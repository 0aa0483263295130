"""Has a judge score a saved run's replies. Nothing here can fail the build."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pydantic import BaseModel

from atlas.agent.components import Components
from atlas.errors import AtlasError
from evals.judges.deepeval_metrics import JudgedMetric, as_test_case
from evals.judges.judge import PASS_MARK, Answer, Dimension, Judge, JudgeError, context_of
from evals.judges.local import LocalJudge
from evals.metrics.statistics import Agreement
from evals.parallel import progress
from evals.replay.cassette_store import StaleCassetteError
from evals.results import Result, Run


class Judged(BaseModel):
    dimension: Dimension
    scores: dict[str, float] = {}
    errors: dict[str, str] = {}
    unsupported: dict[str, list[str]] = {}
    """The sentences that fail each reply, where the judge tells."""
    agreement: Agreement | None = None

    @property
    def in_words(self) -> list[str]:
        values = self.scores.values()
        return [
            self.dimension,
            f"{fmean(values):.2f}" if values else "none",
            f"{sum(score >= PASS_MARK for score in values)}/{len(values) + len(self.errors)}",
            str(len(self.errors)),
            str(self.agreement or "not measured, UNTRUSTED"),
        ]


def judge_run(run: Run, judge: Judge, components: Components, composer: bool, limit: int | None) -> list[Judged]:
    if not composer and run.configuration.chat_models and judge.name == run.configuration.settings["model"]:
        raise AtlasError(
            f"{judge.name} wrote this run's answers, so it may not judge them. Add --composer, or choose another."
        )
    plain = [result for result in run.results if result.case.is_plain and result.turn]
    # The last result of a case is the model's, where it reached the model.
    results = list({each.case.id: each for each in plain if not composer or each.answerer == "composer"}.values())
    return [
        _judged(judge, dimension, list(_answers(results, dimension, components))[:limit])
        for dimension in judge.dimensions
    ]


def _answers(results: Sequence[Result], dimension: Dimension, components: Components) -> Iterator[tuple[str, Answer]]:
    for result in results:
        turn = result.turn
        expected = next((label.quote for label in result.case.labels if label.grade == 2), None)
        if turn is None or turn.tool_calls or turn.outcome != ("refused" if dimension == "refusal" else "answered"):
            continue
        if dimension == "refusal":
            # The router may have refused before any search, so the judge is shown what one would have found.
            context = [passage.chunk.titled_text for passage in components.retriever.retrieve([turn.question]).passages]
        elif turn.prompt and (expected or dimension not in ("precision", "recall")):
            context = context_of(turn)
        else:
            continue
        yield result.name, Answer(question=turn.question, context=context, answer=turn.reply, expected=expected)


def _judged(judge: Judge, dimension: Dimension, answers: list[tuple[str, Answer]]) -> Judged:
    judged, metric = Judged(dimension=dimension), JudgedMetric(judge, dimension)
    for name, answer in progress(answers, f"Judging {dimension}"):
        try:
            judged.scores[name] = metric.measure(as_test_case(answer))
        except (JudgeError, StaleCassetteError) as error:
            judged.errors[name] = str(error)
        if dimension == "faithfulness" and isinstance(judge, LocalJudge) and judged.scores.get(name, 1) < PASS_MARK:
            judged.unsupported[name] = judge.support(answer.answer, answer.context).unsupported
    return judged
