"""Reads the small words that tie a message to the ones before it, such as "and", "I meant" and "back to"."""

import re
from dataclasses import dataclass

_CONTINUES = r"(?:what|how) (?:about|of|bout)|and|but|same (?:for|with|question for)"
_CORRECTS = (
    r"i mean[t]?|i said|i was asking about|make (?:it|that)|oops|whoops|typo|my (?:bad|mistake)|not that(?: one)?"
)
_CHANGES = (
    r"btw|by the way|separately|unrelated|random"
    r"|(?:one more|another|a different|different|other|last) (?:thing|question)"
    r"|while (?:i'?m here|i wait|you'?re there|i have you)|on another note"
)
_RETURNS = r"(?:(?:going|getting|coming|go) )?back (?:to|on)|as i was saying|returning to"
_HESITATES = (
    r"ok(?:ay)?|k|so|oh|ah|hm+|um+|er+|sorry|wait|hang on|hold on|actually|also|then|anyway|fair enough|got it|i see"
    r"|thanks|thank you|cheers|ta|yeah|yep|nope|nah|ugh|wow|ouch|alright|first|quick one|quick question"
)
# These are also the first words of plain sentences, as in "no internet".
_ONLY_BEFORE_A_PAUSE = r"no|yes|right|well|good|great|fine|cool|nice|lovely|perfect|brilliant|now"
_ANY = f"{_CONTINUES}|{_CORRECTS}|{_CHANGES}|{_RETURNS}|{_HESITATES}"
_PAUSE = rf"\s*[,.!]| (?:{_ANY}|what\w*|how|when\w*|can|is|do|does|will|would|i|the)\b"
_OPENING = re.compile(rf"(?i)(?:(?:{_ANY}|(?:{_ONLY_BEFORE_A_PAUSE})(?={_PAUSE}))\b(?!')[\s,.!:-]*)*")
_CLOSING = re.compile(rf"(?i)(?:[\s,]+(?:then|again|though|tho|instead|please|pls|sorry|thanks|{_CHANGES}))+(?=\W*$)")


@dataclass(frozen=True)
class Discourse:
    text: str
    """The message without those words."""
    continues: bool
    corrects: bool
    changes_topic: bool
    returns: bool


def discourse_of(message: str) -> Discourse:
    message = " ".join(message.replace("’", "'").split())
    opening = found[0] if (found := _OPENING.match(message)) else ""

    def says(pattern: str, text: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{pattern})\b", text))

    text = _CLOSING.sub("", message[len(opening) :])
    return Discourse(
        text=text if re.search(r"\w", text) else message,
        continues=says(_CONTINUES, opening),
        corrects=says(f"{_CORRECTS}|actually", opening) or says("i meant|instead", message),
        changes_topic=says(_CHANGES, message),
        returns=says(_RETURNS, opening) or says("back to the|earlier|(?:about|on) that \\w+", message),
    )
