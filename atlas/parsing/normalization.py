"""Normalises a draft to plain sentences with numbers in digits, so that the guard reads one spelling."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, repeat

from text_to_num import alpha2digit

from knowledge.text import plain, sentences

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
LIST_MARKER = re.compile(r"^\s*(?:[-*+•–]|\d{1,2}[.)])\s+")

_CARDINAL = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)\b"
)
_ORDINAL = (
    r"(?:(?:twenty|thirty)[- ])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teenth|twentieth|thirtieth)\b"
)
_NUMBER_IN_WORDS = rf"\b{_CARDINAL}(?:(?:[- ]|(?<=hundred) and |(?<=thousand)(?:,| and) | point ){_CARDINAL})*"
_DAY_IN_WORDS = rf"\b{_ORDINAL}(?= (?:of )?{MONTH})|\b(?:{MONTH} (?:the )?|on the ){_ORDINAL}(?! [a-z]{{4}})"
_FRACTIONS = {"three quarters": "0.75", "a quarter": "0.25", "half": "0.5"}
_PERCENTAGES = {"half": 50, "a quarter": 25, "three quarters": 75, "a third": 33, "two thirds": 67, "most": 50}
_SHARE = re.compile(
    rf"(?i)(?<!\bthe )\b(than |over |under |about |nearly |almost )?({'|'.join(_PERCENTAGES).replace(' ', '[- ]')})"
    r"(?: of)?(?= your| this \w+'s)"
)
_TIME_UNIT = "sec|min|hour|hr|day|week|fortnight|month|year|yr|working|business|cent"
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "‑": "-", "‐": "-"})


def lines_of(draft: str) -> list[str]:
    return [line for line, _ in placed_lines(draft)]


def placed_lines(draft: str) -> Iterator[tuple[str, range]]:
    """Strip Markdown, and say where each line was. A table's cell becomes a list's item, with its row and column."""
    header: list[str] = []
    for raw in re.finditer(r"[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+|(?<=\n)(?=\r?\n)", draft):
        line = unicodedata.normalize("NFKC", raw[0]).translate(_PUNCTUATION)
        marker = "- " if LIST_MARKER.match(line) else ""
        line = plain(re.sub(r"[*`]|\b_+|_+\b|^\s*[#>]+|\[\d{1,2}\]|</?\w{1,6} ?/?>", "", LIST_MARKER.sub("", line)))
        if not line.startswith("|"):
            header = []
        if not re.search(r"\w", line):
            continue
        if not line.startswith("|"):
            yield marker + line, range(*raw.span())
            continue
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        places = [
            range(raw.start() + it.start(), raw.start() + it.end()) for it in re.finditer(r"(?<=\|)[^|]*", raw[0])
        ]
        yield from zip(
            _row_as_lines(header, cells), chain(places[len(cells) > 1 :], repeat(range(*raw.span()))), strict=False
        )
        header = header or cells


def sentences_of(line: str) -> list[str]:
    # "30 Nov. 2026" and "approx. 5 GB" do not end a sentence.
    return sentences(re.sub(rf"(?i)\b({MONTH}|approx)\.(?= \d)", r"\1", line))


def with_digits(text: str, unit: str, unit_of_a_rate: str = "(?!)") -> str:
    """Write numbers in digits. "One" and "a" are numbers only before `unit`, which is a pattern for any unit.

    "Per GB" counts one GB, unless a fact is declared as a price for that unit.
    """
    text = re.sub(_SHARE, _as_percentage, text)
    text = re.sub(rf"(?i)\b(half)-(?={unit})", r"\1 a ", re.sub(r"(?i)-and-a-half\b", " and a half", text))
    for words, fraction in _FRACTIONS.items():
        text = re.sub(rf"(?i:\b{words.replace(' ', '[- ]')}(?: of)? an?) (?={unit})", f"{fraction} ", text)
    per_one = rf"(?i)\b(per|each|every) (?:extra |additional )?(?!{_TIME_UNIT}|{unit_of_a_rate})(?=\w)(?={unit})"
    text = re.sub(per_one, r"\g<0>1 ", text)
    text = re.sub(r"(?i)\ba (?=hundred|thousand)", "one ", text)
    text = re.sub(_DAY_IN_WORDS, lambda words: alpha2digit(words[0], "en", 0), text, flags=re.IGNORECASE)

    def digits(words: re.Match[str]) -> str:
        lone_one = words[0].lower() == "one" and not re.match(rf"[- ]{unit}| and a half", text[words.end() :])
        return words[0] if lone_one else alpha2digit(words[0].replace("-", " "), "en", 0)

    text = re.sub(_NUMBER_IN_WORDS, digits, text, flags=re.IGNORECASE)
    text = re.sub(r"\b20 (\d\d)\b(?=\W*$|,)", r"20\1", text)
    text = re.sub(rf"(?i:\b(?:an?|1)) ({unit}) and a half", r"1.5 \1", text)
    text = re.sub(r"(\d) and a half", r"\1.5", text)
    # "£22 a month" is a rate and "a month" is seldom a figure, but "for a year" is. In "a £60 fee" it counts nothing.
    counts_one = (
        r"(?:(?<=\bthan )|(?<=\bshy of ))an?"
        r"|(?:(?<=\bfor )|(?<=\bis )|(?<=\bover )|(?<=\bget )|(?<=\bused )|(?<=\bto ))an?(?! (?:month|day|min|sec))"
    )
    return re.sub(rf"(?:{counts_one})(?: full| whole)? (?=\w)(?={unit})", "1 ", text)


def _as_percentage(share: re.Match[str]) -> str:
    words = share[2].lower().replace("-", " ")
    return f"{share[1] or ('more than ' if words == 'most' else 'about ')}{_PERCENTAGES[words]}% of"


def _row_as_lines(header: list[str], cells: list[str]) -> list[str]:
    if not header:
        return [f"- {cells[0]}: {cells[1]}"] if _is_a_row(cells) else []
    headings = [*([] if _is_a_row(header) else header[1:]), *[""] * len(cells)]
    labels = (f"{cells[0]} {heading}".strip() for heading in headings)
    return [f"- {label}: {cell}" for label, cell in zip(labels, cells[1:], strict=False)] or [f"- {cells[0]}"]


def _is_a_row(cells: list[str]) -> bool:
    """Tell whether a table's first row is a label and its figure, and so no header."""
    return len(cells) == 2 and bool(re.search(r"\d", cells[1])) and not re.search(_TIME_UNIT, cells[1])
