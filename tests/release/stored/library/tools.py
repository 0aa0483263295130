from datetime import date

from atlas.tools import Desk, Refusal, read_tool, write_tool
from oracle.database import Change


@read_tool
def card(desk: Desk) -> str:
    """When the member's card expires."""
    return desk.state("card_expires")


@write_tool
def renew_card(desk: Desk) -> Change:
    """Renew the member's card."""
    until = date(desk.truth.today.year + 2, 1, 1)
    if desk.truth.account.attributes["card_expires"] == until.isoformat():
        raise Refusal(f"Your card already runs until {desk.date(until)}.")
    return Change("I can renew your card.", "Your card is renewed.", {"card_expires": until.isoformat()})


@write_tool
def change_tier(desk: Desk, tier: str) -> Change:
    """Move the member to another tier."""
    if desk.truth.facts["fine"].holds:
        raise Refusal(desk.state("fine"))
    name = desk.truth.catalog[tier].name
    return Change(
        preview=f"I can move you to {name}. {desk.describe(tier, 'loan_limit')}",
        receipt=f"I've moved you to {name}.",
        updates={"membership": tier},
    )
