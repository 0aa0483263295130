"""The guard on its own, as a node in someone else's LangGraph."""

from collections.abc import Mapping
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig

from atlas.agent.parts import Parts
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.guard.findings import Check
from atlas.limits import checked_draft
from atlas.settings import Settings


class GuardNode:
    """Checks the last of the state's `messages` against the account of `config["configurable"]["customer"]`."""

    def __init__(self, domain: Domain, settings: Settings | None = None) -> None:
        self._parts = Parts(domain, settings or domain.settings())

    def check(self, customer: str, draft: str) -> Check:
        return self._parts.guard.check(checked_draft(draft), self._parts.oracle.truth(customer))

    def __call__(self, state: Mapping[str, Any], config: RunnableConfig) -> dict[str, list[AIMessage]]:
        """A held message is replaced, under its own id, by what the oracle says of the facts that it got wrong."""
        customer, last = config.get("configurable", {}).get("customer"), state["messages"][-1]
        if customer is None:
            raise AtlasError('The guard needs to know whose account it is. Pass {"configurable": {"customer": ID}}.')
        if not isinstance(last, AIMessage) or not last.text.strip():
            return {}
        check = self.check(customer, last.text)
        if check.verdict == "rendered":
            return {}
        truths = " ".join(dict.fromkeys(claim.truth for claim in check.claims if claim.truth))
        text = truths or self._parts.domain.declared.replies.unsupported
        return {"messages": [AIMessage(text, id=last.id, response_metadata={"guard": "held"})]}
