"""Records real calls to a real model, for whatever has a missing or stale cassette."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

import httpx2
from openai import DefaultHttpxClient

from atlas.errors import AtlasError
from atlas.llm.cassette import Body, Call, Cassette
from atlas.settings import Settings
from evals.datasets.cases import GoldenSet
from evals.harness.harness import Harness
from evals.replay.cassette_store import CassetteStore, Play, StaleCassetteError
from evals.replay.reference_model import WEIGHTS

# A model on two cores needs far longer than a customer would wait.
_PATIENCE_SECONDS = 600
_WAITS_IN_SECONDS = (1, 4, 15, 60, 120)
_CHARACTERS_A_TOKEN = 4


@dataclass(frozen=True)
class Stale:
    name: str
    why: str
    requests: list[Body]


class _FailedCallError(Exception):
    """Reports a call that failed. With no status, the endpoint was not reached or its answer was not JSON."""

    def __init__(self, status: int | None = None, retry_after: str = "") -> None:
        self.status, self.retry_after = status, int(retry_after) if retry_after.isdecimal() else None


def plays_of(harness: Harness, golden: GoldenSet) -> dict[str, Play[object]]:
    # One customer's prompts share a prefix, which the endpoint caches.
    cases = sorted(filter(golden.is_for_the_model, golden.cases), key=lambda case: case.customer)
    return {case.id: partial(harness.play, case) for case in cases}


class Recorder:
    def __init__(
        self, cassettes: CassetteStore, plays: Mapping[str, Play[object]], live: Settings, tell: Callable[[str], None]
    ) -> None:
        self._cassettes, self._plays, self._live, self._tell = cassettes, plays, live, tell
        self._native_tools = live.native_tools and cassettes.model not in WEIGHTS
        self._shared: dict[str, Cassette] = {}

    def survey(self, everything: bool = False) -> list[Stale]:
        """Replay every cassette, and say which are stale and why, and what recording them would take."""
        stale = [each for name in self._plays if (each := self._staleness(name, everything))]
        for each in stale:
            self._tell(f"{each.name}: its cassette {each.why}.")
        new = {
            _key(each.requests) or each.name: each.requests for each in stale if _key(each.requests) not in self._shared
        }
        requests = [request for each in new.values() for request in each]
        tokens_in = sum(len(json.dumps(request["messages"])) for request in requests) // _CHARACTERS_A_TOKEN
        tokens_out = sum(request["max_tokens"] for request in requests)
        self._tell(
            f"{len(stale)} cassettes of {self._cassettes.model} need recording: about {len(requests)} calls, "
            f"{tokens_in:,} tokens in and at most {tokens_out:,} out."
        )
        return stale

    def record(self, stale: list[Stale]) -> None:
        """Record and save one cassette after another, so that an interrupted recording goes on where it stopped."""
        for number, each in enumerate(stale, 1):
            if not each.requests:
                self._cassettes.path(each.name).unlink()
                self._tell(f"Removed {each.name}, which no longer reaches the model.")
                continue
            cassette = self._shared.get(_key(each.requests)) or self._recorded(each.name)
            self._cassettes.write(each.name, cassette)
            self._share(cassette)
            self._tell(f"Recorded {each.name} ({number} of {len(stale)}).")

    def prune(self) -> None:
        for orphan in self._cassettes.orphans(self._plays.keys()):
            orphan.unlink()
            self._tell(f"Removed {orphan.name}, which belongs to no case.")

    def _staleness(self, name: str, everything: bool) -> Stale | None:
        cassette, why = Cassette(model=self._cassettes.model), None
        try:
            cassette = self._cassettes.read(name)
        except AtlasError:
            why = "cannot be read"
        try:
            self._cassettes.replay(cassette, self._plays[name], self._live)
        except StaleCassetteError as error:
            return Stale(name, why or error.why, error.sent)
        if why or (everything and cassette.calls):
            return Stale(name, why or "is to be recorded again", [call.request for call in cassette.calls])
        self._share(cassette)
        return None

    def _share(self, cassette: Cassette) -> None:
        if key := _key([call.request for call in cassette.calls]):
            self._shared[key] = cassette

    def _recorded(self, name: str) -> Cassette:
        waits = iter(_WAITS_IN_SECONDS)
        while True:
            cassette = Cassette(model=self._cassettes.model, native_tools=self._native_tools)
            endpoint = {"model_url": self._live.model_url, "api_key": self._live.api_key}
            settings = cassette.settings(self._live).changed(**endpoint, model_timeout=_PATIENCE_SECONDS)
            try:
                cassette.calls = _captured(self._plays[name], settings)
            except _FailedCallError as error:
                status = error.status or 0
                passing = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
                if status == HTTPStatus.BAD_REQUEST and self._native_tools:
                    # That is how an endpoint says that its model has no tool calls.
                    self._native_tools = False
                elif passing and (wait := next(waits, None)):
                    wait = wait if error.retry_after is None else min(error.retry_after, _PATIENCE_SECONDS)
                    self._tell(f"The endpoint answered {status}. Trying {name} again in {wait} s.")
                    time.sleep(wait)
                else:
                    raise AtlasError(
                        f"The model {f'answered {status} to' if status else 'did not answer'} a call of {name}, so "
                        "nothing was saved for it. Start it with `make model`, or check ATLAS_MODEL_URL, ATLAS_MODEL "
                        "and ATLAS_API_KEY. Recording will go on from here."
                    ) from error
            else:
                cassette.revision = _revision(cassette.model, cassette.calls)
                return cassette


def _captured(play: Play[object], settings: Settings) -> list[Call]:
    """Play against the live model and keep its calls, unless one failed: a failure is not something that it said."""
    sent: list[httpx2.Request] = []
    answers: list[httpx2.Response] = []
    with DefaultHttpxClient(event_hooks={"request": [sent.append], "response": [answers.append]}) as client:
        play(settings, client)
    if failed := next((answer for answer in answers if answer.status_code != HTTPStatus.OK), None):
        raise _FailedCallError(failed.status_code, failed.headers.get("retry-after", ""))
    try:
        calls = [Call(request=json.loads(answer.request.content), response=answer.json()) for answer in answers]
    except (ValueError, httpx2.ResponseNotRead):
        raise _FailedCallError from None
    # Some gateways send their errors with status 200.
    if len(calls) < len(sent) or not all(call.response.get("choices") for call in calls):
        raise _FailedCallError
    return calls


def _key(requests: list[Body]) -> str:
    """Key requests so that identical ones share a recording, unless they are trials, which are meant to differ."""
    if not requests or any(request.get("temperature") for request in requests):
        return ""
    return json.dumps(requests, sort_keys=True)


def _revision(model: str, calls: list[Call]) -> str | None:
    if model in WEIGHTS:
        return WEIGHTS[model].revision
    return next((call.response.get("model") for call in calls), None)
