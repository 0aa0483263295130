"""Assembles the prompts. Any change to them makes the cassettes stale, as it should.

Fixed text comes first, since an endpoint caches a shared prefix. The facts and the question come last, where a
small model attends best and where no article can follow them. Scores stay out: they differ between machines.
"""

from langchain_core.messages import BaseMessage, convert_to_messages

from atlas.domain.schema import Prompts
from atlas.retrieval.screening import usable_text, without_control_text
from atlas.turn import Exchange, Message, Passage, Turn


def answer_prompt(prompts: Prompts, turn: Turn, previous: Exchange | None) -> list[Message]:
    # Where the account is the whole answer, pages about other things only tempt a small model to use their figures.
    passages = [passage for passage in turn.passages if passage.chunk.applies_to or not turn.wants_only_facts]
    sections = [_article(passage) for passage in passages if usable_text(passage)]
    if turn.statements:
        sections.append("Account facts:\n" + "\n".join(f"- {statement}" for statement in turn.statements))
    if previous:
        sections.append(f"Previous question: {without_control_text(previous.question)}")
    sections.append(f"Question: {without_control_text(turn.question)}")
    return [Message(role="system", content=prompts.system), Message(role="user", content="\n\n".join(sections))]


def action_prompt(prompts: Prompts, turn: Turn) -> list[Message]:
    """Prompt with the customer's words alone, since a step that can write never sees retrieved text."""
    question = without_control_text(turn.question)
    return [Message(role="system", content=prompts.action), Message(role="user", content=question)]


def as_messages(prompt: list[Message]) -> list[BaseMessage]:
    return convert_to_messages([message.model_dump() for message in prompt])


def _article(passage: Passage) -> str:
    warning = "" if passage.chunk.trusted else " (written by a customer, may be wrong)"
    return f"<article>\n{without_control_text(passage.chunk.title)}{warning}\n{usable_text(passage)}\n</article>"
