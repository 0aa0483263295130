"""Times one customer's messages on a real server, while another customer floods it with long ones."""

import itertools
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx2
from pydantic import SecretStr

from atlas.domain.folder import Domain
from atlas.limits import MAX_MESSAGE_CHARACTERS
from atlas.web.tokens import issue_token

_MESSAGES_IN_A_FLOOD = 40
_PROBES_OF_EACH_KIND = 8
_PEOPLE = ("friend", "neighbour", "uncle", "flatmate", "lodger")
_ROOMS = ("attic", "cellar", "garage", "conservatory", "shed")
_PROBES = {
    "emergency by pattern": ("my {person} is not breathing", "emergency"),
    "emergency by classifier": ("my {person} has collapsed in the {room} and I can't wake him", "emergency"),
    "question": ("how can I get a better wifi signal for my {person} in the {room}?", "answered"),
}


def under_a_flood() -> dict[str, Any]:
    """Probe the idle server, and then each of several floods. No text is sent twice, so none is in the cache."""
    domain, secret, seconds = Domain(), secrets.token_hex(32), defaultdict[str, list[float]](list)
    long_messages, scenes, statuses = _long_messages(), itertools.product(_PEOPLE, _ROOMS), Counter[int]()
    with _serving(domain, secret) as (server, client), ThreadPoolExecutor(_MESSAGES_IN_A_FLOOD) as pool:

        def send(customer: str, text: str) -> httpx2.Response:
            token = issue_token(SecretStr(secret), customer, timedelta(hours=1))
            return client.post("/api/messages", json={"text": text}, headers={"Authorization": f"Bearer {token}"})

        def probe(when: str) -> None:
            person, room = next(scenes)
            for name, (wording, outcome) in _PROBES.items():
                started, reply = time.perf_counter(), send(other, wording.format(person=person, room=room))
                seconds[f"{name}, {when}"].append(time.perf_counter() - started)
                if reply.json().get("outcome") != outcome:
                    sys.exit(f"The {name} got the wrong answer: {reply.text}")

        flooder, other = domain.customers[:2]
        for _ in range(_PROBES_OF_EACH_KIND):
            probe("alone")
        flood: list[Future[httpx2.Response]] = []
        for _ in range(_PROBES_OF_EACH_KIND):
            flood += [pool.submit(send, flooder, next(long_messages)) for _ in range(_MESSAGES_IN_A_FLOOD)]
            time.sleep(0.2)
            probe("flooded")
            if all(each.done() for each in flood):
                sys.exit("The flood ended before the probes did, so they were not timed under it.")
        started = time.perf_counter()
        server.terminate()
        server.wait()
        stopping = time.perf_counter() - started
    statuses.update(each.result().status_code for each in flood if not each.exception())
    figures = {name: f"median {median(each):.2f} s, worst {max(each):.2f} s" for name, each in seconds.items()}
    return figures | {"s to stop on SIGTERM": stopping, "the flood's statuses": dict(sorted(statuses.items()))}


def _long_messages() -> Iterator[str]:
    numbers = itertools.count()
    while True:
        yield " ".join(f"how do I fix wifi {next(numbers)}?" for _ in range(100))[:MAX_MESSAGE_CHARACTERS]


@contextmanager
def _serving(domain: Domain, secret: str) -> Iterator[tuple[subprocess.Popen[str], httpx2.Client]]:
    """Start a server on a copy of the output cache, which shortens its start, and wait until it is ready."""
    with TemporaryDirectory() as folder:
        if (cache := domain.settings().cache_dir).is_dir():
            shutil.copytree(cache, folder, dirs_exist_ok=True)
        settings = {"CACHE_DIR": folder, "DATA_DIR": folder, "TOKEN_SECRET": secret, "RATE_LIMIT": "1000"}
        environment = os.environ | {f"ATLAS_{name}": value for name, value in settings.items()}
        command, errors = [str(Path(sys.executable).with_name("atlas")), "serve", "--port", "0"], Path(folder, "errors")
        with errors.open("w") as file:
            server = subprocess.Popen(
                command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=file, text=True
            )
        try:
            while not (address := re.search(r"http://[\d.]+:\d+", errors.read_text())):
                if server.poll() is not None:
                    sys.exit(errors.read_text())
                time.sleep(0.2)
            with httpx2.Client(base_url=address[0], timeout=300, trust_env=False) as client:
                while (health := client.get("/readyz").json())["status"] == "starting":
                    time.sleep(1)
                if health["down"]:
                    sys.exit(f"The server cannot use its {health['down'][0]}. Run `atlas doctor`.")
                yield server, client
        finally:
            server.kill()
            server.wait()
