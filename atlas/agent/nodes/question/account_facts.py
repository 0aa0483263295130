"""Asks the oracle for the facts that the request wants."""

from atlas.agent.components import Components
from atlas.answering.asked_facts import state_facts
from atlas.dialogue import DialogueState
from atlas.turn import Turn


def look_up_facts(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    truth = components.truth(turn)
    if components.settings.account_facts:
        turn.statements = state_facts(components.domain, turn, truth)
        tools = (components.domain.intents[name].tool for name in turn.request.intents)
        turn.statements += [components.read_tools(turn).call(tool, {}) for tool in tools if tool]
