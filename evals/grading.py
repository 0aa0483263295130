"""One case, played through the real graph and graded layer by layer."""

from collections.abc import Sequence

from atlas.agent.graph import new_turn
from atlas.errors import USER_ERRORS
from evals.cases import Case, GoldenSet
from evals.cassettes import Shelf, replay_settings, replaying
from evals.labels import Anchors
from evals.results import COMPOSER, LAYERS, Grade, Layer, Result
from evals.rig import Rig
from evals.scorers.action import grade_action
from evals.scorers.draft import grade_draft
from evals.scorers.reply import grade_reply
from evals.scorers.retrieval import grade_ranking, grade_required, grade_traversal
from evals.scorers.route import grade_route
from evals.snapshots import grade_prompt


def answerers_of(case: Case, model: str) -> list[str]:
    """A case that shows a model's fault has nothing to say about the composer."""
    return [*([] if case.draft_is else [COMPOSER]), *([model] if case.recorded else [])]


class Grader:
    def __init__(
        self, rig: Rig, golden: GoldenSet, with_snapshots: bool = True, layers: Sequence[Layer] = LAYERS
    ) -> None:
        self._rig, self._golden, self._with_snapshots, self._layers = rig, golden, with_snapshots, layers
        self._anchors = Anchors(rig.parts.library.chunks)

    def result(self, case: Case, answerer: str = COMPOSER) -> Result:
        result = Result(case=case, answerer=answerer)
        try:
            self._play(result)
        except USER_ERRORS as error:
            result.error = str(error)
        except Exception as error:  # noqa: BLE001 (one crash must not hide the other cases)
            result.error = f"{type(error).__name__}: {error}"
        if result.error:
            # Above all after a stale cassette, where the reply is only the composer's fallback.
            result.turn = result.next_turn = result.aftermath = None
        result.grades = [grade for grade in self.grades(result) if grade.layer in self._layers]
        return result

    def grades(self, result: Result) -> list[Grade]:
        case, desk = result.case, self._rig.desk(result.case.customer)
        turn = result.turn or new_turn("", case.customer, case.question)
        grades = [] if case.draft_is else list(grade_route(case, turn))
        if result.answerer != COMPOSER:
            grades += grade_draft(case, turn, desk)
        else:
            if case.labels:
                grades += grade_ranking(turn.retrieval, self._anchors.grades(case), self._rig.settings.k)
            grades += grade_required(case, turn)
            grades += grade_traversal(turn.retrieval, [hop for hop in self._golden.gold_path(case) if hop])
        if self._with_snapshots and result.turn and (result.answerer == COMPOSER or case.draft_is):
            grades += grade_prompt(self._rig.domain, case, turn)
        if case.guard:
            grades += grade_reply(case, turn, desk)
        return [*grades, *grade_action(case, result.aftermath)]

    def _play(self, result: Result) -> None:
        if result.answerer == COMPOSER:
            self._rig.play(result)
            return
        cassette = Shelf(self._rig.domain, result.answerer).read(result.case.id)
        with replaying(cassette):
            self._rig.play(result, replay_settings(self._rig.settings, cassette))
