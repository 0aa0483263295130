"""Real model traffic, recorded and replayed with vcrpy: one small JSON file a case, one folder a model."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.files import load, save
from atlas.settings import Settings
from evals.snapshots import diff

# Reserved, so it can never be a real host.
NO_SERVER = "http://cassette.invalid/v1"
_MEND = "Run `make record`."


class StaleCassetteError(AtlasError):
    pass


class FailedCallError(Exception):
    pass


class Call(BaseModel):
    """Bodies only. No header and no address is kept, so neither is any key, cookie or host."""

    request: dict[str, Any]
    response: dict[str, Any]


class CassetteFile(BaseModel):
    format: Literal[1] = 1
    model: str
    revision: str | None = None
    native_tools: bool
    calls: list[Call] = []


@dataclass(frozen=True)
class Shelf:
    """One model's cassettes."""

    domain: Domain
    model: str

    @property
    def folder(self) -> Path:
        return self.domain.folder / "cassettes" / re.sub(r"[^\w.-]+|^\.", "-", self.model)

    def path(self, case_id: str) -> Path:
        return self.folder / f"{case_id}.json"

    def read(self, case_id: str) -> CassetteFile:
        if not self.path(case_id).exists():
            raise StaleCassetteError(f"{case_id} has no cassette of {self.model}. {_MEND}")
        return load(self.path(case_id), CassetteFile)

    def write(self, case_id: str, cassette: CassetteFile) -> None:
        save(self.path(case_id), json.dumps(cassette.model_dump(), indent=1, ensure_ascii=False) + "\n")

    def orphans(self, case_ids: set[str]) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*.json")) if path.stem not in case_ids]


def replay_settings(settings: Settings, cassette: CassetteFile) -> Settings:
    return settings.changed(model_url=NO_SERVER, model=cassette.model, api_key=None, native_tools=cassette.native_tools)


@contextmanager
def replaying(cassette: CassetteFile) -> Iterator[None]:
    """The agent takes a miss for an endpoint that is down, and falls back. So the requests are checked afterwards."""
    sent: list[dict[str, Any]] = []
    with _intercepting(cassette.calls, sent, record_mode="none") as tape:
        yield
        recorded = [call.request for call in cassette.calls]
        for request in sent:
            if request not in recorded:
                nearest = recorded[min(tape.play_count, len(recorded) - 1)] if recorded else {}
                changes = diff(_in_words(nearest), _in_words(request))
                raise StaleCassetteError(f"The cassette is stale, because the request changed. {_MEND}\n{changes}")
        if not tape.all_played:
            raise StaleCassetteError(f"The cassette is stale: the agent no longer makes all its calls. {_MEND}")


@contextmanager
def recording(cassette: CassetteFile) -> Iterator[None]:
    """Fills the cassette, unless a call failed: a failure is not something that the model said."""
    sent: list[dict[str, Any]] = []
    with _intercepting([], sent, record_mode="all") as tape:
        yield
        try:
            calls = [
                Call(request=_body(request), response=json.loads(response["body"]["string"]))
                for request, response in tape.data
                if response["status"]["code"] == HTTPStatus.OK
            ]
        except ValueError:
            calls = []
    if any(request not in [call.request for call in calls] for request in sent):
        raise FailedCallError
    cassette.calls = calls


@contextmanager
def _intercepting(calls: list[Call], sent: list[dict[str, Any]], record_mode: str) -> Iterator[Any]:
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
        # Anything else, such as a local model's download, passes through.
        if not request.path.endswith("/chat/completions"):
            return None
        if request.body and not loading:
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


def _body(request: Any) -> dict[str, Any]:
    return dict(json.loads(request.body))


def _as_response(body: dict[str, Any]) -> dict[str, Any]:
    return {
        "status": {"code": HTTPStatus.OK.value, "message": "OK"},
        "headers": {"content-type": ["application/json"]},
        "body": {"string": json.dumps(body).encode()},
    }


def _in_words(request: dict[str, Any]) -> str:
    parameters = [f"{name}: {json.dumps(value)}" for name, value in sorted(request.items()) if name != "messages"]
    return "\n".join([*parameters, *(str(message.get("content")) for message in request.get("messages", []))])
