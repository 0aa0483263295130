"""Defines the gym's one action."""

from atlas.tools import Refusal, ToolContext, write_tool
from oracle.database import Change


@write_tool
def freeze_membership(context: ToolContext) -> Change:
    """Freeze the member's membership."""
    if context.truth.facts["frozen"].holds:
        raise Refusal(context.state("frozen"))
    return Change(
        preview="I can freeze your membership from today. Freezing is free, and the desk can lift it when you ask.",
        receipt="I've frozen your membership.",
        updates={"frozen": True},
    )
