"""Makes a scorer of any deepeval metric."""

import hashlib
from collections.abc import Callable, Iterator
from typing import Any

from httpx2 import Client

from atlas.llm.chat_model import connect
from atlas.serialization import slug
from atlas.settings import Settings
from evals.judges.judge import JudgeError
from evals.measures import Kind, Layer, Measure, Score
from evals.replay.on_demand import OnDemand
from evals.results import SystemName
from evals.scorers.scorer import Registration, ScoringContext, scorer


def deepeval_scorer(
    name: str,
    metric: Any | Callable[[Any], Any],
    *systems: SystemName,
    judge: str | None = None,
    layer: Layer = "reply",
    kind: Kind = "check",
) -> Registration:
    """Register a metric, or a function that makes one from its model. That model is `judge`, and it is replayed.

    A check passes by the metric's own threshold. Any other kind takes the metric's score.
    """
    from evals.judges import deepeval_cases, deepeval_metrics

    def score(context: ScoringContext) -> Iterator[Score]:
        if not context.case.is_plain:
            return
        try:
            verdict = measured(context) if context.turn.reply else JudgeError("There is no reply.")
        except deepeval_metrics.MissingTestCaseParamsError:
            # The case lacks what the metric needs, such as an expected output.
            return
        if isinstance(verdict, JudgeError):
            yield Measure(layer, name).score(0, "a score", f"none. {verdict}", kind)
        else:
            value = verdict.passed if kind in ("check", "invariant") else verdict.score
            yield Measure(layer, name).score(value, verdict.expected, verdict.got, kind)

    def measured(context: ScoringContext) -> "deepeval_metrics.Verdict | JudgeError":
        cases = deepeval_cases.cases_for(context)
        if not callable(metric):
            return deepeval_metrics.verdict_of(metric, *cases)

        def play(settings: Settings, client: Client) -> "deepeval_metrics.Verdict | JudgeError":
            return deepeval_metrics.verdict_of(metric(deepeval_metrics.JudgeModel(connect(settings, client))), *cases)

        model = judge or context.harness.settings.model
        content = hashlib.sha256(f"{name} {deepeval_cases.fingerprint(*cases)}".encode()).hexdigest()[:12]
        return OnDemand.judging(context.harness.domain, model, "scorers", context.tell)(f"{slug(name)}-{content}", play)

    return scorer(name, *systems)(score)
