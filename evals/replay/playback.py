"""A model's HTTP calls, replayed from a cassette or captured for one, with vcrpy."""

import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from typing import Any
from unittest import mock

from atlas.errors import AtlasError
from atlas.llm.cassette import NO_SERVER, Body, Call, Cassette
from atlas.local_models import CHECKPOINTS
from evals.gate.snapshots import diff


class StaleCassetteError(AtlasError):
    def __init__(self, why: str, command: str, sent: list[Body], changes: str = "") -> None:
        super().__init__(f"The cassette {why}. Run `{command}`.\n{changes}".strip())
        self.why, self.sent = why, sent


class FailedCallError(Exception):
    """With no status, the endpoint was not reached or its answer was not JSON."""

    def __init__(self, status: int | None = None, retry_after: str = "") -> None:
        self.status = status
        self.retry_after = int(retry_after) if retry_after.isdecimal() else None


@contextmanager
def replaying(cassette: Cassette, command: str) -> Iterator[None]:
    """The agent takes a miss for an endpoint that is down, and falls back. So the requests are checked afterwards."""
    sent: list[Body] = []
    _download_local_models()
    with _intercepting(cassette.calls, sent, "none") as tape, mock.patch.object(socket.socket, "connect", _refuse):
        yield
    recorded = [call.request for call in cassette.calls]
    if sent and not recorded:
        raise StaleCassetteError("is missing", command, sent)
    for number, request in enumerate(sent):
        if request not in recorded[number : number + 1]:
            changes = diff(_in_words(recorded[min(number, len(recorded) - 1)]), _in_words(request))
            raise StaleCassetteError("is stale, because the request changed", command, sent, changes)
    if not tape.all_played:
        raise StaleCassetteError("is stale, because the agent no longer makes all its calls", command, sent)


@contextmanager
def capturing(cassette: Cassette) -> Iterator[None]:
    """Fills the cassette, unless a call failed: a failure is not something that the model said."""
    sent: list[Body] = []
    _download_local_models()
    with _intercepting([], sent, "all") as tape:
        yield
    for _, response in tape.data:
        if (status := response["status"]["code"]) != HTTPStatus.OK:
            headers = {name.lower(): values[0] for name, values in response["headers"].items()}
            raise FailedCallError(status, headers.get("retry-after", ""))
    try:
        calls = [
            Call(request=_body(asked), response=json.loads(answer["body"]["string"])) for asked, answer in tape.data
        ]
    except ValueError:
        raise FailedCallError from None
    # Some gateways send their errors with status 200.
    if len(calls) < len(sent) or not all(call.response.get("choices") for call in calls):
        raise FailedCallError
    cassette.calls = calls


@contextmanager
def _intercepting(calls: list[Call], sent: list[Body], record_mode: str) -> Iterator[Any]:
    import vcr
    from vcr.patch import PATCHER_NAMES
    from vcr.request import Request

    class InMemory:
        @staticmethod
        def load_cassette(_path: str, serializer: Any) -> tuple[list[Any], list[Any]]:
            requests = [Request("POST", f"{NO_SERVER}/chat/completions", json.dumps(c.request), {}) for c in calls]
            return requests, [_as_response(call.response) for call in calls]

        @staticmethod
        def save_cassette(_path: str, _contents: Any, serializer: Any) -> None:
            """`Shelf.write` saves it, and only when the whole case has succeeded."""

    def only_chat(request: Any) -> Any:
        if not request.path.endswith("/chat/completions"):
            return None
        # vcrpy shows this hook each request several times.
        if not loading and _body(request) not in sent:
            sent.append(_body(request))
        return request

    recorder = vcr.VCR(
        record_mode=record_mode,
        decode_compressed_response=True,
        before_record_request=only_chat,
        skip_patchers=[name for name in PATCHER_NAMES if name != "httpx2"],
    )
    recorder.register_persister(InMemory)
    # By default vcrpy ignores the body, and a changed prompt would silently get the old answer.
    recorder.register_matcher("json_body", lambda one, other: _body(one) == _body(other))
    loading = True
    with recorder.use_cassette("cassette", match_on=["json_body"]) as tape:
        loading = False
        yield tape


@cache
def _download_local_models() -> None:
    """One may first be needed while the network is blocked."""
    for checkpoint in CHECKPOINTS.values():
        checkpoint.download()


def _refuse(_socket: socket.socket, address: object) -> None:
    raise ConnectionRefusedError(f"The network is blocked during a replay, so {address} was not called.")


def _body(request: Any) -> Body:
    return dict(json.loads(request.body))


def _as_response(body: Body) -> dict[str, Any]:
    return {
        "status": {"code": HTTPStatus.OK.value, "message": "OK"},
        "headers": {"content-type": ["application/json"]},
        "body": {"string": json.dumps(body).encode()},
    }


def _in_words(request: Body) -> str:
    parameters = [f"{name}: {json.dumps(value)}" for name, value in sorted(request.items()) if name != "messages"]
    return "\n".join([*parameters, *(str(message.get("content")) for message in request.get("messages", []))])
