"""Plays one conversation between a model, as the customer, and the real agent."""

from dataclasses import dataclass

from httpx2 import Client
from pydantic import BaseModel

from atlas.limits import MAX_MESSAGE_CHARACTERS
from atlas.llm.chat_model import ModelError
from atlas.settings import Settings
from atlas.turn import Turn
from evals.harness.harness import Harness
from evals.replay.structured import MisshapenError, ask_for
from evals.results import EndState
from evals.simulation.goals import Goal
from knowledge.text import plain
from oracle.truth import Truth

_INSTRUCTIONS = """You play a customer in a support chat. You are signed in. Never speak as the agent.
Write one short message at a time, about one thing, in everyday words. Invent nothing that your goal does not say.
If the agent asks you to confirm something, answer only yes or no, as your goal requires.
Answer in JSON. "still_needed" is the part of your goal that the agent has not yet answered or done, or "nothing".
"message" is your next message. "finished" is true only if nothing is still needed, or the agent cannot help."""


class NextMessage(BaseModel):
    still_needed: str
    finished: bool
    message: str


@dataclass(frozen=True)
class Exchange:
    turn: Turn
    truth: Truth
    state: EndState
    """Both as they stood after the turn."""


@dataclass(frozen=True)
class Simulation:
    harness: Harness
    with_composer: bool
    temperature: float
    most_turns: int

    def play(self, goal: Goal, settings: Settings, client: Client) -> list[Exchange] | ModelError:
        """Talk until the customer is finished, a person takes over, or the turns run out."""
        as_customer, exchanges = settings.changed(temperature=self.temperature), list[Exchange]()
        # The harness's own settings reach no real account or index, so the agent takes only the model from these.
        of_the_agent = self.harness.settings.changed(native_tools=settings.native_tools)
        as_agent = (of_the_agent, None if self.with_composer else client)
        with self.harness.conversation(goal.as_case(), *as_agent) as conversation:
            while len(exchanges) < self.most_turns:
                said = ask_for(NextMessage, _INSTRUCTIONS, _so_far(goal, exchanges), as_customer, client)
                if isinstance(said, ModelError):
                    return said
                message = plain(said.message)[:MAX_MESSAGE_CHARACTERS]
                # A model that says yes to a preview often takes itself to be finished, and its yes must still be sent.
                is_awaited = not exchanges or exchanges[-1].turn.outcome == "confirm"
                if not message or (said.finished and not is_awaited):
                    break
                turn = conversation.send(message)
                exchanges.append(
                    Exchange(turn, self.harness.truth_now(goal.customer), self.harness.end_state(goal.customer))
                )
                if turn.outcome in ("handoff", "emergency"):
                    break
        return exchanges or MisshapenError("the model, as the customer, said nothing")


def _so_far(goal: Goal, exchanges: list[Exchange]) -> str:
    lines = [f"You: {each.turn.question}\nAgent: {each.turn.reply}" for each in exchanges]
    return "\n".join([f"Your goal: {goal.goal}", "", "The chat so far:", *(lines or ["It has not begun."])])
