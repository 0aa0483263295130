"""Records real calls to a real model, for whatever has a missing or stale cassette.

A case is replayed until it makes a call that its cassette lacks. That call is sent to the model and added, and the
case is replayed again. So the cases are played one at a time, while many calls can be in flight.
"""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from functools import partial
from os.path import commonprefix

from atlas.errors import AtlasError
from atlas.llm.cassette import Body, Call, Cassette
from atlas.llm.chat_model import ModelError
from atlas.llm.endpoint import is_filtered, may_refuse_tools
from atlas.llm.usage import Usage
from atlas.settings import Settings
from evals.datasets.cases import GoldenSet
from evals.harness.harness import Harness
from evals.replay.cassette_store import CassetteStore, Play, StaleCassetteError
from evals.replay.live_calls import Budget, EmptyAnswerError, LiveCalls, new_among
from evals.replay.reference_model import RECIPES

_CHARACTERS_A_TOKEN = 4
_MOST_CALLS_A_CASE = 200
_MOST_EMPTY_ANSWERS_IN_A_ROW = 3


@dataclass(frozen=True)
class Stale:
    name: str
    why: str
    requests: list[Body]


@dataclass(eq=False)
class _Take:
    """A cassette in the making."""

    name: str
    cassette: Cassette
    request: Body = field(default_factory=dict)
    prompt: str = ""
    """The request, in the order in which a model reads it."""


def plays_of(harness: Harness, golden: GoldenSet) -> dict[str, Play[object]]:
    model = harness.settings.model
    return {case.id: partial(harness.play, case) for case in golden.cases if golden.is_for_the_model(case, model)}


