"""One contract for SQLite, PostgreSQL, and PostgreSQL behind PgBouncer."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from atlas.agent import retention, stores
from atlas.agent.conversation import Conversation, find_turn
from atlas.agent.graph import build_agent
from atlas.errors import ConflictError, UnknownConversationError
from oracle.database import Change, Database
from oracle.errors import DatabaseUnavailableError
from oracle.flags import THUMBS_DOWN, Flags
from oracle.tables import Item, Ticket
from oracle.tickets import ERASED, Tickets
from tests.helpers import Agents
from tests.release.support import STORED
from tests.services import free_port, pgbouncer


@pytest.fixture(params=["sqlite", "postgres", "pgbouncer"])
def url(request, tmp_path, monkeypatch):
    with ExitStack() as stack:
        is_sqlite = request.param == "sqlite"
        url = f"sqlite:///{tmp_path}/a" if is_sqlite else request.getfixturevalue("postgres").new_database()
        if request.param == "pgbouncer":
            url = stack.enter_context(pgbouncer(url))
        if request.param == "schema":
            with psycopg.connect(url) as connection:
                connection.execute("CREATE SCHEMA atlas; DROP SCHEMA public")
            url += "?options=-c%20search_path%3Datlas"
        monkeypatch.setenv("ATLAS_DATABASE_URL", url)
        yield url


@pytest.fixture
def agents(url, tiny):
    return Agents(tiny)


def at_once(job, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(job, items))


def test_agents_can_start_together_on_an_empty_database(agents):
    replies = at_once(lambda _: agents.chat("M1").send("have I got a fine?").reply, range(6))
    assert set(replies) == {"Yes. You owe a fine of €3.50."}


def test_the_sources_edits_are_taken_and_the_customers_are_kept(url):
    database = Database(url)
    database.records("A", {"plan": "old", "used": 1, "gone": 1})
    database.write_once("key", "A", "change", {}, lambda *_: Change("", "", {"plan": "new"}))
    assert database.records("A", {"plan": "old", "used": 2})[0].attributes == {"plan": "new", "used": 2}


def test_an_item_that_leaves_the_catalog_is_gone(url):
    database = Database(url)
    for ids in ("ab", "bc"):
        database.replace_catalog([Item(id=id, kind="plan", name=id) for id in ids])
    assert list(database.records("A", {})[1]) == ["b", "c"]


@pytest.mark.parametrize(("keys", "count"), [("kkkkkkkk", 1), ("abcdefgh", 8)])
def test_racing_writes_happen_once_for_each_key(url, keys, count):
    Database(url).records("A", {"count": 0})

    def add_one(account, _):
        return Change("", "", {"count": account.attributes["count"] + 1})

    at_once(lambda pair: pair[0].write_once(pair[1], "A", "add", {}, add_one), [(Database(url), key) for key in keys])
    assert Database(url).records("A", {"count": 0})[0].attributes == {"count": count}
    assert sorted(row.after["count"] for row in Database(url).audit("A")) == list(range(1, count + 1))


def test_tickets_get_numbers_of_their_own(url):
    database = Database(url)
    database.records("A", {})
    tickets = [Ticket(account_id="A", reason="why", summary="Zoë's £5") for _ in range(5)]
    assert len({ticket.number for ticket in at_once(Tickets(database).open, tickets)}) == 5
    assert {ticket.summary for ticket in database.tickets("A")} == {"Zoë's £5"}


def test_a_conversation_moves_between_agents_and_is_read_back_whole(agents):
    said = [f"have I got a fine? {'!' * number}".strip() for number in range(22)]
    chat = agents.chat("M1", "talk")
    sent = [chat.send(message) for message in said]
    proposal = agents.chat("M1", "talk").send("renew my card")
    receipt = agents.chat("M1", "talk").confirm(proposal.id)
    assert agents.chat("M1", "talk").turns() == [*sent, proposal, receipt]
    assert [find_turn(agents.components().store, each.id) for each in (sent[3], receipt)] == [sent[3], receipt]
    with pytest.raises(UnknownConversationError):
        agents.chat("M2", "talk").turns()


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_proposal_is_confirmed_by_the_turn_that_showed_it_again(agents):
    chat = agents.chat("M1")
    proposal, again = chat.send("renew my card"), chat.send("have I got a fine?")
    receipt = chat.confirm(again.id)
    assert (receipt.reply, chat.confirm(again.id), chat.confirm(proposal.id)) == (
        "Your card is renewed.",
        receipt,
        receipt,
    )


def test_a_yes_and_a_no_cannot_both_win(agents):
    proposal = agents.chat("M1", "talk").send("renew my card")

    def answer(agree):
        try:
            return agents.chat("M1", "talk").confirm(proposal.id, agree).reply
        except ConflictError:
            return None

    (told,) = set(filter(None, at_once(answer, [True, False] * 3)))
    assert len(agents.database.audit("M1")) == (told == "Your card is renewed.")


def test_a_conversation_takes_one_message_at_a_time(agents, monkeypatch):
    monkeypatch.setattr(stores, "SECONDS_FOR_THE_LAST_TURN", 0.1)
    with agents.components().store.open("talk"):
        with pytest.raises(ConflictError):
            agents.chat("M1", "talk").send("have I got a fine?")
        assert agents.chat("M1", "another").send("have I got a fine?").outcome == "answered"
    assert agents.chat("M1", "talk").send("have I got a fine?").outcome == "answered"


def test_no_two_turns_hold_one_conversation_and_the_lock_never_sticks(agents):
    inside, seen = [], []

    def hold(store):
        for _ in range(2):
            with store.open("talk"):
                inside.append(store)
                time.sleep(0.02)
                seen.append(len(inside))
                inside.pop()

    at_once(hold, [agents.components().store for _ in range(6)])
    assert seen == [1] * 12


@pytest.mark.parametrize("url", ["pgbouncer"], indirect=True)
def test_a_turn_that_lost_its_lease_saves_nothing(agents, url):
    def take_over(layer):
        with psycopg.connect(url) as connection:
            connection.execute("UPDATE atlas_lease SET holder = 'another process'")

    agent = build_agent(agents.domain, components=agents.components())
    with pytest.raises(ConflictError):
        Conversation(agent, "M1", "talk", on_layer=take_over).send("have I got a fine?")
    assert agents.chat("M1", "talk").turns() == []


@pytest.mark.parametrize("url", ["schema"], indirect=True)
def test_everything_can_live_in_a_schema_of_its_own(agents):
    proposal = agents.chat("M1", "talk").send("renew my card")
    assert agents.chat("M1", "talk").confirm(proposal.id).reply == "Your card is renewed."


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_turns_reuse_their_connections(agents):
    store, backends = agents.components().store, set()
    for _ in range(5):
        with store.open("talk") as saver:
            backends.add(saver.conn.info.backend_pid)
    assert len(backends) == 1


@pytest.mark.parametrize("ours_is_there", [False, True])
def test_another_applications_alembic_version_is_left_alone(postgres, ours_is_there):
    with psycopg.connect(url := postgres.new_database()) as connection:
        if ours_is_there:
            connection.execute((STORED / "postgresql/dump.sql").read_bytes())
        connection.execute("CREATE TABLE IF NOT EXISTS public.alembic_version (version_num varchar(32))")
        connection.execute("INSERT INTO public.alembic_version VALUES ('ae1027a6acf')")
    assert [len(Database(url).tickets("M1")) for _ in range(2)] == [ours_is_there] * 2
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("ae1027a6acf",)]


def test_an_error_does_not_give_the_databases_address():
    with pytest.raises(DatabaseUnavailableError) as raised:
        Database(f"postgresql://someone:secret@127.0.0.1:{free_port()}/books")
    assert not any(part in str(raised.value) for part in ("someone", "secret", "127.0.0.1", "books"))


def test_a_message_that_is_repeated_under_its_key_is_answered_once(agents):
    chat = agents.chat("M1", "talk")
    sent = [chat.send("renew my card", idempotency_key="a"), chat.send("yes", idempotency_key="b")]
    assert [chat.send("renew my card", idempotency_key="a"), chat.send("yes", idempotency_key="b")] == sent
    with pytest.raises(ConflictError):
        chat.send("have I got a fine?", idempotency_key="a")
    assert chat.turns() == sent


def test_erasing_and_expiry_take_only_what_they_should(agents):
    components = agents.components()
    for customer in ("M1", "M2"):
        chat = agents.chat(customer, customer)
        chat.confirm(chat.send("renew my card").id)
        chat.flag(chat.send("let me talk to a person"), THUMBS_DOWN)
    assert retention.erase(components, "M1") == retention.Deleted(conversations=1, tickets=1)
    assert [len(agents.chat(each, each).turns()) for each in ("M1", "M2")] == [0, 3]
    assert [ticket.summary for ticket in agents.database.tickets("M1")] == [ERASED]
    assert [flag.account_id for flag in Flags(agents.database).latest(9)] == ["M2"]
    assert len(agents.database.audit("M1")) == 1

    assert retention.expire(components, days=0.01) == retention.Deleted()
    cutoff = time.time()
    time.sleep(1)
    agents.chat("M1", "recent").send("have I got a fine?")
    assert retention.expire(components, days=(time.time() - cutoff) / 86_400).conversations == 1
    assert list(components.store.latest_checkpoints()) == ["recent"]
