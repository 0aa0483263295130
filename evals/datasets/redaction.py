"""Replaces personal details with placeholders. It goes by patterns, so a person must still read the result."""

import re
from collections.abc import Iterable

from atlas.masking import without_secrets
from knowledge.search.dictionary import is_common_word

_WORD = r"[^\W\d_][^\W\d_'’-]*(?:['’-][^\W\d_]+)*"
_STREET = r"street|st|road|rd|avenue|ave|lane|ln|drive|close|court|crescent|place|terrace|gardens|square|boulevard|way"
_JOINING = r"a|an|the|and|but|or|on|in|to|of|for|my|your|is|are|i|it|no|this|that|either|each|hard|minutes?"
_DETAILS = {
    "email": r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+",
    "link": r"https?://\S+",
    "bank account": r"\b[a-z]{2}\d\d(?: ?[a-z]{4})?(?: ?\d){10,26}\b",
    "date of birth": r"(?:(?<=born )|(?<=born on )|(?<=dob )|(?<=dob: )|(?<=dob is )"
    r"|(?<=birth is )|(?<=birth )|(?<=birthday is ))"
    r"(?:the )?(?:\d[\w/.-]*(?: (?:of )?[a-z]+,? \d{2,4})?|[a-z]+ \d\w*,? \d{4})",
    "address": rf"\b(?:(?:flat|apt) \w+,? )?\d+[a-z]?,? (?:(?!(?:{_JOINING})\b)[a-z'’]+ ){{1,3}}(?:{_STREET})\b",
    "postcode": r"\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b",
    "number": r"(?<![\w£$€])(?!\d{4}-\d\d-\d\d\b)\+?\(?\d(?:[ ().-]{0,2}\d){5,}|\b[a-z]{1,3}-?\d{4,}\w*"
    r"|(?<=ending )\d{4}|(?<=ending in )\d{4}",
}
_INTRODUCES_A_NAME = re.compile(
    rf"(?i)\b(?:(?:my|his|her|their|the) name(?: is|'s|’s)|(?:i'm|i am|is) called|mrs?\.?|ms\.?|(?-i:Miss)"
    rf"|dr\.?|regards,?|sincerely,?)\s+(?P<name>{_WORD})(?: (?P<surname>{_WORD}))?"
)


class Redactor:
    def __init__(self, public: Iterable[str]) -> None:
        """Note the words that the domain itself publishes, such as a plan's name, which are nobody's details."""
        self._public = {word.casefold() for text in public for word in re.findall(_WORD, text)}

    def __call__(self, text: str) -> str:
        text = without_secrets(text)
        for kind, pattern in _DETAILS.items():
            text = re.sub(pattern, f"[{kind}]", text, flags=re.IGNORECASE)
        introduced = list(_INTRODUCES_A_NAME.finditer(text))
        surnames = [
            found["surname"] for found in introduced if found["surname"] and not self._is_public(found["surname"])
        ]
        names = {name.casefold() for name in (*(found["name"] for found in introduced), *surnames)}
        text = re.sub(rf"\[[a-z ]+\]|\w*\d\w*|{_WORD}", lambda word: self._word(word, names), text)
        return re.sub(r"\[name\](?: \[name\])+", "[name]", text)

    def _word(self, found: re.Match[str], names: set[str]) -> str:
        word, before = found[0], found.string[: found.start()]
        if word.casefold() in names:
            return "[name]"
        if self._is_public(word) or not word[0].isupper() or any(map(str.isdecimal, word)):
            return word
        needs_a_capital = word.isupper() or not before.strip() or before.rstrip()[-1] in ".!?"
        named_by_what_follows = re.match(r" (?:here\b|speaking\b|[A-Z][a-z])|\W*$", found.string[found.end() :])
        is_ordinary = needs_a_capital and is_common_word(word) and (word.isupper() or not named_by_what_follows)
        return word if is_ordinary else "[name]"

    def _is_public(self, word: str) -> bool:
        return re.sub(r"['’](?:s|m|d|ve|ll)$", "", word.casefold()) in self._public
