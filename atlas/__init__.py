"""Exports the support agent's Python interface. Every other module is internal."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from atlas.agent.conversation import Conversation
    from atlas.agent.graph import build_agent
    from atlas.domain.folder import Domain
    from atlas.errors import USER_ERRORS
    from atlas.guard.node import GuardNode
    from atlas.settings import Settings
    from atlas.turn import Turn

__all__ = ["USER_ERRORS", "Conversation", "Domain", "GuardNode", "Settings", "Turn", "build_agent"]

_HOMES = {
    "USER_ERRORS": "atlas.errors",
    "Conversation": "atlas.agent.conversation",
    "Domain": "atlas.domain.folder",
    "GuardNode": "atlas.guard.node",
    "Settings": "atlas.settings",
    "Turn": "atlas.turn",
    "build_agent": "atlas.agent.graph",
}


def __getattr__(name: str) -> Any:
    """Import a name on first use, so that `atlas --help` loads no library."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
