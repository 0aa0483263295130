"""Normalises a draft to plain sentences with numbers in digits, so that the guard reads one spelling."""

import re
import unicodedata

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
    rf"(?i)\b(than |over |under |about |nearly |almost )?({'|'.join(_PERCENTAGES).replace(' ', '[- ]')})"
    r"(?: of)?(?= your| this \w+'s)"
)
_TIME_UNIT = "sec|min|hour|hr|day|week|fortnight|month|year|yr|working|business|cent"
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "‑": "-", "‐": "-"})


def lines_of(draft: str) -> list[str]:
    """Strip Markdown. Each table row becomes a list, so that every cell stands beside its heading."""
    lines: list[str] = []
    header: list[str] = []
    for line in unicodedata.normalize("NFKC", draft).translate(_PUNCTUATION).splitlines():
        marker = "- " if LIST_MARKER.match(line) else ""
        line = plain(re.sub(r"[*`]|\b_+|_+\b|^\s*[#>]+|\[\d{1,2}\]|</?\w{1,6} ?/?>", "", LIST_MARKER.sub("", line)))
        if not line.startswith("|"):
            header = []
            lines.append(marker + line)
        elif re.search(r"\w", line):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
            lines += _row_as_lines(header, cells)
            header = header or cells
    return [line for line in lines if re.search(r"\w", line)]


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
    if len(cells) == 2:
        return [f"{cells[0]}: {cells[1]}"]
    if not header:
        return []
    headings = [*header[1:], *[""] * len(cells)]
    return [f"{cells[0]}:", *(f"- {heading}: {cell}" for heading, cell in zip(headings, cells[1:], strict=False))]