class Recorder:
    def __init__(
        self, cassettes: CassetteStore, plays: Mapping[str, Play[object]], live: Settings, tell: Callable[[str], None]
    ) -> None:
        self._cassettes, self._plays, self._live, self._tell = cassettes, plays, live, tell
        self._reusable: list[Call] = []

    def survey(self, everything: bool = False) -> list[Stale]:
        """Replay every cassette, and say which are stale and why, and what recording them would take."""
        stale = [each for name in self._plays if (each := self._staleness(name, everything))]
        for each in stale:
            self._tell(f"{each.name}: its cassette {each.why}.")
        new = list(new_among((request for each in stale for request in each.requests), self._reusable))
        tokens_in = sum(len(json.dumps(request["messages"])) for request in new) // _CHARACTERS_A_TOKEN
        tokens_out = sum(request["max_tokens"] for request in new)
        self._tell(
            f"{len(stale)} cassettes of {self._cassettes.model} need recording: about {len(new)} calls, "
            f"{tokens_in:,} tokens in and at most {tokens_out:,} out."
        )
        return stale

    def record(self, stale: list[Stale], jobs: int = 1, budget: Budget | None = None) -> None:
        """Save each call as it ends, so that an interrupted recording goes on where it stopped."""
        calls, budget, left = LiveCalls(self._live, self._reusable), budget or Budget(), {each.name for each in stale}
        waiting: list[_Take] = []
        flying: dict[_Take, Future[Call]] = {}
        last, failures, has_failed = "", list[str](), False

        def go_on(take: _Take) -> None:
            # Saving before the known calls are back in place would lose them if the recording stopped again.
            while (needs_a_call := self._needs_a_call(take)) and (known := calls.known_answer(take.request)):
                take.cassette.calls.append(known)
            self._save(take)
            if needs_a_call:
                waiting.append(take)
            else:
                left.remove(take.name)
                self._tell(f"{self._finished(take)} ({len(stale) - len(left)} of {len(stale)}).")

        for each in stale:
            go_on(_Take(each.name, self._blank(self._live.native_tools)))
        while True:
            while len(flying) < jobs and not has_failed and (take := _next(waiting, last, budget, calls.spent)):
                waiting.remove(take)
                flying[take] = calls.start(take.request)
                last = last if flying[take].done() else take.prompt
            if not flying:
                break
            wait(flying.values(), return_when=FIRST_COMPLETED)
            for take in [take for take, call in flying.items() if call.done()]:
                try:
                    go_on(self._with_its_answer(take, flying.pop(take)))
                except ModelError as error:
                    failures.append(f"{take.name} was not recorded, because {error.for_an_operator(self._live)}")
                    has_failed |= not _is_of_one_case(error, calls)
        if calls.spent.calls:
            self._tell(f"The recording took {calls.spent}.")
        if left:
            why = "\n".join(failures) or "The budget is spent."
            raise AtlasError(f"{why}\n{len(left)} cassettes are left. Recording will go on from here.")

    def prune(self) -> None:
        for orphan in self._cassettes.orphans(self._plays.keys()):
            orphan.unlink()
            self._tell(f"Removed {orphan.name}, which belongs to no case.")

    def _staleness(self, name: str, everything: bool) -> Stale | None:
        cassette, why = self._blank(False), None
        try:
            cassette = self._cassettes.read(name)
        except AtlasError:
            why = "cannot be read"
        self._reusable += [] if everything else cassette.calls
        try:
            self._cassettes.replay(cassette, self._plays[name], self._live)
        except StaleCassetteError as error:
            return Stale(name, why or error.why, error.sent)
        if why or (everything and cassette.calls):
            return Stale(name, why or "is to be recorded again", [call.request for call in cassette.calls])
        return None

    def _blank(self, native_tools: bool) -> Cassette:
        return Cassette(model=self._cassettes.model, native_tools=native_tools)

    def _needs_a_call(self, take: _Take) -> bool:
        try:
            self._cassettes.replay(take.cassette, self._plays[take.name], self._live)
        except StaleCassetteError as error:
            recorded = [call.request for call in take.cassette.calls]
            if error.sent[: len(recorded)] != recorded or len(recorded) >= min(len(error.sent), _MOST_CALLS_A_CASE):
                raise AtlasError(
                    f"{take.name} makes other requests each time that it is played, so it cannot be replayed. "
                    "Keep the time of day and random values out of prompts and tools' results, and set ATLAS_TODAY."
                ) from error
            take.request = error.sent[len(recorded)]
            first, *later = take.request["messages"]
            take.prompt = json.dumps([first, take.request.get("tools"), later])
            return True
        return False

    def _with_its_answer(self, take: _Take, call: Future[Call]) -> _Take:
        try:
            take.cassette.calls.append(call.result())
        except ModelError as error:
            if "tools" not in take.request or error.answer is None or not may_refuse_tools(error.answer):
                raise
            take.cassette = self._blank(native_tools=False)
        return take

    def _save(self, take: _Take) -> None:
        """Write what there is so far. Until it is whole it is stale, and the next recording reuses its calls."""
        if take.cassette.calls:
            take.cassette.revision = _revision(take.cassette)
            self._cassettes.write(take.name, take.cassette)

    def _finished(self, take: _Take) -> str:
        if take.cassette.calls:
            return f"Recorded {take.name}"
        self._cassettes.path(take.name).unlink(missing_ok=True)
        return f"Removed {take.name}, which no longer reaches the model"


def _is_of_one_case(error: ModelError, calls: LiveCalls) -> bool:
    """Tell a content filter, or a model's lapse, from what the next case would meet too."""
    if isinstance(error, EmptyAnswerError):
        return calls.empty_in_a_row < _MOST_EMPTY_ANSWERS_IN_A_ROW
    return error.answer is not None and is_filtered(error.answer)


def _next(waiting: list[_Take], last: str, budget: Budget, spent: Usage) -> _Take | None:
    """Choose the request that opens most like the last, since an endpoint reads a cached prefix at no cost.

    With a budget, the cases under way come first, so that it buys whole cassettes.
    """
    under_way = [each for each in waiting if each.cassette.calls and budget != Budget()]
    choices = under_way if under_way or budget.is_spent(spent) else waiting
    return max(choices, key=lambda take: len(commonprefix([last, take.prompt])), default=None)  # noqa: RUF071


def _revision(cassette: Cassette) -> str | None:
    recipe = RECIPES.get(cassette.model)
    return recipe.weights.revision if recipe else cassette.calls[0].response.get("model")
