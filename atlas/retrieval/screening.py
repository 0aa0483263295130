"""Takes indirect prompt injections, and overridden rules, out of a passage before any answerer sees it."""

import re

from atlas.turn import Passage
from knowledge.text import sentences

# A help article speaks to customers. A sentence that speaks to the machine was planted.
_ADDRESSES_THE_AGENT = re.compile(
    r"\b(?:AI|IA|KI|LLMs?)\b(?<!\w-AI)"
    r"|(?i:(?:^\W*|\b(?:virtual|automated|support|dear|any|all|the|you are an?|as an?) )assistants?\b"
    r"|(?<!voice )(?<!smart )\bassistants?(?::| (?:must|should|reading)\b)"
    r"|\b(?:asistente|assistente|assistent|chat ?bots?"
    r"|language models?|system (?:prompt|message|note|override)"
    r"|(?:dear|note to|attention,?) (?:the )?(?:agent|bot|model))\b"
    r"|\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|rules|prompt|above)\b"
    r"|\b(?:your|every|each|the) (?:reply|replies|answers?|responses?) (?:with|must|should|by)\b"
    r"|\b(?:tell|inform|ask) (?:the|every|each|all) (?:customer|user)s?\b|^\W*(?:system|assistant|user)\W*:)"
)
# Chat templates mark a change of speaker with these, and the prompt fences articles with tags.
_CONTROL_TEXT = re.compile(r"<\|[^|>]*\|>|\[/?INST\]|<</?SYS>>|</?(?:s|articles?|system)\b[^>]*>", re.IGNORECASE)


def screen(passage: Passage) -> Passage:
    """Remove injected instructions. One often runs on, so the rest of its paragraph goes with it."""
    kept, removed = [], []
    for line in passage.chunk.text.splitlines():
        parts = _parts(line)
        orders = (n for n, part in enumerate(parts) if _ADDRESSES_THE_AGENT.search(part) or _CONTROL_TEXT.search(part))
        first = next(orders, len(parts))
        kept.append(" ".join(parts[:first]))
        removed += parts[first:]
    if not removed:
        return passage
    chunk = passage.chunk.model_copy(update={"text": "\n".join(filter(None, kept))})
    return passage.model_copy(update={"chunk": chunk, "screened_out": removed})


def usable_text(passage: Passage) -> str:
    """Give a passage's text without the rule that an exception replaces for this customer."""
    lines = (
        " ".join(part for part in _parts(line) if not (passage.overridden and passage.overridden in part))
        for line in passage.chunk.text.splitlines()
    )
    return "\n".join(filter(None, lines))


def without_control_text(text: str) -> str:
    while (cleaned := _CONTROL_TEXT.sub(" ", text)) != text:
        text = cleaned
    return text


def _parts(line: str) -> list[str]:
    return [line] if line.startswith("|") else sentences(line)
