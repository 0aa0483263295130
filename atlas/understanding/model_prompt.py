"""Assembles what a model is asked about a message. It has the customer's words and ids, and never a reply's text."""

import json
from collections.abc import Sequence
from typing import Any

from atlas.dialogue import DialogueState
from atlas.domain.folder import Domain
from atlas.domain.phrasing import Phrasing
from atlas.domain.schema import Route
from atlas.retrieval.screening import without_control_text
from atlas.turn import Message
from oracle.truth import Truth

IN_FULL, STEP_FAILED = "latest_message_in_full", "step_failed"

_TASK = f"""You sort the messages that customers send to {{title}}. Do not answer them. Reply in JSON on one line.

{IN_FULL}: the latest message, rewritten so that it can be understood alone. For example:
- after "how much is the Gold card", "and how long does it last?" is "how long does the Gold card last?"
- after "what does a parcel to Spain cost", "and Italy?" is "what does a parcel to Italy cost?"
- after "when do you open on Sunday", "sorry, I meant Monday" is "when do you open on Monday?"
- after "when do you open", "can I pay by cheque" stays "can I pay by cheque", as it is on something new.
intents: the id of the intent that fits the latest message best. Give two only if it asks two things.
items: the ids of the items that it names or refers to, if any."""
_MEANINGS: dict[Route, str] = {
    "account": "asks about their own account, like",
    "help": "asks something that the help articles may answer, like",
    "troubleshooting": "has a fault or wants to set something up, like",
    "action": "tells us to do it now, like",
    "handoff": "needs a person, like",
    "clarify": "says too little to go on, like",
    "refuse": "is not something that we help with, like",
}
_EXAMPLES_AN_INTENT = 2
_EARLIER_MESSAGES = 3


def understanding_prompt(
    message: str, dialogue: DialogueState, intents: Sequence[str], items: Sequence[str], domain: Domain, truth: Truth
) -> list[Message]:
    choices = ["Intents:", *(f"- {name}: {_described(name, domain)}" for name in intents)]
    choices += [f"Items: {', '.join(f'{id} ({truth.catalog[id].name})' for id in items)}"] if items else []
    said = [f"Earlier message: {_quoted(each.question)}" for each in dialogue.exchanges[-_EARLIER_MESSAGES:]]
    said += [f"Being talked about: {', '.join(names)}"] if (names := in_focus(dialogue, domain, truth)) else []
    sections = ["\n".join(choices), "\n".join(said), f"Latest message: {_quoted(message)}"]
    return [
        Message(role="system", content=_TASK.format(title=domain.declared.title)),
        Message(role="user", content=without_control_text("\n\n".join(filter(None, sections)))),
    ]


def request_schema(dialogue: DialogueState, intents: Sequence[str], items: Sequence[str]) -> dict[str, Any]:
    """Describe the answer. A first message has nothing to refer back to, so it is not rewritten."""
    properties: dict[str, Any] = {IN_FULL: {"type": "string"}} if dialogue.topic else {}
    for name, ids in (("intents", intents), ("items", items)):
        properties |= {name: {"type": "array", "items": {"type": "string", "enum": [*ids]}}} if ids else {}
    return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}


def _described(name: str, domain: Domain) -> str:
    if name == STEP_FAILED:
        return "says that our advice did not work"
    shortest = sorted(domain.wording.messages.get(name, [])[: 2 * _EXAMPLES_AN_INTENT], key=len)[:_EXAMPLES_AN_INTENT]
    meaning = _MEANINGS.get(domain.intents[name].route, "like")
    return f"{meaning} {' or '.join(map(_quoted, shortest or [name.replace('_', ' ')]))}"


def in_focus(dialogue: DialogueState, domain: Domain, truth: Truth) -> list[str]:
    phrasing, items = Phrasing(domain.declared, truth.catalog), dialogue.topic.items if dialogue.topic else []
    records = [phrasing.name_of(truth.records[key]) for key in dialogue.records if key in truth.records]
    return [*(truth.catalog[id].name for id in items if id in truth.catalog), *records]


def _quoted(message: str) -> str:
    return json.dumps(message, ensure_ascii=False)
