"""One contract for SQLite and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from atlas.agent import stores
from atlas.agent.conversation import find_turn
from atlas.domain.folder import Domain
from atlas.errors import ConflictError, UnknownConversationError
from oracle.database import Change, Database
from oracle.tables import Item
from tests.helpers import Agents


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path, monkeypatch):
    url = (
        request.getfixturevalue("postgres").new_database() if request.param == "postgres" else f"sqlite:///{tmp_path}/a"
    )
    monkeypatch.setenv("ATLAS_DATABASE_URL", url)
    return url


@pytest.fixture
def agents(url, library):
    return Agents(Domain(library))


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
    assert len(set(at_once(lambda _: database.open_ticket("A", "why", "Zoë's £5").number, range(5)))) == 5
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
    monkeypatch.setattr(stores, "_SECONDS_FOR_THE_LAST_TURN", 0.1)
    with agents.components().store.open("talk"):
        with pytest.raises(ConflictError):
            agents.chat("M1", "talk").send("have I got a fine?")
        assert agents.chat("M1", "another").send("have I got a fine?").outcome == "answered"
