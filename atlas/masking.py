"""Masks the card numbers and passwords in a message, before it is stored or any model reads it."""

import re
from collections.abc import Iterator

from knowledge.search.dictionary import is_word

_CARD_LENGTHS = range(13, 20)
_DIGITS = re.compile(r"\d+")
# Payment cards start with 2 to 6. People type them in groups, and often run on into the expiry date.
_RUN_OF_DIGITS = re.compile(r"\d(?:[\s.,_/‐-―-]{0,3}\d){12,}")
_SPEAKS_OF_A_CARD = re.compile(r"(?i)\b(?:card|visa|mastercard|amex|debit|credit)\b")
_SHORT_CODE = re.compile(
    r"(?i)\b(?:pin|cvv2?|cvc2?|csc|(?:security|verification|one.time) code|passcode)(?: number| code)?"
    r"(?:(?: \w+){0,4}? (?:is|was|to)\b|['’]s)?[\s:=#-]*(?P<code>\d(?:[ -]?\d){2,7})\b"
)

_PASSWORD = r"(?:pass ?(?:word|code|phrase)|passwd|pwd?|(?:wi-?fi|network|security|wpa2?) key)"
_IN_OTHER_LANGUAGES = r"(?:contraseña|mot de passe|passwort|kennwort|hasło|senha|parola|wachtwoord)"
_VALUE = r"""(?P<value>"[^"\n]{1,64}"|“[^”\n]{1,64}”|‘[^’\n]{1,64}’|'[^'\n]{1,64}'|\S*[^\s.,;?])"""
_STATED = re.compile(
    rf"(?i)\b{_PASSWORD}(?:(?: (?:for|on|to|of|i|that)(?: [\w-]+){{1,4}}?)? "
    rf"(?:is|was|should be|used to be)(?: now| still| just)?(?:\s*[:=-]\s*|\s+)"
    rf"|['’]s\s+|\s*[:=]\s*|\s+-\s+)(?={_VALUE})"
)
_NAMED_AFTERWARDS = re.compile(
    rf"(?i)(?<!\S){_VALUE}(?= (?:is|was|as) (?:my|the|our|a) (?:[\w-]+ ){{0,2}}{_PASSWORD}\b)"
)
_NEARBY = re.compile(
    rf"(?i)\b(?:{_PASSWORD}|{_IN_OTHER_LANGUAGES})[,:]?"
    rf"(?: (?:to|as|from \S+ to|it['’]?s|it is|es|est|ist|is|é|è|este|jest))?:?\s+(?={_VALUE})"
)
_CHANGED_TO = re.compile(
    rf"(?i)\b(?:chang|set|reset|updat)\w* (?:[\w-]+ ){{0,3}}{_PASSWORD} (?:from|to|as) (?={_VALUE})"
)
_END_OF_A_CLAUSE = re.compile(r"(?i)\s*(?:$|[.,;?\n]|(?:and|but|so|please|can|could|if|which|thanks)\b)")
# What people say of a password, where they might have given it. Participles and adverbs are told by their endings.
_DESCRIPTION = re.compile(
    r"(?i)\w+(?:ed|ing|ly|able|ible|less|ten|own)|(?:in|un)?(?:correct|valid|safe|secure|clear|known)"
    r"|wrong|right|fine|ok|okay|good|bad|weak|strong(?:er)?|long(?:er)?|short|easy|hard|simple|old|new|same|different"
    r"|lost|gone|stolen|broken|set|reset|sent|blank|empty|secret|private|default|out|off|in|on|up|there|here|now|again"
    r"|not|no|too|it|its|this|that|what|where|which|mine|yours|for|the|a|an|my|one|none|please|help|number|first"
)


def masked(message: str) -> str:
    speaks_of_a_card = bool(_SPEAKS_OF_A_CARD.search(message))
    return without_secrets(_RUN_OF_DIGITS.sub(lambda run: _without_cards(run[0], speaks_of_a_card), message))


def without_secrets(text: str) -> str:
    """Mask passwords, PINs and security codes, which can be told only by the words around them."""
    pieces, done = [], 0
    for start, end in sorted(_secrets_in(text)):
        pieces += [text[done:start], "[secret]"] if start >= done else []
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _without_cards(run: str, speaks_of_a_card: bool) -> str:
    """Mask the whole run, with any expiry date and code. A mistyped card fails the checksum, and is nearly the card."""
    groups = _DIGITS.findall(run)
    for first in range(len(groups)):
        for last in range(first, min(first + _CARD_LENGTHS.stop, len(groups))):
            digits = "".join(groups[first : last + 1])
            is_like_a_card = len(digits) in _CARD_LENGTHS and 2 <= int(digits[0]) <= 6
            if (
                is_like_a_card
                and _is_grouped_like_one(groups[first:last])
                and (speaks_of_a_card or _passes_luhn(digits))
            ):
                return "[card number]"
    return run


def _is_grouped_like_one(groups: list[str]) -> bool:
    """Tell a card from a list of dates, prices or phone numbers: in fours and sixes, or spelt out evenly."""
    lengths = {len(group) for group in groups}
    return lengths <= {4, 6, 8} or lengths in ({1}, {2})


def _passes_luhn(digits: str) -> bool:
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(sum(divmod(each, 10)) for each in weighted) % 10 == 0


def _secrets_in(text: str) -> Iterator[tuple[int, int]]:
    yield from (found.span("code") for found in _SHORT_CODE.finditer(text))
    for pattern in (_STATED, _CHANGED_TO):
        for found in pattern.finditer(text):
            # A word with more after it starts a sentence, and masking that could hide an emergency.
            is_last = bool(_END_OF_A_CLAUSE.match(text, found.end("value")))
            word = found["value"].rstrip("!)")
            if _looks_made_up(found["value"]) or (_could_be_a_plain_password(word) and (is_last or _is_unknown(word))):
                yield found.span("value")
    for pattern in (_NAMED_AFTERWARDS, _NEARBY):
        yield from (found.span("value") for found in pattern.finditer(text) if _looks_made_up(found["value"]))


def _looks_made_up(value: str) -> bool:
    if value[0] in "\"'“‘" and value[-1] in "\"'”’":
        return not _DESCRIPTION.fullmatch(value[1:-1])
    is_a_measure = re.fullmatch(r"[\d.-]+-?(?:[a-zA-Z]Hz|digits?|characters?)|\d\d?-\d\d?", value)
    return len(value) > 4 and not is_a_measure and bool(re.search(r"\d|\w[@#$%^&*_+!]\w|^[@#$%^&*]", value))


def _could_be_a_plain_password(word: str) -> bool:
    return len(word) > 3 and word.isalnum() and not (_DESCRIPTION.fullmatch(word) and not _is_unknown(word))


def _is_unknown(word: str) -> bool:
    return not (is_word(word.lower()) or is_word(word.lower().replace("is", "iz")))
