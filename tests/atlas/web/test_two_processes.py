"""Two real `atlas serve` processes that share one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from oracle.database import Database
from tests.services import Caller, atlas_serve, pgbouncer, wait_until_ready

MEMBERS = {f"M{number}": 100 + number for number in range(1, 51)}
SOURCE = f"""
import os, pathlib, signal

FINES = {MEMBERS}
FUSE = pathlib.Path(__file__).with_name("fuse")

def customers():
    return list(FINES)

def account(customer):
    return {{"membership": "reader", "fine": FINES[customer]}} if customer in FINES else None

def write(key, customer, tool, updates):
    if FUSE.exists():
        FUSE.unlink()
        os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture(params=["pgbouncer", pytest.param("direct", marks=pytest.mark.slow)])
def servers(request, library, postgres, tmp_path):
    (library / "source.py").write_text(SOURCE)
    with ExitStack() as stack:
        url = postgres.new_database()
        url = stack.enter_context(pgbouncer(url)) if request.param == "pgbouncer" else url
        addresses = [
            stack.enter_context(atlas_serve(library, tmp_path / f"{number}.log", ATLAS_DATABASE_URL=url)).url
            for number in range(2)
        ]
        for address in addresses:
            wait_until_ready(address)
        yield addresses, Database(url)


def test_fifty_conversations_at_once_and_then_a_process_killed_at_the_write(servers, library):
    addresses, database = servers

    def converse(member):
        order = addresses[:: 1 if MEMBERS[member] % 2 else -1]
        with Caller(order[0], member) as one, Caller(order[1], member) as other, ThreadPoolExecutor(2) as both:
            first = one.say("have I got a fine?").raise_for_status().json()
            proposal = other.say("renew my card", first["conversation"]).raise_for_status().json()
            receipts = list(both.map(lambda caller: caller.answer(proposal).raise_for_status().json(), (one, other)))
            assert receipts[0] == receipts[1]
            return [turn["reply"] for turn in one.get(f"/api/conversations/{first['conversation']}").json()["turns"]]

    with ThreadPoolExecutor(len(MEMBERS)) as pool:
        transcripts = list(pool.map(converse, MEMBERS))
    for (member, fine), replies in zip(MEMBERS.items(), transcripts, strict=True):
        assert replies[::2] == [f"Yes. You owe a fine of €{fine}.", "Your card is renewed."]
        assert (len(replies), len(database.audit(member))) == (3, 1)

    with Caller(addresses[0], "M7") as doomed, Caller(addresses[1], "M7") as survivor:
        proposal = doomed.say("renew my card").json()
        (library / "fuse").touch()
        with pytest.raises(httpx.TransportError):
            doomed.answer(proposal)
        assert len(database.audit("M7")) == 1
        assert [survivor.answer(proposal).json()["reply"] for _ in range(2)] == ["Your card is renewed."] * 2
        assert len(database.audit("M7")) == 2
