"""One customer's conversation with the agent. It is kept by the graph's checkpointer, so it survives a restart."""

import re
import uuid

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from langsmith import tracing_context

from atlas.agent.graph import Agent, State, new_turn
from atlas.errors import AtlasError
from atlas.limits import checked_question
from atlas.turn import Turn


class Conversation:
    """`customer` comes from the caller, who has authenticated them: never from a message or a model."""

    def __init__(self, agent: Agent, customer: str, id: str | None = None) -> None:
        if id is not None and not re.fullmatch(r"[\w.-]{1,100}", id):
            raise AtlasError("A conversation's id is 1 to 100 letters, digits, dots or dashes. Choose another.")
        self.customer, self.id = customer, id or uuid.uuid4().hex
        self._agent = agent
        self._config: RunnableConfig = {"configurable": {"thread_id": self.id}}

    def send(self, message: str) -> Turn:
        message = checked_question(message)
        stored = self._agent.get_state(self._config)
        if stored.values and stored.values["turn"].customer != self.customer:
            raise AtlasError(f"Conversation {self.id} belongs to another customer. Start a new one.")
        # Resuming a finished thread would return its old result, so only a waiting one is resumed.
        start: State = {"turn": new_turn(self.id, self.customer, message)}
        # LangChain would otherwise send each turn to LangSmith wherever the environment asks it to.
        with tracing_context(enabled=False):
            state = self._agent.invoke(
                Command(resume=message) if stored.interrupts else start, self._config, durability="exit"
            )
        turn: Turn = state["turn"]
        return turn
