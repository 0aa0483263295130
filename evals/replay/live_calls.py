"""Makes a recording's calls to the live model, and counts what they spend."""

import json
import threading
from collections.abc import Container, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass

import httpx2

from atlas.llm.cassette import Body, Call
from atlas.llm.chat_model import ModelError, why_unusable, without_reasoning
from atlas.llm.endpoint import Endpoint, choice_in
from atlas.llm.usage import Usage
from atlas.settings import Settings

# A model on two cores needs far longer than a customer would wait.
_PATIENCE_SECONDS = 900
_WAITS_IN_SECONDS = (1, 4, 15, 60, 120)


@dataclass(frozen=True)
class Budget:
    tokens: int | None = None
    cost: float | None = None

    def is_spent(self, spent: Usage) -> bool:
        limits = ((spent.tokens, self.tokens), (spent.cost or 0, self.cost))
        return any(limit is not None and used >= limit for used, limit in limits)


class EmptyAnswerError(ModelError):
    pass


class LiveCalls:
    def __init__(self, settings: Settings, recorded: Iterable[Call]) -> None:
        self._settings, self.spent, self._lock = settings, Usage(), threading.Lock()
        self._endpoint = Endpoint(settings.changed(model_timeout=_PATIENCE_SECONDS), _WAITS_IN_SECONDS)
        self.empty_in_a_row = 0
        self._calls: dict[str, Future[Call]] = {}
        for call in recorded:
            self._calls[_key(call.request)] = Future()
            self._calls[_key(call.request)].set_result(call)
            self._endpoint.signatures.note(call.request, call.response["choices"][0]["message"])

    def known_answer(self, request: Body) -> Call | None:
        """Give the call that already answers a request, from this recording or an earlier one."""
        call = None if _is_new(request, self._calls) else self._calls[_key(request)]
        return call.result() if call and call.done() and not call.exception() else None

    def start(self, request: Body) -> Future[Call]:
        if _is_new(request, self._calls):
            self._calls[_key(request)] = call = Future[Call]()
            # A pool's threads would keep Ctrl-C waiting for the model.
            threading.Thread(target=self._settle, args=(call, request), daemon=True).start()
        return self._calls[_key(request)]

    def _settle(self, call: Future[Call], request: Body) -> None:
        try:
            call.set_result(Call(request=request, response=self._response_to(request)))
        except Exception as error:  # noqa: BLE001 (whoever waits for the call raises it)
            call.set_exception(error)

    def _response_to(self, request: Body) -> Body:
        """Get what the model says. A failure, or an answer with nothing in it, is not something that it said."""
        try:
            answer = self._endpoint.send(request)
        except httpx2.HTTPError as error:
            raise ModelError("the model's endpoint could not be reached. `make model` starts a local one") from error
        if (choice := choice_in(answer)) is None:
            raise ModelError.of(answer)
        response: Body = answer.json()
        counted, message = response.get("usage") or {}, choice["message"]
        is_filtered = choice.get("finish_reason") == "content_filter"
        is_empty = not (
            without_reasoning(str(message.get("content") or "")) or message.get("tool_calls") or is_filtered
        )
        with self._lock:
            self.spent.count_call(counted.get("prompt_tokens") or 0, counted.get("total_tokens") or 0)
            self.spent.put_a_price_on(self._settings)
            self.empty_in_a_row = self.empty_in_a_row + 1 if is_empty else 0
        if is_empty:
            raise EmptyAnswerError(why_unusable("", False, choice.get("finish_reason")) or "")
        return response


def new_among(requests: Iterable[Body], recorded: Iterable[Call]) -> Iterator[Body]:
    """Give the requests that would each take a live call."""
    known = {_key(call.request) for call in recorded}
    for request in requests:
        if _is_new(request, known):
            known.add(_key(request))
            yield request


def _is_new(request: Body, known: Container[str]) -> bool:
    """Let identical requests share a call, unless they are trials, which are meant to differ."""
    return bool(request.get("temperature")) or _key(request) not in known


def _key(request: Body) -> str:
    return json.dumps(request, sort_keys=True)
