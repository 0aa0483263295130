"""Offers the guard on its own, as a node in someone else's LangGraph."""

from collections.abc import Mapping
from typing import Any

from langchain_core.messages import AIMessage, convert_to_messages
from langchain_core.runnables import RunnableConfig

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.guard.findings import Check
from atlas.settings import Settings


class GuardNode:
    """Checks the last of the state's `messages` against the account of `config["configurable"]["customer"]`."""

    def __init__(self, domain: Domain, settings: Settings | None = None) -> None:
        self._components = Components(domain, settings or domain.settings())

    def check(self, customer: str, draft: str) -> Check:
        return self._components.check_draft(customer, draft)

    def __call__(self, state: Mapping[str, Any], config: RunnableConfig) -> dict[str, list[AIMessage]]:
        """Replace a held message, under its own id, with what the oracle says of the facts that it got wrong."""
        customer, last = config.get("configurable", {}).get("customer"), convert_to_messages(state["messages"][-1:])[0]
        if customer is None:
            raise AtlasError('The guard needs to know whose account it is. Pass {"configurable": {"customer": ID}}.')
        if not isinstance(last, AIMessage) or not last.text.strip():
            return {}
        check = self.check(customer, last.text)
        if check.verdict == "rendered":
            return {}
        if last.id is None:
            raise AtlasError(
                "The guard held a message that has no id to replace. Give `messages` the add_messages reducer."
            )
        truths = " ".join(dict.fromkeys(claim.truth for claim in check.claims if claim.truth))
        text = truths or self._components.domain.declared.replies.unsupported
        return {"messages": [AIMessage(text, id=last.id, response_metadata={"guard": "held"})]}
