"""Servers for the tests, all on loopback: a real PostgreSQL and PgBouncer, stand-ins, and Atlas itself."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest
import uvicorn
from pydantic import SecretStr
from pydantic_core import to_json
from qdrant_client import QdrantClient, models

from atlas.web.tokens import issue_token
from tests.loopback import LoopbackServer

SECRET = "a key for the tests, and long enough"
# Each client would otherwise load the system's certificates, which plain HTTP does not need.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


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


@contextmanager
def atlas_serve(domain, log, **variables):
    """The real command, in a process of its own. Gives the process, with its `url`."""
    environment = os.environ | {"ATLAS_TOKEN_SECRET": SECRET, "OMP_NUM_THREADS": "1"} | variables
    command = [Path(sys.executable).with_name("atlas"), "serve", "--port", "0", "--domain", domain]
    with log.open("w") as file:
        process = subprocess.Popen(command, env=environment, stdout=file, stderr=file)
    try:
        wait_until(lambda: "http://" in log.read_text())
        process.url = re.search(r"http://[\d.]+:\d+", log.read_text())[0]
        yield process
    finally:
        process.kill()
        process.wait()


def wait_until_ready(url):
    with httpx.Client(trust_env=False, timeout=60) as client:
        wait_until(lambda: client.get(f"{url}/readyz").is_success or time.sleep(0.2), seconds=600)


class Receiver(LoopbackServer):
    """Keeps each request's path, headers and body, and answers with `status` and `body`."""

    def __init__(self):
        super().__init__()
        self.requests, self.status, self.body = [], 200, b""

    def answer(self, request):
        # Read first, since a test may change it as soon as it sees the request.
        status = self.status
        self.requests.append((request.path, dict(request.headers), request.body))
        request.start_response(status)
        request.wfile.write(self.body)


class Caller(httpx.Client):
    def __init__(self, url, customer):
        token = issue_token(SecretStr(SECRET), customer, timedelta(minutes=5))
        headers = {"Authorization": f"Bearer {token}"}
        super().__init__(base_url=url, headers=headers, timeout=300, trust_env=False, verify=_NO_CERTIFICATES)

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


@contextmanager
def pgbouncer(url):
    """Gives the same database's URL through a real PgBouncer, which pools by transaction over few connections."""
    binary, port, server = program("pgbouncer", "/usr/sbin"), free_port(), urlsplit(url)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={server.port} user=atlas\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 4\nmax_client_conn = 200\nserver_round_robin = 1\n"
        )
        user = "nobody" if os.geteuid() == 0 else None
        process = subprocess.Popen([binary, "pgbouncer.ini"], cwd=folder, user=user, stderr=subprocess.DEVNULL)
        try:
            wait_until(lambda: _is_listening(port), seconds=30)
            yield url.replace(f":{server.port}/", f":{port}/")
        finally:
            process.kill()
            process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class QdrantStandIn(LoopbackServer):
    """Qdrant's REST routes, over the client's own request models and local mode. It is not the real server."""

    def __init__(self):
        super().__init__()
        self.is_up, self.local, self._lock = True, QdrantClient(":memory:"), threading.Lock()
        self.api_key, self.refusal, self.indexed = None, None, {}

    def answer(self, request):
        path, headers, result = request.path.partition("?")[0].split("/")[2:], {}, None
        if self.api_key not in (None, request.headers["api-key"]):
            status = 401
        elif self.refusal:
            status, headers = self.refusal
        else:
            with self._lock:
                status, result = self._route(request.command, path, json.loads(request.body or "{}"))
        request.start_response(status, headers)
        request.wfile.write(to_json({"result": result, "status": "ok", "time": 0}))

    def _route(self, method, path, body):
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
            case ["GET", name]:
                return 200, local.get_collection(name)
            case ["PUT", name, "index"]:
                asked = models.CreateFieldIndex(**body)
                self.indexed[name] = {asked.field_name: asked.field_schema}
                return 200, {"operation_id": 0, "status": "completed"}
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
