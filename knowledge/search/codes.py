"""Matches codes such as E-102 and FEE-LTE exactly. To an embedder, one code is much like the next."""

import re
from collections.abc import Iterable

_CODE = re.compile(
    r"(?<![\w.-])(?P<letters>[A-Za-z]{1,4})[-–]?(?P<digits>\d{2,5}|(?<=[A-Z]{3}-)[A-Z]{3})(?![\w-]|\.\d)"
)
# People also type "E 102", or only "error 102".
_TYPED = re.compile(
    r"(?i)(?<![\w.-])(?:(?:error|code|fault)(?: code| number)?:? (?P<bare>\d{2,5})"
    r"|(?P<letters>[a-z]{1,4})(?P<gap>[-– ]?)(?P<digits>\d{2,5}|(?-i:(?<=[A-Z]{3}-)[A-Z]{3})))(?![\w-]|\.\d)"
)


def codes_in(text: str) -> set[str]:
    return {f"{found['letters'].upper()}{found['digits']}" for found in _CODE.finditer(text)}


class Codes:
    def __init__(self, corpus: Iterable[str]) -> None:
        found = [each for text in corpus for each in _CODE.finditer(text)]
        self._spellings = {f"{each['letters'].upper()}{each['digits']}": each[0] for each in found}
        self._series = {each["letters"].upper() for each in found if each["letters"].isupper()}

    def asked_in(self, query: str) -> set[str]:
        """Find the codes that a query gives, known or not. A word of no known series, such as a postcode, is none."""
        return {code for found in _TYPED.finditer(query) for code in self._meant_by(found)}

    def respelt(self, query: str) -> str:
        """Write each known code as the articles do."""

        def spelling(found: re.Match[str]) -> str:
            known = [self._spellings[code] for code in self._meant_by(found) if code in self._spellings]
            return found[0].replace(found["bare"] or found[0], " ".join(known)) if known else found[0]

        return _TYPED.sub(spelling, query)

    def _meant_by(self, found: re.Match[str]) -> list[str]:
        if found["bare"]:
            return [code for series in sorted(self._series) if (code := series + found["bare"]) in self._spellings]
        series, code = found["letters"].upper(), f"{found['letters'].upper()}{found['digits']}"
        is_a_word = found["gap"] == " " and code not in self._spellings
        return [code] if series in self._series and not is_a_word else []
