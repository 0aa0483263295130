"""Posts each hand-off in the outbox to the team's webhook, signed as the Standard Webhooks specification says."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Self

import httpx2
from pydantic import BaseModel
from standardwebhooks import Webhook

from atlas.agent.components import Components
from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.errors import AtlasError
from atlas.settings import Settings
from atlas.turn import Outcome
from oracle.tables import Delivery, Ticket
from oracle.tickets import Tickets

_SECONDS_FOR_AN_ANSWER = 10
# A turn is saved just after its ticket. One that is not there after this long was cut short.
_TIME_TO_SAVE_A_TURN = timedelta(seconds=30)


class Said(BaseModel):
    turn: str
    question: str
    reply: str
    outcome: Outcome


class HandOff(BaseModel):
    """What the person who takes over is told."""

    ticket: str
    customer: str
    conversation: str | None
    reason: str
    summary: str
    opened_at: datetime
    transcript: list[Said]

    @classmethod
    def of(cls, ticket: Ticket, components: Components) -> Self:
        agent = build_agent(components.domain, components=components)
        turns = Conversation(agent, ticket.account_id, ticket.conversation).turns() if ticket.conversation else []
        return cls(
            ticket=ticket.reference,
            customer=ticket.account_id,
            transcript=[Said(turn=it.id, question=it.question, reply=it.reply, outcome=it.outcome) for it in turns],
            **ticket.model_dump(include={"conversation", "reason", "summary", "opened_at"}),
        )


class _Event(BaseModel):
    type: str = "handoff"
    timestamp: datetime
    data: HandOff


class Courier:
    def __init__(self, settings: Settings) -> None:
        if not (settings.webhook_url and settings.webhook_secret):
            raise AtlasError("To deliver hand-offs, set both ATLAS_WEBHOOK_URL and ATLAS_WEBHOOK_SECRET.")
        self._url, secret = settings.webhook_url, settings.webhook_secret.get_secret_value()
        try:
            self._signer = Webhook(secret if secret.startswith("whsec_") else secret.encode())
        except ValueError as error:
            raise AtlasError("ATLAS_WEBHOOK_SECRET starts with whsec_, so write the rest in base64.") from error

    def deliver(self, components: Components, even_if_not_due: bool = False) -> Iterator[tuple[str, str | None]]:
        """Try each hand-off that is waiting. Give its ticket's reference, and why it failed if it did."""
        tickets, now = Tickets(components.oracle.database), datetime.now(UTC)
        for delivery in tickets.undelivered():
            is_due = even_if_not_due or (delivery.due_at is not None and delivery.due_at <= now)
            if not (is_due and (ticket := tickets.get(delivery.ticket))):
                continue
            hand_off = HandOff.of(ticket, components)
            is_saved = any(said.turn == delivery.turn for said in hand_off.transcript)
            if (is_saved or now - delivery.made_at > _TIME_TO_SAVE_A_TURN) and tickets.claim(delivery):
                failure = self._post(delivery, hand_off)
                tickets.settle(delivery, failure)
                yield ticket.reference, failure

    def _post(self, delivery: Delivery, hand_off: HandOff) -> str | None:
        body, now = _Event(timestamp=delivery.made_at, data=hand_off).model_dump_json(), datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.turn,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(delivery.turn, now, body),
        }
        try:
            with httpx2.stream("POST", self._url, content=body, headers=headers, timeout=_SECONDS_FOR_AN_ANSWER) as it:
                return None if it.is_success else f"status {it.status_code}"
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            # Its own words may have the URL, which often holds a key.
            return type(error).__name__
