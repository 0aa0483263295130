"""Locks a name in PostgreSQL, with a row that expires unless its holder keeps renewing it.

An advisory lock would be simpler, but neither kind suits a pooler in transaction mode. A session's lock stays with
whichever server connection took it. A transaction's lock would pin a connection for the whole turn, and the turn needs
a second one for the account, so enough turns at once would deadlock.
"""

import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

import psycopg

from atlas.errors import ConversationBusyError

CREATE_TABLE = """CREATE TABLE IF NOT EXISTS atlas_lease (
    name text PRIMARY KEY, holder text NOT NULL, expires_at timestamptz NOT NULL
)"""

_TERM = timedelta(seconds=10)
_RENEWALS_IN_A_TERM = 5
_SECONDS_BETWEEN_TRIES = 0.05

# Every time is the database's, so the processes' clocks need not agree.
_TAKE = """INSERT INTO atlas_lease VALUES (%(name)s, %(holder)s, now() + %(term)s)
    ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
    WHERE atlas_lease.expires_at < now() RETURNING name"""
_RENEW = """UPDATE atlas_lease SET expires_at = now() + %(term)s
    WHERE name = %(name)s AND holder = %(holder)s RETURNING name"""
_EXPIRY = "SELECT expires_at FROM atlas_lease WHERE name = %(name)s"
_RELEASE = "DELETE FROM atlas_lease WHERE name = %(name)s AND holder = %(holder)s RETURNING name"


class Lease:
    def __init__(self, name: str, first_row: Callable[[str, dict[str, Any]], object]) -> None:
        """`first_row` runs a statement in a transaction of its own, and gives its first row or None."""
        values = {"name": name, "holder": uuid.uuid4().hex, "term": _TERM}
        self._run: Callable[[str], object] = lambda statement: first_row(statement, values)

    @contextmanager
    def held(self, seconds_to_wait: float) -> Iterator[None]:
        self._take(seconds_to_wait)
        is_over = threading.Event()
        renewing = threading.Thread(target=self._keep_renewing, args=(is_over,), daemon=True)
        renewing.start()
        try:
            yield
        finally:
            is_over.set()
            renewing.join()
            # The work is done, and a lease that cannot be given back runs out.
            with suppress(psycopg.Error):
                self._run(_RELEASE)

    def renew(self) -> None:
        """Extend the lease, or raise if it ran out and somebody else has had it."""
        if not self._run(_RENEW):
            raise ConversationBusyError

    def _take(self, seconds: float) -> None:
        """Give up only on a holder that has been seen to renew. One that was killed is waited out."""
        deadline, expiries = time.monotonic() + seconds, set()
        while not self._run(_TAKE):
            expiries.add(self._run(_EXPIRY))
            if time.monotonic() > deadline and len(expiries) > 1:
                raise ConversationBusyError
            time.sleep(_SECONDS_BETWEEN_TRIES)

    def _keep_renewing(self, is_over: threading.Event) -> None:
        with suppress(psycopg.Error, ConversationBusyError):
            while not is_over.wait(_TERM.total_seconds() / _RENEWALS_IN_A_TERM):
                self.renew()
