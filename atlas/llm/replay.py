"""Replays recorded calls to a chat model, for the evals and the demo alike.

vcrpy matches each request to its recording. It sits behind the one client's transport, and is not patched in, so a
replay cannot reach the network and can run beside live calls.
"""

import json
from collections.abc import Sequence

import httpx2
import vcr.cassette
from vcr.errors import UnhandledHTTPRequestError
from vcr.request import Request

from atlas.llm.cassette import NO_SERVER, Body, Call

_FINISHED = "finished"


class Replay:
    def __init__(self, calls: Sequence[Call]) -> None:
        # By default vcrpy ignores the body, and a changed prompt would silently get the old answer.
        self._calls, self._tape = list(calls), vcr.cassette.Cassette("", match_on=[_same_json_body])
        for call in calls:
            self._tape.append(_as_request(call.request, _was_finished(call)), call.response)
        self.client = httpx2.Client(transport=httpx2.MockTransport(self._respond))
        self.sent: list[Body] = []
        self.missed: list[Body] = []
        """The agent takes a miss for an endpoint that is down, and falls back, so an eval looks here afterwards."""

    @property
    def unplayed(self) -> list[Call]:
        return [call for place, call in enumerate(self._calls) if not self._tape.play_counts[place]]

    def _respond(self, request: httpx2.Request) -> httpx2.Response:
        self.sent.append(body := json.loads(request.content))
        try:
            return httpx2.Response(httpx2.codes.OK, json=self._tape.play_response(_as_request(body)))
        except UnhandledHTTPRequestError as error:
            self.missed.append(body)
            raise httpx2.ConnectError("No cassette has this request.") from error


def _was_finished(call: Call) -> bool:
    return all(choice.get("finish_reason") != "length" for choice in call.response.get("choices") or [])


def _as_request(body: Body, was_finished: bool = False) -> Request:
    return Request("POST", NO_SERVER, json.dumps(body), {_FINISHED: "yes"} if was_finished else {})


def _same_json_body(one: Request, other: Request) -> bool:
    """Match exactly, except that an answer that ended by itself would be the same under a higher output limit."""
    first, second = json.loads(one.body), json.loads(other.body)
    lower = one if first.get("max_tokens", 0) <= second.get("max_tokens", 0) else other
    ignored = {"max_tokens": None} if _FINISHED in lower.headers else {}
    return bool(first | ignored == second | ignored)
