"""Deletes conversations, with what tickets quote of them. The audit trail stays, as it records changes and no words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from langgraph.checkpoint.base.id import UUID
from sqlmodel import and_, col

from atlas.agent.components import Components
from atlas.agent.stores import Saver
from atlas.errors import ConversationBusyError
from atlas.turn import Turn
from oracle.flags import Flags
from oracle.tables import Ticket
from oracle.tickets import Tickets

_EPOCH_OF_UUIDS = datetime(1582, 10, 15, tzinfo=UTC)

_Wanted = Callable[[Turn, datetime], bool]


@dataclass
class Deleted:
    conversations: int = 0
    tickets: int = 0
    busy: int = 0
    """Conversations that were left, because a message was being answered in them."""


def expire(components: Components, days: float) -> Deleted:
    """Delete the conversations that have had no turn for this long."""
    cutoff = datetime.now(UTC) - timedelta(days=days)
    idle = [id for id, checkpoint in components.store.latest_checkpoints().items() if _time_of(checkpoint) < cutoff]
    deleted = _delete(components, idle, lambda _, saved_at: saved_at < cutoff)
    with_no_conversation = and_(col(Ticket.conversation).is_(None), col(Ticket.opened_at) < cutoff)
    deleted.tickets += Tickets(components.oracle.database).erase(with_no_conversation)
    return deleted


def erase(components: Components, customer: str) -> Deleted:
    """Delete all of a customer's conversations, whether or not they still have an account."""
    deleted = _delete(components, components.store.latest_checkpoints(), lambda turn, _: turn.customer == customer)
    deleted.tickets += Tickets(components.oracle.database).erase(col(Ticket.account_id) == customer)
    return deleted


def _delete(components: Components, conversations: Iterable[str], is_wanted: _Wanted) -> Deleted:
    database, deleted = components.oracle.database, Deleted()
    with components.store.open() as saver:
        chosen = [id for id in conversations if _matches(saver, id, is_wanted)]
    for id in chosen:
        try:
            with components.store.open(id) as saver:
                # It may have had a turn since it was chosen.
                if _matches(saver, id, is_wanted):
                    # The conversation goes last, so that a run that is cut short can be finished by the next.
                    deleted.tickets += Tickets(database).erase(col(Ticket.conversation) == id)
                    Flags(database).remove(conversation=id)
                    saver.delete_thread(id)
                    deleted.conversations += 1
        except ConversationBusyError:
            deleted.busy += 1
    return deleted


def _matches(saver: Saver, conversation: str, is_wanted: _Wanted) -> bool:
    checkpoint = saver.get({"configurable": {"thread_id": conversation}})
    # Another LangGraph application may keep its threads in the same tables.
    turn = checkpoint["channel_values"].get("turn") if checkpoint else None
    return checkpoint is not None and isinstance(turn, Turn) and is_wanted(turn, _time_of(checkpoint["id"]))


def _time_of(checkpoint_id: str) -> datetime:
    return _EPOCH_OF_UUIDS + timedelta(microseconds=UUID(checkpoint_id).time // 10)
