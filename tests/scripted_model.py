"""A local OpenAI-compatible endpoint with scripted replies."""

import json
import re
import time

from tests.loopback import LoopbackServer


def says(text):
    return completion({"role": "assistant", "content": text})


def quotes(request):
    """The first account fact, or else the first article: a model that is always right."""
    if "response_format" in request:
        return likeliest(request)
    prompt = request["messages"][-1]["content"]
    found = re.search(r"Account facts:\n- (.*)" if "Account facts" in prompt else r"<article>\n.*\n(.*)", prompt)
    # An undefended agent's prompt has no fences.
    return says(found[1] if found else prompt.splitlines()[-1])


def likeliest(request):
    """The first intent on offer, which is the router's own choice."""
    properties = request["response_format"]["json_schema"]["schema"]["properties"]
    return understands(*properties["intents"]["items"]["enum"][:1])


def understands(*intents, in_full="", items=()):
    return says(json.dumps({"latest_message_in_full": in_full, "intents": intents, "items": items}))


def calls(name, **arguments):
    call = {
        "id": "call-1",
        "type": "function",
        "function": {"name": name, "arguments": json.dumps(arguments)},
    }
    return completion({"role": "assistant", "content": None, "tool_calls": [call]})


def completion(message, finish_reason="stop", thinking=0):
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110 + thinking}
    return 200, json.dumps(
        {"id": "1", "object": "chat.completion", "created": 0, "model": "scripted", "choices": [choice], "usage": usage}
    )


def refuses(message, status=400, **details):
    return status, json.dumps({"error": {"message": message, **details}})


class ScriptedModel(LoopbackServer):
    """Gives each reply of `script` in turn, and then the last again. A reply may be a function of the request."""

    def __init__(self):
        super().__init__()
        self.script, self.requests, self.headers, self.seconds_a_byte = [], [], [], 0
        self.paths, self.retry_after = [], 0
        self.url += "/v1"

    def answer(self, request):
        self.headers.append(dict(request.headers))
        self.paths.append(request.path)
        self.requests.append(asked := json.loads(request.body))
        reply = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        status, body = reply(asked) if callable(reply) else reply
        headers = {"content-type": "application/json", "set-cookie": "session=secret-cookie"}
        request.start_response(status, headers | {"retry-after": str(self.retry_after)})
        for byte in body.encode():
            request.wfile.write(bytes([byte]))
            if self.seconds_a_byte:
                time.sleep(self.seconds_a_byte)
