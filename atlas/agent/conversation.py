"""Holds one customer's conversation with the agent. It is kept by a checkpointer, so it survives a restart."""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command, StateSnapshot
from langsmith import tracing_context

from atlas.agent.graph import Agent, State
from atlas.agent.stores import MemoryStore, Store
from atlas.dialogue import DialogueState
from atlas.errors import AtlasError, ConflictError, UnknownConversationError
from atlas.limits import checked_question
from atlas.turn import Message, Turn
from oracle.errors import DatabaseUnavailableError

CONVERSATION_ID = r"^[A-Za-z0-9_.-]{1,100}$"

_MESSAGES_OF_HISTORY = 8


class Conversation:
    """Sends one customer's messages. `customer` comes from the caller, never from a message or a model."""

    def __init__(self, agent: Agent, customer: str, id: str | None = None) -> None:
        if id is not None and not re.fullmatch(CONVERSATION_ID, id):
            raise AtlasError("A conversation's id is 1 to 100 letters, digits, dots or dashes. Choose another.")
        self.customer, self.id = customer, id or uuid.uuid4().hex
        self._agent = agent
        self._store: Store = (agent.config or {})["configurable"]["components"].store
        self._thread: RunnableConfig = {"configurable": {"thread_id": self.id}}

    def send(self, message: str) -> Turn:
        """Answer a message. An emergency gets its reply even when the conversation cannot be opened or saved."""
        message = checked_question(message)
        try:
            with self._opened() as (agent, stored):
                return self._play(agent, stored, message)
        except (DatabaseUnavailableError, ConflictError):
            if emergency := self._as_an_emergency(message):
                return emergency
            raise

    def confirm(self, proposal: str, agree: bool = True) -> Turn:
        """Agree to this proposal or decline it, so that a stale button agrees to nothing new. It is safe to repeat."""
        with self._opened() as (agent, stored):
            if (waiting := _dialogue_in(stored).proposal) and waiting.call.key == proposal:
                return self._play(agent, stored, "yes" if agree else "no", consent=agree)
            for turn in self._turns(agent):
                for call in turn.tool_calls:
                    if call.key == proposal and call.status == ("written" if agree else "declined"):
                        return turn
        raise ConflictError("That proposal is no longer waiting for an answer. Ask for the action again.")

    def turns(self) -> list[Turn]:
        """List the turns, oldest first."""
        with self._opened(lock=False) as (agent, _):
            return self._turns(agent)

    @contextmanager
    def _opened(self, lock: bool = True) -> Iterator[tuple[Agent, StateSnapshot]]:
        with self._store.open(self.id if lock else None) as saver:
            agent = self._agent.copy({"checkpointer": saver})
            stored = agent.get_state(self._thread)
            if stored.values and stored.values["turn"].customer != self.customer:
                raise UnknownConversationError(f"Conversation {self.id} belongs to another customer. Start a new one.")
            yield agent, stored

    def _play(
        self, agent: Agent, stored: StateSnapshot, message: str, consent: bool | None = None, **options: Any
    ) -> Turn:
        turn = Turn(conversation=self.id, customer=self.customer, question=message, consent=consent)
        turn.history, dialogue = _history_in(stored), _dialogue_in(stored)
        turn.open_proposal = dialogue.proposal.call.key if dialogue.proposal else None
        given = State(turn=turn, dialogue=dialogue)
        # Resuming a finished thread would return its old result, so only a waiting one is resumed.
        start: Any = Command(resume=given) if stored.interrupts else given
        # LangChain would otherwise send each turn to LangSmith wherever the environment asks it to.
        with tracing_context(enabled=False):
            state = agent.invoke(start, self._thread | {"metadata": {"turn": turn.id}}, durability="exit", **options)
        played: Turn = state["turn"]
        return played

    def _turns(self, agent: Agent) -> list[Turn]:
        saved = [each.values.get("turn") for each in agent.get_state_history(self._thread)]
        return list({turn.id: turn for turn in reversed(saved) if turn and turn.reply}.values())

    def _as_an_emergency(self, message: str) -> Turn | None:
        """Run the same graph with nothing stored, and stop after the safety check."""
        with MemoryStore().open() as saver:
            agent = self._agent.copy({"checkpointer": saver})
            turn = self._play(agent, agent.get_state(self._thread), message, interrupt_before=["consent"])
        return turn if turn.outcome == "emergency" else None


def _history_in(stored: StateSnapshot) -> list[Message]:
    if not stored.values:
        return []
    last: Turn = stored.values["turn"]
    said = [Message(role="user", content=last.question), Message(role="assistant", content=last.reply)]
    return [*last.history, *(said if last.reply else [])][-_MESSAGES_OF_HISTORY:]


def _dialogue_in(stored: StateSnapshot) -> DialogueState:
    if not stored.values:
        return DialogueState()
    if isinstance(dialogue := stored.values.get("dialogue"), DialogueState):
        return dialogue
    return DialogueState.from_format_1(stored.values.get("earlier", []), stored.values["turn"], bool(stored.interrupts))


def find_turn(store: Store, id: str) -> Turn | None:
    """Find anyone's turn, by the id that the log and `--json` give."""
    with store.open() as saver:
        saved = [each.checkpoint["channel_values"].get("turn") for each in saver.list(None, filter={"turn": id})]
    return next((turn for turn in saved if turn and turn.id == id), None)
