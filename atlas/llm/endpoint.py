"""Sends a request to a live endpoint, in its dialect, and waits out brief failures."""

import json
import re
import time
from collections.abc import Sequence
from http import HTTPStatus

import httpx2

from atlas.llm.cassette import Body
from atlas.llm.dialect import Quirk, ThoughtSignatures, adapted, quirk_behind
from atlas.llm.usage import current_usage
from atlas.settings import Settings

_WAITS_IN_SECONDS = (0.25, 1)
_BAD_REQUESTS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class Endpoint(httpx2.BaseTransport):
    """Stands behind LangChain's client as its transport, where a replay stands in an eval."""

    def __init__(self, settings: Settings, waits: Sequence[float] = _WAITS_IN_SECONDS) -> None:
        url, key = httpx2.URL(settings.model_url or ""), settings.api_key and settings.api_key.get_secret_value()
        self._url = url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")
        headers = {"authorization": f"Bearer {key.strip()}"} if key else {}
        # Azure's dated API reads its key from a header of its own.
        headers |= {"api-key": key.strip()} if key and "api-version" in url.params else {}
        self._client = httpx2.Client(headers=headers, follow_redirects=True)
        self._timeout, self._waits, self.signatures = settings.model_timeout, waits, ThoughtSignatures()
        self.quirks: tuple[Quirk, ...] = ()

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        answer = self.send(json.loads(request.content))
        return httpx2.Response(answer.status_code, content=answer.content, headers={"content-type": "application/json"})

    def send(self, request: Body) -> httpx2.Response:
        deadline = time.monotonic() + self._timeout - current_usage().seconds
        signed, quirks = self.signatures.restored(request), self.quirks
        while True:
            answer = self._post(sent := adapted(signed, quirks), deadline)
            if answer.status_code in _BAD_REQUESTS and (quirk := quirk_behind(complaint_in(answer), sent)):
                quirks = (*quirks, quirk)
                continue
            # Only a change that worked is kept, so one odd refusal alters nobody else's requests.
            if choice := choice_in(answer):
                self.quirks = tuple(dict.fromkeys((*self.quirks, *quirks)))
                self.signatures.note(request, choice["message"])
            return answer

    def _post(self, request: Body, deadline: float) -> httpx2.Response:
        for attempt, usual_wait in enumerate(self._waits):
            try:
                answer = self._post_once(request, deadline)
            except httpx2.TransportError:
                # A dropped connection soon comes back, and a server that is down does not.
                if attempt >= len(_WAITS_IN_SECONDS) or time.monotonic() + usual_wait >= deadline:
                    raise
                wait = usual_wait
            else:
                asked = answer.headers.get("retry-after", "")
                wait = int(asked) if asked.isdecimal() else usual_wait
                if not _is_brief(answer, request) or time.monotonic() + wait >= deadline:
                    return answer
            time.sleep(wait)
        return self._post_once(request, deadline)

    def _post_once(self, request: Body, deadline: float) -> httpx2.Response:
        # The caller's own wait ends first, so a slow endpoint is not reported as unreachable.
        return self._client.post(self._url, json=request, timeout=max(0, deadline - time.monotonic()) + 1)


def choice_in(answer: httpx2.Response) -> Body | None:
    """Give the model's answer, or None for anything else. Some gateways send their errors with status 200."""
    try:
        choice: Body = answer.json()["choices"][0]
        return choice if answer.status_code == HTTPStatus.OK and isinstance(choice["message"], dict) else None
    except (ValueError, LookupError, TypeError):
        return None


def complaint_in(answer: httpx2.Response) -> str:
    return " ".join(answer.text.split())


def may_refuse_tools(answer: httpx2.Response) -> bool:
    """Tell whether the model may have no tool calls. Ollama says so with a 400, OpenRouter 404 and llama.cpp 500."""
    if is_filtered(answer) or answer.is_success:
        return False
    return answer.status_code in _BAD_REQUESTS or bool(re.search(r"(?i)\btools?\b|jinja", complaint_in(answer)))


def is_filtered(answer: httpx2.Response) -> bool:
    return answer.is_client_error and "content_filter" in answer.text


def _is_brief(answer: httpx2.Response, request: Body) -> bool:
    refuses_tools = "tools" in request and may_refuse_tools(answer)
    return answer.status_code in _BUSY or (answer.is_server_error and not refuses_tools)
