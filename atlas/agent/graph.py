"""Builds the turn as a LangGraph graph, from one table of its nodes and edges."""

import time
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

from atlas.agent.components import Components
from atlas.agent.nodes.action import ask_again, decline, propose, write
from atlas.agent.nodes.intake import consent, route, safety
from atlas.agent.nodes.question import account_facts, answerability, ask_which, calculate, draft, retrieve
from atlas.agent.nodes.response import cite, fixed_reply, guard, hand_off, recall, repair, reply, review
from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.llm.usage import metered
from atlas.settings import Settings
from atlas.turn import Exchange, Turn


class Node(NamedTuple):
    """Pairs a step with what follows it: one node, or a node for each decision that the step can return."""

    step: Callable[[Components, Turn, DialogueState], str | None]
    then: str | Mapping[str, str]


NODES: Mapping[str, Node] = {
    "safety": Node(safety.check_safety, {"danger": "fixed_reply", "safe": "consent"}),
    "consent": Node(consent.read_consent, {"yes": "write", "no": "decline", "yes again": "recall", "message": "route"}),
    "route": Node(
        route.route,
        {
            "question": "account_facts",
            "action": "propose",
            "person": "hand_off",
            "no": "decline",
            "doubt": "ask_again",
            "recall": "recall",
            "which record": "ask_which",
            "other": "fixed_reply",
        },
    ),
    "account_facts": Node(account_facts.look_up_facts, "retrieve"),
    "retrieve": Node(retrieve.retrieve, "answerability"),
    "answerability": Node(answerability.decide_answerability, "calculate"),
    "calculate": Node(calculate.calculate, "draft"),
    "ask_which": Node(ask_which.ask_which, "guard"),
    "draft": Node(draft.draft, {"drafted": "cite", "failed": "repair", "no answer": "fixed_reply"}),
    "cite": Node(cite.cite, "guard"),
    "guard": Node(
        guard.guard, {"rendered": "review", "held": "repair", "unreadable": "repair", "tool's words held": "hand_off"}
    ),
    "review": Node(review.review, {"accepted": "reply", "rejected": "repair"}),
    "repair": Node(
        repair.repair, {"redrafted": "cite", "rewrite": "draft", "no answer": "fixed_reply", "nothing left": "hand_off"}
    ),
    "propose": Node(propose.propose, {"drafted": "guard", "which record": "ask_which"}),
    "write": Node(write.write, "guard"),
    "decline": Node(decline.decline, "guard"),
    "ask_again": Node(ask_again.ask_again, "reply"),
    "recall": Node(recall.recall, "guard"),
    "fixed_reply": Node(fixed_reply.fixed_reply, "reply"),
    "hand_off": Node(hand_off.hand_off, "reply"),
    "reply": Node(reply.reply, {"proposal open": "confirm", "done": END}),
}


class State(TypedDict):
    turn: Turn
    dialogue: DialogueState
    earlier: NotRequired[list[Exchange]]
    """Only in conversations that the first release stored."""
    decision: NotRequired[str | None]


Agent = CompiledStateGraph[State, None, State, State]


def build_agent(
    domain: Domain,
    settings: Settings | None = None,
    parts: Components | None = None,
    *,
    components: Components | None = None,
    nodes: Mapping[str, Node] = NODES,
) -> Agent:
    """Build the agent, for the commands, the web app and every eval. `parts` is the released name of `components`."""
    components = components or parts or Components(domain, settings or domain.settings())
    graph = _standard_graph() if nodes is NODES else _compiled(nodes)
    return graph.with_config(configurable={"components": components})


@cache
def _standard_graph() -> Agent:
    return _compiled(NODES)


def _compiled(nodes: Mapping[str, Node]) -> Agent:
    graph = StateGraph(State)
    for name, node in nodes.items():
        graph.add_node(name, _measured(name, node))
        if isinstance(node.then, str):
            graph.add_edge(name, node.then)
        else:
            graph.add_conditional_edges(name, lambda state: state["decision"], {**node.then})  # type: ignore[dict-item]
    # Stored conversations wait at a node of this name.
    graph.add_node("confirm", _wait_for_answer)
    graph.add_edge(START, "safety")
    graph.add_edge("confirm", "safety")
    return graph.compile()


def _wait_for_answer(state: State) -> State:
    """Pause until the next turn. LangGraph then runs this node again from its top, so the write is a later one."""
    resumed: State = interrupt(state["turn"].reply)
    return resumed


def _measured(name: str, node: Node) -> Any:
    def run(state: State, config: RunnableConfig) -> State:
        turn, dialogue, started = state["turn"], state["dialogue"], time.perf_counter()
        components: Components = config["configurable"]["components"]
        with metered(turn.usage):
            decision = node.step(components, turn, dialogue)
        turn.usage.put_a_price_on(components.settings)
        turn.timings[name] = round(turn.timings.get(name, 0) + 1000 * (time.perf_counter() - started), 1)
        return {"turn": turn, "dialogue": dialogue, "decision": decision}

    return run
