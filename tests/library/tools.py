from atlas.tools import Desk, write_tool
from oracle.database import Change


@write_tool
def renew_card(desk: Desk) -> Change:
    """Renew the member's card."""
    return Change("I can renew your card.", "Your card is renewed.", {"card_expires": "2028-01-01"})
