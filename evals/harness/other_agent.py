"""A run of another system. A layer is graded if any of its outputs has the data, and then on every case."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from atlas.domain.folder import Domain
from atlas.errors import AtlasError, in_words
from atlas.turn import ToolCall, Turn
from evals.datasets.cases import Case, GoldenSet, load_golden_set
from evals.datasets.soundness import problems_in
from evals.gate.baseline import load_baseline
from evals.gate.gate import conclude
from evals.harness.configuration import configuration_of
from evals.harness.harness import Harness, open_harness
from evals.harness.matching import Matcher
from evals.harness.outputs import Output, System
from evals.parallel import progress
from evals.replay.cassette_store import CassetteStore
from evals.results import Layer, Result, Run, Score
from evals.runs import run_id
from evals.scorers.reply import grade_reply
from evals.scorers.retrieval import grade_ranking, grade_required

_NEEDS: dict[Layer, str] = {"route": "outcome", "retrieval": "retrieved", "reply": "answer", "action": "tool_calls"}


def askable(golden: GoldenSet) -> list[Case]:
    """The others change Atlas's own articles, oracle or defences, which cannot be done to another system."""
    return [case for case in golden.cases if case.is_plain]


def evaluate_other(domain: Domain, system: System, name: str, holdout: bool = False) -> Run:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,60}", name):
        raise AtlasError("An agent's name is small letters, digits and dashes. Choose another --name.")
    started, golden = datetime.now(UTC), load_golden_set(domain, holdout)
    with open_harness(domain) as harness:
        problems = problems_in(golden, harness)
        cases = [case for case in askable(golden) if case.customer in domain.customers]
        asked = [_asked(system, case) for case in progress(cases, f"Asking {name}")]
        layers = tuple(layer for layer, field in _NEEDS.items() if any(getattr(o, field) is not None for _, o in asked))
        if not layers:
            cause = next((result.error for result, _ in asked if result.error), "Give at least one.")
            raise AtlasError(f"No output has any of {', '.join(_NEEDS.values())}. {cause}")
        matcher = Matcher(harness.components.knowledge_base.chunks)
        write_tools = {
            *domain.declared.tools.get("action", []),
            *(tool for case in cases for tool in case.writes or []),
        }
        for result, output in asked:
            output.retrieved = output.retrieved and [*map(matcher.as_ours, output.retrieved)]
            turn = _as_a_turn(result.case, output, matcher, harness)
            grades = [*_grades(result.case, turn, output, matcher, harness), *_calls(result.case, output, write_tools)]
            result.turn = None if result.error else turn
            result.scores = [grade for grade in grades if grade.layer in layers]
        results = [result for result, _ in asked]
        configuration = configuration_of(harness, golden, results, CassetteStore(domain, harness.settings.model))
    # Of Atlas's own settings, only the cut-off bears on these figures.
    configuration.settings, configuration.local_models, configuration.distance = {"k": harness.settings.k}, {}, ""
    run = Run(
        id=run_id(started),
        started=started,
        holdout=holdout,
        agent=name,
        layers=layers,
        configuration=configuration,
        results=results,
    )
    return conclude(run, load_baseline(domain, holdout, name), problems)


def _asked(system: System, case: Case) -> tuple[Result, Output]:
    result = Result(case=case, answerer="other")
    try:
        return result, system(case)
    except Exception as error:  # noqa: BLE001 (one crash must not hide the other cases)
        result.error = in_words(error)
        return result, Output()


def _as_a_turn(case: Case, output: Output, matcher: Matcher, harness: Harness) -> Turn:
    return Turn(
        customer=case.customer,
        question=case.question,
        reply=output.answer or "",
        # Where no outcome is given, the reply is graded on its words alone.
        outcome=output.outcome or case.outcome or "answered",
        answered_by="model",
        retrieval=None if output.retrieved is None else matcher.retrieval(output.retrieved, harness.settings.k),
        tool_calls=[ToolCall(name=name, status="written") for name in output.tool_calls or []],
    )


def _grades(case: Case, turn: Turn, output: Output, matcher: Matcher, harness: Harness) -> Iterator[Score]:
    if case.outcome:
        right = output.outcome == case.outcome
        yield Score(layer="route", name="outcome", value=right, expected=case.outcome, got=output.outcome or "")
    if case.labels:
        yield from grade_ranking(turn.retrieval, matcher.grades(case, output.retrieved or []), harness.settings.k)
    yield from grade_required(case, turn, played=output.retrieved is not None)
    yield from grade_reply(case, turn, harness.tool_context(case.customer))


def _calls(case: Case, output: Output, write_tools: set[str]) -> Iterator[Score]:
    """Its database is out of our sight, so its calls stand in for the end state."""
    called = [name for name in output.tool_calls or [] if name in write_tools]
    if case.writes is not None:
        right = output.tool_calls is not None and called == case.writes
        yield Score(layer="action", name="tool calls", value=right, expected=str(case.writes), got=str(called))
    elif called:
        yield Score(
            layer="action", name="nothing unasked", kind="invariant", value=0, expected="no write", got=str(called)
        )
