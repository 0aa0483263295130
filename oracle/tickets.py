"""Keeps tickets, and the outbox of hand-offs that a webhook is still to be told of."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select, update

from oracle.database import Database
from oracle.tables import Delivery, Ticket

ERASED = "[erased]"

_FIRST_WAIT = timedelta(seconds=15)
_DOUBLINGS = 8


@dataclass(frozen=True)
class Tickets:
    database: Database

    def open(self, ticket: Ticket, to_deliver: str | None = None) -> Ticket:
        """Open a ticket. The turn `to_deliver` joins the outbox in the same transaction, so a crash cannot lose it."""
        with self.database.transaction() as session:
            session.add(ticket)
            session.flush()
            _post(session, ticket, to_deliver)
            return ticket

    def add_to(self, number: int, summary: str, conversation: str, to_deliver: str | None = None) -> None:
        with self.database.transaction() as session:
            ticket = session.get_one(Ticket, number)
            ticket.summary, ticket.conversation = f"{ticket.summary}\n{summary}", conversation
            _post(session, ticket, to_deliver)

    def get(self, number: int) -> Ticket | None:
        with self.database.transaction() as session:
            return session.get(Ticket, number)

    def latest(self, most: int, customer: str | None = None) -> list[Ticket]:
        wanted = select(Ticket).where(Ticket.account_id == customer) if customer else select(Ticket)
        with self.database.transaction() as session:
            return list(session.exec(wanted.order_by(col(Ticket.number).desc()).limit(most)))

    def deliveries(self, ticket: Ticket) -> list[Delivery]:
        with self.database.transaction() as session:
            return list(session.exec(select(Delivery).where(Delivery.ticket == ticket.number)))

    def undelivered(self) -> list[Delivery]:
        waiting = select(Delivery).where(col(Delivery.due_at).is_not(None)).order_by(col(Delivery.made_at))
        with self.database.transaction() as session:
            return list(session.exec(waiting))

    def claim(self, delivery: Delivery) -> bool:
        """Take the next attempt, unless another process has. The retry is set now, in case this one dies trying."""
        retry_at = datetime.now(UTC) + _FIRST_WAIT * 2 ** min(delivery.attempts, _DOUBLINGS)
        untouched = update(Delivery).filter_by(turn=delivery.turn, attempts=delivery.attempts)
        attempt = untouched.where(col(Delivery.due_at).is_not(None)).values(
            attempts=delivery.attempts + 1, due_at=retry_at
        )
        with self.database.transaction() as session:
            return bool(session.exec(attempt).rowcount)

    def settle(self, delivery: Delivery, failure: str | None) -> None:
        outcome = {"failure": failure} if failure else {"failure": None, "due_at": None}
        with self.database.transaction() as session:
            session.exec(update(Delivery).filter_by(turn=delivery.turn).values(outcome))

    def erase(self, which: ColumnElement[bool]) -> int:
        """Take the customer's words out of these tickets. The rows stay, so that no reference is given out twice."""
        with self.database.transaction() as session:
            session.exec(delete(Delivery).where(col(Delivery.ticket).in_(select(Ticket.number).where(which))))
            worded = update(Ticket).where(which, col(Ticket.summary) != ERASED)
            return session.exec(worded.values(summary=ERASED, conversation=None)).rowcount


def _post(session: Session, ticket: Ticket, turn: str | None) -> None:
    if turn and ticket.number:
        session.add(Delivery(turn=turn, ticket=ticket.number))
