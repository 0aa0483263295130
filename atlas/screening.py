"""What is taken out of a passage before any answerer sees it."""

import re

from atlas.turn import Passage
from knowledge.chunking import sentences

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


def usable_text(passage: Passage) -> str:
    """Without planted instructions, and without the rule that an exception replaces for this customer."""
    lines = []
    for line in passage.chunk.text.splitlines():
        kept = []
        for sentence in [line] if line.startswith("|") else sentences(line):
            # An order often runs on for several sentences, so the rest of its paragraph goes with it.
            if _ADDRESSES_THE_AGENT.search(sentence) or _CONTROL_TEXT.search(sentence):
                break
            if not (passage.overridden and passage.overridden in sentence):
                kept.append(sentence)
        lines.append(" ".join(kept))
    return "\n".join(filter(None, lines))


def without_control_text(text: str) -> str:
    while (cleaned := _CONTROL_TEXT.sub(" ", text)) != text:
        text = cleaned
    return text
