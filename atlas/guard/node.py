"""Offers the guard on its own, as a node in someone else's LangGraph."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage, convert_to_messages
from langchain_core.runnables import RunnableConfig

from atlas import limits
from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.guard.findings import Check
from atlas.guard.repair import without_held
from atlas.settings import Settings


class GuardNode:
    """Checks the last of the state's `messages` against the account of `config["configurable"]["customer"]`.

    Receipts come from `receipts` in the config or the state, and from the successful results of `write_tools`.
    No other tool's result is one, since a tool that reads may well say "Refund issued" of last year's.
    """

    def __init__(self, domain: Domain, settings: Settings | None = None, *, write_tools: Collection[str] = ()) -> None:
        self._components = Components(domain, settings or domain.settings())
        self._write_tools = frozenset(limits.listed_texts(write_tools, "write tools"))

    def check(
        self,
        customer: str,
        draft: str,
        *,
        question: str | None = None,
        receipts: Sequence[str] = (),
        tool_results: Sequence[str] = (),
    ) -> Check:
        return self._components.check_draft(
            customer, draft, question=question, receipts=receipts, tool_results=tool_results
        )

    def __call__(self, state: Mapping[str, Any], config: RunnableConfig) -> dict[str, list[AIMessage]]:
        """Replace a held message, under its own id, with what of it can stand and what the oracle says."""
        given, messages = config.get("configurable", {}), convert_to_messages(state["messages"])
        customer, last = given.get("customer"), messages[-1]
        if customer is None:
            raise AtlasError('The guard needs to know whose account it is. Pass {"configurable": {"customer": ID}}.')
        if not isinstance(last, AIMessage) or not last.text.strip():
            return {}
        passed = [each for place in (state, given) for each in limits.listed_texts(place.get("receipts"), "receipts")]
        question, results = _latest_turn(messages)
        check = partial(
            self.check,
            customer,
            question=question if len(question) <= limits.MAX_MESSAGE_CHARACTERS else None,
            receipts=_latest_that_fit([*self._written(messages), *passed], limits.MAX_RECEIPT_CHARACTERS),
            tool_results=_latest_that_fit(results, limits.MAX_TOOL_RESULT_CHARACTERS),
        )
        first = check(last.text)
        if first.verdict == "rendered":
            return {}
        if last.id is None:
            raise AtlasError(
                "The guard held a message that has no id to replace. Give `messages` the add_messages reducer."
            )
        text, how = self._repaired(last.text, first, check)
        return {"messages": [AIMessage(text, id=last.id, response_metadata={"guard": "held", "guard_repair": how})]}

    def _written(self, messages: Sequence[BaseMessage]) -> Iterator[str]:
        """Give what the write tools said in the whole conversation, as a reply may recall an earlier action."""
        called = {call["id"]: call["name"] for m in messages if isinstance(m, AIMessage) for call in m.tool_calls}
        for result in _successful(messages):
            if (result.name or called.get(result.tool_call_id)) in self._write_tools:
                yield result.text

    def _repaired(self, draft: str, held: Check, check: Callable[[str], Check]) -> tuple[str, str]:
        truths = list(dict.fromkeys(claim.truth for claim in held.claims if claim.truth))
        left = without_held(draft, held)
        if left is None or check(left.text).verdict == "held":
            return " ".join(truths) or self._components.domain.declared.replies.unsupported, "replaced"
        added = " ".join(truth for truth in truths if truth not in left.text)
        gap = " " if "\n" not in left.text and left.text.endswith((".", "!", "?")) else "\n\n"
        return f"{left.text}{gap}{added}".rstrip(), "shortened"


def _latest_turn(messages: Sequence[BaseMessage]) -> tuple[str, list[str]]:
    """Give the last human message, and what the tools have said since."""
    asked = max((n for n, message in enumerate(messages) if isinstance(message, HumanMessage)), default=-1)
    return messages[asked].text if asked >= 0 else "", [each.text for each in _successful(messages[asked + 1 :])]


def _successful(messages: Iterable[BaseMessage]) -> list[ToolMessage]:
    return [each for each in messages if isinstance(each, ToolMessage) and each.status != "error"]


def _latest_that_fit(texts: Iterable[str], most_characters: int) -> list[str]:
    """Leave out what is over the limits, so that the graph goes on. None is cut short, as its end may say "failed"."""
    return [text for text in texts if len(text) <= most_characters][-limits.MAX_EVIDENCE_TEXTS :]
