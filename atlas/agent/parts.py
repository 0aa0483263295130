"""Keeps `build_agent(parts=Parts(...))` working, with the names that the first release gave the components."""

from typing import Any

from atlas.agent.components import Components

_RENAMED = {"library": "knowledge_base", "desk": "tool_context"}


class Parts(Components):
    def __getattribute__(self, name: str) -> Any:
        return super().__getattribute__(_RENAMED.get(name, name))

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(_RENAMED.get(name, name), value)
