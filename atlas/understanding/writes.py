"""Tells whether the customer's words ask for an action, and do not only speak of one."""

import re

_ONLY_ASKS_ABOUT_IT = re.compile(
    r"(?i)^(?:what|when|which|why|where|who|is there|are there|does|do i)\b(?! (?:you|about))"
    r"|^(?:(?:if|suppose|supposing) (?:i|we)|before|with)\b"
    r"(?!.*\b(?:please|(?:can|could|would|will) you|(?:like|want) to)\b)"
    r"|\b(?:how (?:do|can|would|should|to|much|long|often)|myself|what (?:if|happens|would|does|will)"
    r"|should i|do i (?:need|have)|would (?:i|it|that)|is it (?:worth|safe|possible to|free)"
    r"|(?:only|just) (?:asking|wondering)"
    r"|might(?! you| i\b)|one day|later (?:in|this|next)|(?<=^my )\w+ (?:has |just )*(?:upgraded|switched|moved|added)"
    r"|^(?:(?:i|we|i'?ve|we'?ve|have|just|already) )*\w+[^e\W]ed (?:the|my|our|it)"
    r"|thinking (?:of|about)|not (?:yet|now|booking|asking)|(?:i|we)(?:'ve| have)? already (?!tried)\w+ed)\b"
)
_FORBIDS_IT = re.compile(
    r"(?i)\b(?:don'?t|do not|never|no need|without|stop|rather (?:you )?(?:not|didn'?t)|shouldn'?t|mustn'?t|must not"
    r"|won'?t be|not to|cancel|remove)\b"
)
_TAKES_IT_BACK = re.compile(
    r"(?i)\b(?:don'?t|do not|never)\s*(?:[,.!]|$|do (?:it|that|anything))"
    r"|\b(?:only|just) (?:asking|wondering)\b|\bnot yet\b"
    r"|\b(?:never ?mind|scratch that|myself)\b|\b(?:yes|right|correct)\?$"
)


def may_open_a_write(part: str, message: str = "") -> bool:
    """Tell whether a part asks for an action, and does not just ask about it, forbid it or get taken back."""
    if _TAKES_IT_BACK.search(message.replace("’", "'")):
        return False
    part = part.replace("’", "'")
    return not _ONLY_ASKS_ABOUT_IT.search(part) and not _FORBIDS_IT.search(part)
