"""Defines `atlas tickets`, `atlas erase` and `atlas expire`."""

import re
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, open_components, print_json
from atlas.errors import AtlasError

if TYPE_CHECKING:
    from atlas.agent.components import Components
    from atlas.agent.retention import Deleted
    from oracle.tables import Delivery


def tickets(
    ticket: Annotated[str | None, typer.Argument(help="A reference, such as T-00001, to show in full.")] = None,
    customer: Annotated[str | None, typer.Option(metavar="ID", help="List only this customer's.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to list, newest first.")] = 50,
    deliver: Annotated[bool, typer.Option("--deliver", help="First try the outbox. Exits 1 if any fails.")] = False,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """List the conversations that were handed to a person, or show one with its transcript."""
    from atlas.webhook import Courier

    components = open_components(domain)
    tried = list(Courier(components.settings).deliver(components, even_if_not_due=True)) if deliver else []
    if ticket:
        _show(components, ticket, as_json)
    else:
        _list(components, customer, limit, as_json)
    raise typer.Exit(1 if any(failure for _, failure in tried) else 0)


def erase(
    customer: Annotated[str, typer.Option(metavar="ID", help="Whose conversations.")],
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Delete a customer's conversations, and their words in tickets. It cannot be undone."""
    from atlas.agent import retention

    deleted = retention.erase(open_components(domain), customer)
    _report(deleted, as_json)
    if deleted.busy:
        raise AtlasError("A message of theirs is being answered, so its conversation was left. Run this again.")


def expire(as_json: JsonOption = False, domain: DomainOption = None) -> None:
    """Delete the conversations that have been idle for ATLAS_RETENTION_DAYS. A running server does so by itself."""
    from atlas.agent import retention

    components = open_components(domain)
    if components.settings.retention_days is None:
        raise AtlasError("Conversations are kept for ever. Set ATLAS_RETENTION_DAYS to have them expire.")
    _report(retention.expire(components, components.settings.retention_days), as_json)


def _list(components: "Components", customer: str | None, limit: int, as_json: bool) -> None:
    from oracle.tickets import Tickets

    kept = Tickets(components.oracle.database)
    rows = [
        {"ticket": each.reference, "customer": each.account_id, "delivery": _state_of(kept.deliveries(each))}
        | each.model_dump(mode="json", include={"opened_at", "reason", "conversation", "summary"})
        for each in kept.latest(limit, customer)
    ]
    if as_json:
        print_json(rows)
        return
    lines = ("{ticket}  {opened_at:.16}Z  {customer}  {reason}  ({delivery})".format_map(row) for row in rows)
    typer.echo("\n".join(lines) or "There are no tickets.")


def _show(components: "Components", reference: str, as_json: bool) -> None:
    from atlas.webhook import HandOff
    from oracle.tickets import Tickets

    number = re.fullmatch(r"(?i)(?:T-)?([0-9]{1,9})", reference)
    ticket = Tickets(components.oracle.database).get(int(number[1])) if number else None
    if ticket is None:
        raise AtlasError(f"There is no ticket {reference[:40]!r}. Run `atlas tickets` to list them.")
    hand_off = HandOff.of(ticket, components)
    if as_json:
        print_json(hand_off.model_dump(mode="json"))
        return
    typer.echo(f"{hand_off.ticket}, for {hand_off.customer}\n{hand_off.summary}")
    for said in hand_off.transcript:
        typer.echo(f"\nCustomer: {said.question}\nAgent: {said.reply}")


def _state_of(deliveries: list["Delivery"]) -> str:
    waiting = next((each for each in deliveries if each.due_at), None)
    if waiting is None:
        return "delivered" if deliveries else "not in the outbox"
    return f"waiting, as attempt {waiting.attempts} gave {waiting.failure}" if waiting.failure else "waiting"


def _report(deleted: "Deleted", as_json: bool) -> None:
    if as_json:
        print_json(asdict(deleted))
    else:
        typer.echo(f"Conversations deleted: {deleted.conversations}. Tickets emptied: {deleted.tickets}.")
