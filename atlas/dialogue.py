"""Holds what a conversation is about. It has no article text, so no article can steer understanding."""

from typing import Self

from pydantic import BaseModel

from atlas.turn import Exchange, Request, ToolCall, Turn


class Topic(BaseModel):
    """One thread of a conversation, which later messages can lean on or come back to."""

    opening: str
    question: str
    """The latest one on it, as it would stand alone."""
    request: Request
    items: list[str] = []
    """The catalog items in focus, the latest last."""
    listed: list[str] = []
    """Those that the customer or the agent has brought up, from which "the other one" is chosen."""
    is_a_choice: bool = False
    """Whether the agent chose the item in focus, as the cheapest, say."""
    facts: list[str] = []
    """Those that were last stated."""
    cited: list[str] = []
    tried: list[str] = []
    """The messages that said that a step had failed."""

    @property
    def words(self) -> str:
        return self.opening if self.opening == self.question else f"{self.opening} {self.question}"


class Proposal(BaseModel):
    """An action that was previewed, and waits for a yes."""

    call: ToolCall
    request: Request
    times_shown: int = 1


class Emergency(BaseModel):
    kind: str
    """The intent whose reply was given."""
    message: str
    is_over: bool = False
    is_doubtful: bool = False
    """Whether it was only just taken for one. It then ends with the first message on something else."""


class DialogueState(BaseModel):
    exchanges: list[Exchange] = []
    topics: list[Topic] = []
    """The current one last."""
    records: list[str] = []
    """The account's records in focus, one of each collection at most."""
    proposal: Proposal | None = None
    unfinished: Request | None = None
    """A request that waits for an argument, or for the record that it is about."""
    offer: Request | None = None
    """What a yes would ask for now: a person, or the preview of an action. It is never a write."""
    emergency: Emergency | None = None
    receipts: list[str] = []
    ticket: str | None = None
    failures: int = 0
    """How many turns in a row have not helped."""

    @property
    def previous(self) -> Exchange | None:
        return self.exchanges[-1] if self.exchanges else None

    @property
    def topic(self) -> Topic | None:
        return self.topics[-1] if self.topics else None

    @classmethod
    def from_format_1(cls, exchanges: list[Exchange], last: Turn, is_waiting: bool) -> Self:
        """Read a conversation that the first release stored, which kept its exchanges and its last turn."""
        state = cls(exchanges=exchanges, ticket=last.ticket)
        state.receipts = list(dict.fromkeys(each.receipt for each in exchanges if each.receipt))
        cut_short = not last.reply and any(call.key not in (None, last.id) for call in last.tool_calls[-1:])
        if is_waiting or cut_short:
            request = last.routing or Request(route="action", intents=[])
            state.proposal = Proposal(call=last.tool_calls[-1], request=request)
        elif last.outcome == "emergency":
            state.emergency = Emergency(kind="emergency", message=last.question)
        elif last.routing and last.routing.searches:
            asked = last.question
            state.topics = [Topic(opening=asked, question=asked, request=last.routing, items=last.routing.items)]
        return state
