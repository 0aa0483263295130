"""The turn as a graph, and the one function that builds it.

    route → account facts → retrieve → draft → guard → reply

with branches for fixed replies, hand-off, and actions that wait for a yes.
"""

import time
from collections.abc import Callable
from typing import Any, NotRequired, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

from atlas.agent import acting, answering, directing, replying
from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.settings import Settings
from atlas.turn import Exchange, Request, Turn
from atlas.understanding.consent import agrees

_EXCHANGES_KEPT = 20


class State(TypedDict):
    turn: Turn
    earlier: NotRequired[list[Exchange]]


Agent = CompiledStateGraph[State, None, State, State]
Step = Callable[[Turn, list[Exchange]], None]


def build_agent(
    domain: Domain,
    settings: Settings | None = None,
    parts: Components | None = None,
    *,
    components: Components | None = None,
) -> Agent:
    """The commands, the web app and every eval use this. Give `parts` to swap a component."""
    components = components or parts or Components(domain, settings or domain.settings())
    steps: dict[str, Step] = {
        "route": lambda turn, earlier: directing.route(components, turn, earlier),
        "account_facts": lambda turn, _: answering.look_up_facts(components, turn, _routing(turn)),
        "retrieve": lambda turn, _: answering.retrieve(components, turn, _routing(turn)),
        "draft": lambda turn, earlier: answering.draft(components, turn, earlier[-1] if earlier else None),
        "propose": lambda turn, _: acting.propose(components, turn, _routing(turn)),
        "write": lambda turn, _: acting.write(components, turn),
        "guard": lambda turn, earlier: replying.guard(components, turn, _routing(turn), earlier),
        "fixed_reply": lambda turn, _: replying.fixed_reply(components, turn, _routing(turn)),
        "hand_off": lambda turn, earlier: replying.hand_off(components, turn, _routing(turn), earlier),
    }
    graph = StateGraph(State)
    for name, step in steps.items():
        graph.add_node(name, _node(name, step))
    graph.add_node("reply", _remember)
    graph.add_node("confirm", _wait_for_answer)

    graph.add_conditional_edges(START, _takes_a_yes, {True: "write", False: "route"})
    graph.add_conditional_edges("route", _after_route, ["account_facts", "propose", "guard", "fixed_reply", "hand_off"])
    graph.add_edge("account_facts", "retrieve")
    graph.add_edge("retrieve", "draft")
    graph.add_conditional_edges(
        "draft", lambda state: bool(state["turn"].drafts), {True: "guard", False: "fixed_reply"}
    )
    graph.add_edge("propose", "guard")
    graph.add_edge("write", "guard")
    graph.add_conditional_edges("guard", lambda state: bool(state["turn"].reply), {True: "reply", False: "hand_off"})
    graph.add_edge("fixed_reply", "reply")
    graph.add_edge("hand_off", "reply")
    graph.add_conditional_edges(
        "reply", lambda state: state["turn"].outcome == "confirm", {True: "confirm", False: END}
    )
    graph.add_conditional_edges("confirm", _takes_a_yes, {True: "write", False: "route"})
    # `Conversation` borrows a checkpointer from the store for each turn.
    return graph.compile().with_config(configurable={"store": components.store})


def _after_route(state: State) -> str:
    if state["turn"].drafts:
        return "guard"
    match _routing(state["turn"]).route:
        case "account" | "help" | "troubleshooting":
            return "account_facts"
        case "action":
            return "propose"
        case "handoff":
            return "hand_off"
        case _:
            return "fixed_reply"


def _takes_a_yes(state: State) -> bool:
    """A turn starts with a tool call only when it answers a proposal."""
    return bool(state["turn"].tool_calls) and agrees(state["turn"].question)


def _wait_for_answer(state: State) -> State:
    """LangGraph runs this node again from its top when the answer comes, so the write is a later node."""
    return {"turn": interrupt(state["turn"].reply)}


def _remember(state: State) -> State:
    turn, earlier = state["turn"], state.get("earlier", [])
    return {
        "turn": turn,
        "earlier": [*earlier, directing.exchange_of(turn, _routing(turn), earlier)][-_EXCHANGES_KEPT:],
    }


def _node(name: str, step: Step) -> Any:
    def run(state: State) -> State:
        turn, started = state["turn"], time.perf_counter()
        step(turn, state.get("earlier", []))
        turn.timings[name] = round(1000 * (time.perf_counter() - started), 1)
        return {"turn": turn}

    return run


def _routing(turn: Turn) -> Request:
    if turn.routing is None:
        raise RuntimeError("This step must come after the route step.")
    return turn.routing
