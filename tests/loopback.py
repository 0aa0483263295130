"""An HTTP server on loopback, which each stand-in gives its answers."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class LoopbackServer:
    """Serves while it is open. A subclass's `answer` is given each request, with its `body` read."""

    def __init__(self):
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                self.body = self.rfile.read(int(self.headers["content-length"] or 0))
                # A client that has timed out hangs up.
                with suppress(ConnectionError):
                    stand_in.answer(self)

            do_GET = do_PUT = do_POST = answer  # noqa: N815

            def start_response(self, status, headers=None):
                self.send_response(status)
                for header in (headers or {}).items():
                    self.send_header(*header)
                self.end_headers()

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
