"""Servers for the tests, all on loopback: a real PostgreSQL, a stand-in for Qdrant, and Atlas itself."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import uuid
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import psycopg
import pytest
import uvicorn
from pydantic import SecretStr
from pydantic_core import to_json
from qdrant_client import QdrantClient, models

from atlas.web.tokens import issue_token

SECRET = "a key for the tests, and long enough"


def program(name, *also_in):
    """Missing, it skips the test on a developer's machine and fails it in CI."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, also_in), os.environ["PATH"]]))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {name} to run this test.")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)


@contextmanager
def serving(app):
    """In this process, so that the models load once."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Caller(httpx.Client):
    def __init__(self, url, customer):
        token = issue_token(SecretStr(SECRET), customer, timedelta(minutes=5))
        super().__init__(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=300, trust_env=False)

    def say(self, text, conversation=None):
        return self.post("/api/messages", json={"text": text, "conversation": conversation})

    def answer(self, reply, agree=True):
        path = f"/api/conversations/{reply['conversation']}/confirmation"
        return self.post(path, json={"turn": reply["turn"], "agree": agree})


class Postgres:
    def __init__(self):
        self._pg_ctl = program("pg_ctl", *Path("/usr/lib/postgresql").glob("*/bin"))
        self._folder, self._port = tempfile.mkdtemp(), free_port()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._control("init", "-o", "--auth=trust --username=atlas --encoding=UTF8 --no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._control("start", "-l", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k '' -c fsync=off")

    def stop(self):
        self._control("stop", "-m", "fast")

    def new_database(self):
        name, server = f"test_{uuid.uuid4().hex}", f"postgresql://atlas:secret-password@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments):
        command = [self._pg_ctl, "-D", "data", "-w", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


class QdrantStandIn:
    """Qdrant's REST routes, over the client's own request models and local mode. It is not the real server."""

    def __init__(self):
        self.is_up, self.local, self._lock = True, QdrantClient(":memory:"), threading.Lock()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"] or 0)) or "{}")
                with stand_in._lock:
                    status, result = stand_in._answer(self.command, self.path.partition("?")[0].split("/")[2:], body)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(to_json({"result": result, "status": "ok", "time": 0}))

            do_GET = do_PUT = do_POST = answer  # noqa: N815

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, method, path, body):
        local = self.local
        match [method, *path]:
            case _ if not self.is_up:
                return 503, None
            case ["GET"]:
                return 200, local.get_collections()
            case ["GET", name, "exists"]:
                return 200, {"exists": local.collection_exists(name)}
            case ["PUT", name] if local.collection_exists(name):
                return 409, None
            case ["PUT", name]:
                return 200, local.create_collection(name, models.CreateCollection(**body).vectors)
            case [_, name, *_] if not local.collection_exists(name):
                return 404, None
            case ["PUT", name, "points"]:
                return 200, local.upsert(name, models.PointsList(**body).points)
            case ["POST", name, "points", "count"]:
                return 200, local.count(name)
            case ["POST", name, "points", "delete"]:
                return 200, local.delete(name, models.PointIdsList(**body))
            case ["POST", name, "points", "scroll"]:
                return 200, {"points": local.scroll(name, limit=models.ScrollRequest(**body).limit)[0]}
            case ["POST", name, "points", "query"]:
                asked = models.QueryRequest(**body)
                return 200, local.query_points(name, asked.query, query_filter=asked.filter, limit=asked.limit)
        return 404, None
