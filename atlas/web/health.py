"""Tries what a turn depends on. Anyone may ask, so callers share a check that is already under way."""

import asyncio
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from atlas.agent.components import Components
from atlas.errors import USER_ERRORS
from atlas.web.bodies import Part
from knowledge.index.vector_store import check_server
from oracle.connection import is_postgres

_SECONDS_FOR_A_CHECK = 4
_BYTES_FOR_A_TURN = 256 * 1024
_NO_CONVERSATION = "health check"


def _database(components: Components) -> None:
    components.oracle.database.ping()
    with components.store.open() as saver:
        # A write that changes nothing, since the store may be up and read-only.
        saver.delete_thread(_NO_CONVERSATION)


def _index(components: Components) -> None:
    if components.qdrant:
        check_server(components.qdrant)


def _disk(components: Components) -> None:
    url = components.settings.database_url
    if not (url and is_postgres(url)):
        with tempfile.TemporaryFile(dir=components.data_folder) as file:
            file.write(os.urandom(_BYTES_FOR_A_TURN))


_CHECKS: dict[Part, Callable[[Components], None]] = {"database": _database, "index": _index, "disk": _disk}


class Checks:
    def __init__(self) -> None:
        # Not the threads that play turns, which may all be waiting for a model.
        self._threads = ThreadPoolExecutor(len(_CHECKS), "health")
        self._latest: dict[Part, asyncio.Future[bool]] = {}

    async def down(self, components: Components, is_starting: bool) -> list[Part]:
        """List the parts that fail or are too slow. At the start a slow one may only be migrating, and is left out."""
        for part, check in _CHECKS.items():
            if part not in self._latest or self._latest[part].done():
                self._latest[part] = asyncio.wrap_future(self._threads.submit(_passes, check, components))
        checks = dict(self._latest)
        await asyncio.wait(checks.values(), timeout=_SECONDS_FOR_A_CHECK)
        return [part for part, check in checks.items() if not (check.result() if check.done() else is_starting)]


def _passes(check: Callable[[Components], None], components: Components) -> bool:
    try:
        check(components)
    except (OSError, *USER_ERRORS):
        return False
    return True
