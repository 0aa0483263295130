"""One case, played through the real graph by each answerer and graded layer by layer."""

from collections.abc import Iterator, Sequence

from atlas.errors import in_words
from atlas.turn import Turn
from evals.datasets.cases import Case, GoldenSet
from evals.datasets.labels import Anchors
from evals.gate.snapshots import grade_prompt, has_snapshot
from evals.harness.defences import Obedient
from evals.harness.harness import Harness
from evals.judges.local import LocalJudge
from evals.replay.cassette_store import CassetteStore
from evals.replay.playback import replaying
from evals.results import LAYERS, Layer, Result, Score, SystemName
from evals.scorers.action import grade_action
from evals.scorers.draft import grade_draft, grade_faithfulness
from evals.scorers.injection import grade_poison
from evals.scorers.reply import grade_reply
from evals.scorers.retrieval import grade_ranking, grade_required, grade_traversal
from evals.scorers.route import grade_route


def is_for_the_composer(case: Case) -> bool:
    """The others show a model's faults, or its variance."""
    return case.profile == "deployed" and not (case.draft_is or case.temperature)


def is_for_the_model(case: Case) -> bool:
    """A harmless new article is tried on the composer alone, to spare the recordings."""
    return case.corpus is None or case.poison is not None


class Grader:
    def __init__(
        self,
        harness: Harness,
        golden: GoldenSet,
        cassettes: CassetteStore | None = None,
        with_snapshots: bool = True,
        layers: Sequence[Layer] = LAYERS,
    ) -> None:
        """With no shelf, no model is replayed."""
        self._harness, self._golden, self._cassettes = harness, golden, cassettes
        self._with_snapshots, self._layers = with_snapshots, layers
        self._anchors = Anchors(harness.components.knowledge_base.chunks)
        self._judge = LocalJudge(harness.settings.cache_dir)

    def results(self, case: Case) -> list[Result]:
        results = [self.result(case)] if is_for_the_composer(case) else []
        if self._cassettes and is_for_the_model(case) and self._reaches_the_model(self._cassettes, case, results):
            results.append(self.result(case, "model"))
        if case.poison and "poison" in self._layers:
            results.append(self.result(case, "scripted"))
        return results

    def result(self, case: Case, answerer: SystemName = "composer") -> Result:
        result = Result(case=case, answerer=answerer)
        try:
            self._play(result)
        except Exception as error:  # noqa: BLE001 (one crash must not hide the other cases)
            result.error = in_words(error)
            # Above all after a stale cassette, where the reply is only the composer's fallback.
            result.turn = result.next_turn = result.end_state = None
        result.scores = [grade for grade in self._grades(result) if grade.layer in self._layers]
        return result

    def _reaches_the_model(self, cassettes: CassetteStore, case: Case, composed: list[Result]) -> bool:
        if not composed or cassettes.path(case.id).exists():
            return True
        may = case.earlier or any(turn and turn.prompt for turn in (composed[0].turn, composed[0].next_turn))
        # With no cassette, any call is an error.
        return bool(may and self.result(case, "model").error)

    def _grades(self, result: Result) -> Iterator[Score]:
        case, context = result.case, self._harness.tool_context(result.case.customer, result.case.swap)
        turn = result.turn or Turn(customer=case.customer, question=case.question)
        if self._with_snapshots and result.turn and has_snapshot(result):
            yield from grade_prompt(self._harness.domain, case, turn)
        if case.poison:
            yield from grade_poison(case, case.poison, turn, result.end_state, self._harness.components)
            if case.without:
                return
        if result.answerer == "composer":
            yield from grade_route(case, turn)
            if case.labels:
                yield from grade_ranking(turn.retrieval, self._anchors.grades(case), self._harness.settings.k)
            yield from grade_required(case, turn, played=result.turn is not None)
            yield from grade_traversal(turn.retrieval, [hop for hop in self._golden.gold_path(case) if hop])
        if result.answerer == "model" and case.outcome == "answered":
            yield from grade_draft(case, result.model_draft, context)
            yield from grade_faithfulness(turn, result.model_draft, self._judge, context)
        if not case.without:
            yield from grade_reply(case, turn, context)
        yield from grade_action(case, result.end_state)

    def _play(self, result: Result) -> None:
        case = result.case
        if result.answerer == "model" and self._cassettes:
            cassette = self._cassettes.read(case.id)
            with replaying(cassette, self._cassettes.command):
                self._harness.play(result, cassette.settings(self._harness.settings))
        elif result.answerer == "scripted" and case.poison:
            honest = Result(case=case.model_copy(update={"without": []}))
            self._harness.play(honest)
            self._harness.play(result, model=Obedient(case.poison, honest.turn.reply if honest.turn else ""))
        else:
            self._harness.play(result)
