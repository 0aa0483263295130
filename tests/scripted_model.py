"""A local OpenAI-compatible endpoint with scripted replies."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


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


class ScriptedModel:
    """Gives each reply of `script` in turn, and then the last again. A reply may be a function of the request."""

    def __init__(self):
        self.script, self.requests, self.headers, self.seconds_a_byte = [], [], [], 0
        self.paths, self.retry_after = [], 0
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                stand_in.headers.append(dict(self.headers))
                stand_in.paths.append(self.path)
                stand_in.requests.append(request := json.loads(self.rfile.read(int(self.headers["content-length"]))))
                reply = stand_in.script.pop(0) if len(stand_in.script) > 1 else stand_in.script[0]
                status, body = reply(request) if callable(reply) else reply
                self.send_response(status)
                self.send_header("content-type", "application/json")
                self.send_header("set-cookie", "session=secret-cookie")
                self.send_header("retry-after", str(stand_in.retry_after))
                self.end_headers()
                for byte in body.encode():
                    self.wfile.write(bytes([byte]))
                    if stand_in.seconds_a_byte:
                        time.sleep(stand_in.seconds_a_byte)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
