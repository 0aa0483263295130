"""Holds one customer's conversation with the agent. It is kept by a checkpointer, so it survives a restart."""

import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command, StateSnapshot
from langsmith import tracing_context

from atlas.agent.components import Components
from atlas.agent.graph import Agent, State
from atlas.agent.stores import MemoryStore, Store
from atlas.dialogue import DialogueState
from atlas.errors import USER_ERRORS, AtlasError, ConflictError, ConversationBusyError, UnknownConversationError
from atlas.limits import checked_question
from atlas.masking import masked
from atlas.turn import Message, Turn
from knowledge.errors import KnowledgeError
from oracle.errors import DatabaseUnavailableError
from oracle.flags import HELD_DRAFT, Flags
from oracle.tables import Flag

CONVERSATION_ID = r"^[A-Za-z0-9_.-]{1,100}$"
PAST_THE_SAFETY_CHECK = "consent"
"""The first layer that only a message with no danger in it reaches."""

_MESSAGES_OF_HISTORY = 8
_EXTRA_WAITS_FOR_A_RECEIPT = 4


class Conversation:
    """Sends one customer's messages. `customer` comes from the caller, never from a message or a model."""

    def __init__(
        self, agent: Agent, customer: str, id: str | None = None, *, on_layer: Callable[[str], object] | None = None
    ) -> None:
        """`on_layer` is given the name of each of the graph's nodes as it starts."""
        if id is not None and not re.fullmatch(CONVERSATION_ID, id):
            raise AtlasError("A conversation's id is 1 to 100 letters, digits, dots or dashes. Choose another.")
        self.customer, self.id = customer, id or uuid.uuid4().hex
        self._agent, self._on_layer = agent, on_layer
        self._components: Components = (agent.config or {})["configurable"]["components"]
        self._thread: RunnableConfig = {"configurable": {"thread_id": self.id}}

    def send(self, message: str, *, idempotency_key: str | None = None) -> Turn:
        """Answer a message, or give the turn that has already answered it under this key.

        An emergency gets its reply even when the conversation cannot be opened or saved.
        """
        text = masked(checked_question(message))
        try:
            with self._opened() as (agent, stored):
                if idempotency_key and (earlier := self._answered_under(idempotency_key, agent)):
                    if earlier.question != text:
                        raise ConflictError("That idempotency key was used for another message. Choose a new one.")
                    return earlier
                turn = self._play(agent, stored, text, key=idempotency_key)
        except UnknownConversationError:
            raise
        except USER_ERRORS:
            # With no local models the check may fail too, and the first error is the one to tell.
            with suppress(KnowledgeError):
                if emergency := self._as_an_emergency(text):
                    return emergency
            raise
        if any(draft.is_held for draft in turn.drafts):
            with suppress(DatabaseUnavailableError):
                self.flag(turn, HELD_DRAFT)
        return turn

    def confirm(self, proposal: str, agree: bool = True) -> Turn:
        """Agree to this proposal or decline it, so that a stale button agrees to nothing new. It is safe to repeat."""
        # What holds the conversation is most likely this same answer, so its receipt is worth a longer wait.
        for _ in range(_EXTRA_WAITS_FOR_A_RECEIPT):
            with suppress(ConversationBusyError):
                return self._confirm(proposal, agree)
        return self._confirm(proposal, agree)

    def turns(self) -> list[Turn]:
        """List the turns, oldest first."""
        with self._opened(lock=False) as (agent, _):
            return self._turns(agent)

    def flag(self, turn: Turn, reason: str) -> bool:
        """Put a turn on the list for review, and tell whether that is news."""
        flag = Flag(turn=turn.id, reason=reason, account_id=self.customer, conversation=self.id)
        return Flags(self._components.oracle.database).add(flag)

    def _confirm(self, proposal: str, agree: bool) -> Turn:
        with self._opened() as (agent, stored):
            turns = self._turns(agent)
            # A turn that shows a proposal again stands for the one that made it.
            shown = next((turn for turn in turns if turn.id == proposal and turn.outcome == "confirm"), None)
            proposal = (shown and shown.tool_calls[-1].key) or proposal
            if (waiting := _dialogue_in(stored).proposal) and waiting.call.key == proposal:
                return self._play(agent, stored, "yes" if agree else "no", consent=agree)
            for turn in turns:
                for call in turn.tool_calls:
                    if call.key == proposal and call.status == ("written" if agree else "declined"):
                        return turn
                    if call.key == proposal and call.status == "written":
                        raise ConflictError(f"You had already said yes, and the change was made. {call.result}")
        raise ConflictError("That proposal is no longer waiting for an answer. Ask for the action again.")

    @contextmanager
    def _opened(self, lock: bool = True) -> Iterator[tuple[Agent, StateSnapshot]]:
        with self._components.store.open(self.id if lock else None) as saver:
            agent = self._agent.copy({"checkpointer": saver})
            stored = agent.get_state(self._thread)
            if stored.values and stored.values["turn"].customer != self.customer:
                raise UnknownConversationError(f"Conversation {self.id} belongs to another customer. Start a new one.")
            yield agent, stored

    def _play(
        self,
        agent: Agent,
        stored: StateSnapshot,
        message: str,
        consent: bool | None = None,
        key: str | None = None,
        **options: Any,
    ) -> Turn:
        turn = Turn(conversation=self.id, customer=self.customer, question=message, consent=consent)
        turn.history, dialogue = _history_in(stored), _dialogue_in(stored)
        turn.open_proposal = dialogue.proposal.call.key if dialogue.proposal else None
        given = State(turn=turn, dialogue=dialogue)
        # Resuming a finished thread would return its old result, so only a waiting one is resumed.
        start: Any = Command(resume=given) if stored.interrupts else given
        config = self._thread | {"metadata": {"turn": turn.id, "key": key}}
        events: Any = agent.stream(start, config, stream_mode=["tasks", "values"], durability="exit", **options)
        # LangChain would otherwise send each turn to LangSmith wherever the environment asks it to.
        with tracing_context(enabled=False), closing(events):
            for mode, event in events:
                if mode == "values":
                    turn = event.get("turn", turn)
                elif self._on_layer and "input" in event:
                    self._on_layer(event["name"])
        return turn

    def _turns(self, agent: Agent) -> list[Turn]:
        saved = [each.values.get("turn") for each in agent.get_state_history(self._thread)]
        return list({turn.id: turn for turn in reversed(saved) if turn and turn.reply}.values())

    def _as_an_emergency(self, message: str) -> Turn | None:
        """Run the same graph with nothing stored, and stop after the safety check."""
        with MemoryStore().open() as saver:
            agent = self._agent.copy({"checkpointer": saver})
            turn = self._play(agent, agent.get_state(self._thread), message, interrupt_before=[PAST_THE_SAFETY_CHECK])
        return turn if turn.outcome == "emergency" else None

    def _answered_under(self, key: str, agent: Agent) -> Turn | None:
        for each in list(agent.get_state_history(self._thread, filter={"key": key})):
            # An attempt that failed leaves a checkpoint too, with no reply or with the turn before it.
            turn: Turn | None = each.values.get("turn")
            if turn and turn.reply and turn.id == (each.metadata or {}).get("turn"):
                return turn
        return None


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
